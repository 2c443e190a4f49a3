"""Reading the story's pages forward in time, as one reads a session."""

import re
from html import unescape

import pytest

from campaign.history.story import gathering, reading
from injuries.rules.duration import DAY
from tests.history.scenes import answer, fight_scene, note, start_session, story, wait


def link(page, label):
    found = re.search(rf'href="([^"]*)"[^>]*>{label}</a>', page)
    return found and unescape(found[1])


def passages_on(page):
    return re.findall(r'<li id="passage-(\w+)"', page)


def read_on(person, address):
    """The ids of the passages on each page, from this one to the last."""
    pages = []
    while address:
        page = person.web.get(address).text
        pages.append(passages_on(page))
        address = link(page, "↓ What came next")
    return pages


@pytest.mark.parametrize(("who", "read", "parts"), [("gm", 4, 2000), ("owner", 1, 2000), ("gm", 60, 3)])
def test_a_session_is_read_from_its_start_with_each_passage_once(table, monkeypatch, who, read, parts):
    session, person = fight_scene(table), getattr(table, who)
    answer(table, table.barney)
    note(table, table.gm, "Pizza")
    whole = [each["id"] for each in story(table, person, session=session)]
    monkeypatch.setattr(reading, "ENTRIES_READ", read)
    monkeypatch.setattr(gathering, "MOST_PARTS", parts)
    pages = read_on(person, f"/c/{table.id}/history/?session={session}")
    assert len(pages) > 1
    assert [each for page in pages for each in page] == whole


def test_a_page_read_forward_ends_before_a_run_of_steps_and_not_within_it(table, monkeypatch):
    session, pizza = start_session(table), note(table, table.gm, "Pizza")
    first, *_ = [wait(table, DAY) for _ in range(3)]
    monkeypatch.setattr(reading, "ENTRIES_READ", 4)
    assert read_on(table.gm, f"/c/{table.id}/history/?session={session}") == [[pizza], [first]]


def test_the_latest_page_leads_to_its_sessions_start_and_an_earlier_page_leads_back(table):
    start_session(table)
    notes = [note(table, table.gm, str(each)) for each in range(reading.PAGE_SIZE + 1)]
    history = f"/c/{table.id}/history/"
    latest = table.gm.web.get(history).text
    assert read_on(table.gm, history + link(latest, "From the start")) == [notes[:-1], notes[-1:]]
    assert read_on(table.gm, link(latest, "↑ What came before")) == [notes[:1], notes[1:]]


def test_a_hidden_entry_is_no_place_to_start(table):
    secret = note(table, table.gm, "Pizza", secret=True)
    for start in (secret, "abcdefghijkm"):
        assert "no longer there" in table.owner.web.get(f"/c/{table.id}/history/?start={start}").text
