"""Re-encodes a portrait as a small new image, so that nothing but its pixels is kept."""

from io import BytesIO

from injuries.sheets.sheet import SheetError

SIZE = 256
MOST_MEGAPIXELS = 16
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")

UNREADABLE = "The portrait could not be read as an image."
TOO_LARGE = f"The portrait is too large: the limit is {MOST_MEGAPIXELS} megapixels."


def reencode(content: bytes) -> bytes:
    from PIL import Image, ImageOps  # Not at the top: it takes 2 MB, and only an upload needs it.

    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            image.draft(None, (SIZE, SIZE))
            # Shrunk before it is turned or converted, since each of those makes a copy.
            image.thumbnail((4 * SIZE, 4 * SIZE), Image.Resampling.NEAREST)
            small = ImageOps.exif_transpose(image).convert("RGBA")
        small.thumbnail((SIZE, SIZE))
        small.info.clear()
        output = BytesIO()
        small.save(output, "WEBP")
    except Image.DecompressionBombError:
        raise SheetError(TOO_LARGE) from None
    # Pillow's decoders raise many kinds of error on a broken image, and all mean the same here.
    except Exception as error:
        raise SheetError(UNREADABLE) from error
    return output.getvalue()
