from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from tests.sheets.samples import GCA, gcs, one, says


def picture(size, format="PNG", mode="RGB", **options):
    output = BytesIO()
    Image.new(mode, size).save(output, format, **options)
    return b64encode(output.getvalue()).decode()


def with_portrait(encoded):
    return one(gcs(profile={"name": "Guard", "portrait": encoded}))


@pytest.mark.parametrize(
    ("format", "mode"), [("PNG", "RGBA"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P")]
)
def test_it_becomes_a_small_webp(format, mode):
    image = Image.open(BytesIO(with_portrait(picture((300, 600), format, mode)).portrait))
    assert (image.format, image.size) == ("WEBP", (128, 256))


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Photographer"})
    portrait = with_portrait(picture((40, 20), "JPEG", exif=exif)).portrait
    assert Image.open(BytesIO(portrait)).size == (20, 40)
    assert b"Photographer" not in portrait


def test_gca_has_one_too():
    vitals = f"<vitals><portraitimage>\n{picture((9, 9))}\n</portraitimage></vitals><body>"
    assert one(GCA.replace(b"<body>", vitals.encode(), 1)).portrait.startswith(b"RIFF")


@pytest.mark.parametrize("encoded", ["é", "abc", b64encode(b"<svg/>").decode(), picture((99, 99))[:80]])
def test_an_unreadable_one_is_skipped(encoded):
    sheet = with_portrait(encoded)
    assert sheet.portrait is None
    assert says(sheet.skipped, "could not be read")


def test_too_many_pixels():
    sheet = with_portrait(picture((4001, 4000), mode="1"))
    assert sheet.portrait is None
    assert says(sheet.skipped, "16 megapixels")
