import json

import pytest

from injuries.sheets import MOST_BYTES, SheetError, read
from tests.sheets.samples import FILES, GCA, GCS, gcs, one

every_file = pytest.mark.parametrize("name", FILES)


@every_file
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_byte_order_marks_and_line_ends_change_nothing(name, encoding):
    text = FILES[name].decode().replace("\n", "\r\n").replace("utf-8", encoding.removesuffix("-sig"))
    assert one(text.encode(encoding)) == one(FILES[name])


@every_file
def test_blank_lines_and_a_wrong_extension_change_nothing(name):
    assert one(b"\n " + FILES[name] + b"\n\n", "download.txt") == one(FILES[name], name)


@pytest.mark.parametrize("name", ["Éowyn d'Ållø", "宮本 武蔵", "علی‌رضا", "🗡 <b>&"])
def test_names_in_any_script(name):
    assert one(gcs(profile={"name": name})).name == name


def test_a_name_is_one_storable_line():
    assert one(gcs(profile={"name": " Zoe\u0308\n\x00the \ud800Bold"})).name == "Zoë the Bold"


@every_file
def test_a_file_cut_anywhere_says_so(name):
    content = FILES[name].rstrip()
    for length in range(1, len(content), 7):
        with pytest.raises(SheetError, match="cut short"):
            read(content[:length], name)


REFUSED = {
    "nothing": (b"", "is empty"),
    "only a mark": (b"\xef\xbb\xbf\r\n", "is empty"),
    "no character": (b"<gca5/>", "is empty"),
    "xml gcs": (b'<?xml version="1.0"?><character version="5"/>', "too old.*GCS"),
    "version 1": (b'{"type": "character", "version": 1, "profile": {}, "HP_adj": 2}', "too old"),
    "not computed": (b'{"version": 2, "attributes": [{"attr_id": "st", "adj": 1}]}', "too old"),
    "template": (b'{"type": "template", "version": 4, "traits": []}', "another kind"),
    "library": (b'{"version": 5, "rows": []}', "another kind"),
    "other game": (b'{"name": "Bard", "system": {"attributes": {"hp": 9}}}', "another kind"),
    "list": (b"[1]", "another kind"),
    "pdf": (b"%PDF-1.7", "another kind"),
    "web page": (b"<html><body/></html>", "another kind"),
    "entities": (b'<!DOCTYPE gca5 [<!ENTITY a "b">]><gca5>&a;</gca5>', "another kind"),
    "deep json": (b"[" * 101 + b"]" * 101, "nested too deeply"),
    "endless json": (b"[" * 100_000, "nested too deeply"),
    "deep xml": (b"<gca5>" + b"<a>" * 100, "nested too deeply"),
    "many attributes": (b"<gca5 " + b'a="" ' * 1_000_000 + b"/>", "too large"),
    "many values": (b"[" + b"0," * 500_000 + b"0]", "too large"),
    "many characters": (b"<gca5>" + b"<character/>" * 21 + b"</gca5>", "too large"),
    "bad json": (GCS.replace(b'"version":', b"version"), "damaged.*line 2"),
    "stray comma": (b'{"version": 5,}', "damaged.*line 1"),
    "bad xml": (GCA.replace(b"</player>", b"</name>"), "damaged.*line 5"),
    "bad shape": (json.dumps(gcs(traits=7)).encode(), "damaged.*traits"),
    "not utf-8": (GCS.decode().encode("cp1252"), "damaged.*UTF-8"),
    "bad encoding": (GCA.replace(b"utf-8", b"runes"), "damaged.*encoding"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_says_which_it_is(case):
    content, message = REFUSED[case]
    with pytest.raises(SheetError, match=message):
        read(content, "hero.gcs")


def test_gca4_is_too_old():
    with pytest.raises(SheetError, match=r"too old.*\.gca5"):
        read(b"CharacterData", "Hero.GCA4")


def test_the_size_limit():
    assert one(GCS.ljust(MOST_BYTES)) == one(GCS)
    with pytest.raises(SheetError, match=r"too large.*20 MB"):
        read(GCS.ljust(MOST_BYTES + 1), "hero.gcs")
