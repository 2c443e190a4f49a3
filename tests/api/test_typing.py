"""Inputs read what phones and other scripts type."""

import pytest

from tests.history.scenes import history, note, start_session


@pytest.mark.parametrize("typed", ["5,25", "5¼", "५.२५", 5.25])
def test_basic_speed_takes_a_decimal_comma(table, typed):
    assert table.gm.patch(f"characters/{table.barney}/", {"basic_speed": typed})["basic_speed"] == "5.25"


@pytest.mark.parametrize(
    ("typed", "message"),
    [("1,000", "could be 1 or 1000"), ("1.000", "could be 1 or 1000"), ("1,5", "Give a whole number")],
)
def test_a_whole_number_in_doubt_is_refused(table, typed, message):
    reply = table.gm.patch(f"characters/{table.barney}/", {"stats": {"hp": typed}}, status=400)
    assert message in reply["stats"]["hp"][0]


def test_either_apostrophe_confirms_a_name(table):
    table.gm.post(f"characters/{table.add('O’Neil')}/delete/", {"name": "o'neil"})
    assert len(table.gm.get(f"campaigns/{table.id}/characters/")["results"]) == 4


@pytest.mark.parametrize(
    ("written", "sought"), [("O’Neil", "o'neil"), ("O'Neil", "O’Neil"), ("राहुल", "राहुल")]
)
def test_a_search_finds_a_name_however_it_is_typed(table, written, sought):
    entry = note(table, table.gm, f"We met {written}")
    assert [each["id"] for each in history(table, table.gm, q=sought)] == [entry]


def test_a_downloads_name_keeps_its_vowels(table):
    reply = table.gm.web.get(f"/c/{table.id}/recap/markdown/", {"session": start_session(table, "रात")})
    assert "%E0%A4%B0%E0%A4%BE%E0%A4%A4-recap" in reply["Content-Disposition"]
