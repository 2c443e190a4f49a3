"""What the quick line's preview shows, and when it must be seen before it is applied."""

import re

import pytest


def preview(table, text, seed="1"):
    return table.gm.web.post(f"/c/{table.id}/line/preview/", {"text": text, "_seed": seed}).text


def enter(table, text, shown):
    fields = {"text": text, "previewed": re.search('data-previewed="([^"]*)"', shown)[1]}
    return table.gm.web.post(f"/c/{table.id}/line/", fields, headers={"HX-Request": "true"}).status_code


@pytest.fixture
def table(cast):
    return cast.begin(ruleset="hit_points")


def test_time_shows_the_clocks_warnings_and_passes_only_with_them_seen(table):
    calm = preview(table, "1 min")
    assert "data-careful" not in calm
    table.hit(table.arnie, "21 cr")
    table.gm.post(f"characters/{table.barney}/effects/", {"preset": "on_fire"})

    warned = preview(table, "1 min")

    assert "data-careful" in warned
    assert "Going ahead rolls for Arnie" in warned
    assert "On fire goes on harming Barney." in warned
    assert (enter(table, "1 min", calm), enter(table, "1 min", warned)) == (409, 204)


def test_what_is_hard_to_take_back_at_the_table_must_be_seen_first(table):
    lines = ["arnie 2 cr", "orc 99 cr", "fight", "arnie 99 cr", "undo", "end fight", "2d"]

    assert [text for text in lines if "data-careful" in preview(table, text)] == lines[3:]


def test_the_dice_stay_while_the_line_is_typed(table):
    rolled = {re.search(r"rolled \d+", preview(table, text))[0] for text in ("orc 50d cr", "orc 50d cr face")}

    assert len(rolled) == 1


def test_nothing_is_applied_without_its_preview(table):
    reply = table.gm.web.post(f"/c/{table.id}/line/", {"text": "orc 2 cr"}, headers={"HX-Request": "true"})

    assert (reply.status_code, table.sheet(table.orc)["wounds"]) == (422, [])


def test_a_name_stays_text(table):
    table.add("<b>Ogre</b>")

    assert "&lt;b&gt;Ogre" in preview(table, "ogre 2 cr")


def test_treating_everyone_goes_on_after_a_healers_roll_on_the_line(cast):
    table = cast.begin()
    table.gm.patch(f"characters/{table.arnie}/", {"skills": {"first_aid": 14}})
    table.hit(table.barney, "2 cut", "left_arm")
    table.gm.post(f"campaigns/{table.id}/triage/", {"healers": [table.arnie], "players_roll": True})

    enter(table, "arnie rolls 9", preview(table, "arnie rolls 9"))

    assert "The healers have done what they can." in table.gm.web.get(f"/c/{table.id}/triage/").text
