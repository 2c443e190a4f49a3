"""Time never passes behind the table's back, and no page acts on what it no longer shows."""

import re

import pytest

from tests.views.setup.page import Page
from tests.views.table.browsing import refused, send, text


def form(person, page, posts_to=None):
    return Page.open(person, page).forms[posts_to or page.partition("?")[0]]


def act(table, character, kind, **data):
    return table.gm.post(f"characters/{character}/treatments/", {"kind": kind, **data})


def clock(table):
    return table.gm.get(f"campaigns/{table.id}/")["clock"]


@pytest.mark.parametrize(
    ("ruleset", "damage", "location"),
    [
        ("hit_points", "20 cr", "torso"),
        ("conditional", "25 cr", "torso"),
        ("semi_cumulative", "5 cr", "skull"),
    ],
)
def test_first_aid_for_somebody_else_leaves_death_rolls_open(cast, ruleset, damage, location):
    table = cast.begin(ruleset=ruleset)
    table.hit(table.orc, "2 cut")
    rolls = table.hit(table.arnie, damage, location)["characters"][0]["rolls"]
    assert table.wait("1h")["clock"] == 0
    page = f"/characters/{table.orc}/actions/first_aid/"
    assert "Rolls are still open Arnie" in text(table.gm, page)

    onward = send(table.gm, page, form(table.gm, page) | {"skill": 12})["HX-Redirect"]

    assert (table.sheet(table.arnie)["rolls"], clock(table)) == (rolls, 0)
    assert "The clock halted before the treatment was done. Arnie" in text(table.gm, onward)


def test_no_treatment_passes_time_over_a_roll_that_could_lead_to_death(cast):
    table = cast.begin(ruleset="semi_cumulative")
    rolls = table.hit(table.arnie, "4 imp", "vitals")["characters"][0]["rolls"]

    for patient in (table.orc, table.lurker):
        table.hit(patient, "2 cut")
        assert act(table, patient, "first_aid", skill=12, wait=True)["clock"] == 0

    assert table.sheet(table.arnie)["rolls"] == rolls


def test_a_program_is_halted_for_an_open_death_roll_unless_it_has_just_been(cast):
    table = cast.begin(ruleset="hit_points")
    rolls = table.hit(table.arnie, "20 cr")["characters"][0]["rolls"]
    assert table.wait(1)["halted"] == "Arnie must roll against death at -1×HP."
    table.hit(table.orc, "1 cr")

    assert table.wait(1)["characters"][0]["rolls"] == rolls
    assert rolls[0] not in table.wait(1)["characters"][0]["rolls"]


def test_going_ahead_rolls_what_the_page_showed_and_nothing_else(cast):
    table = cast.begin(ruleset="hit_points")
    page = f"/c/{table.id}/clock/"
    stale = form(table.gm, f"/c/{table.id}/", page)
    [roll, *_] = table.hit(table.arnie, "20 cr")["characters"][0]["rolls"]

    assert "no time was passed" in refused(send(table.gm, page, stale | {"seconds": "1s"}))["message"]
    assert "Arnie must roll against death" in text(table.gm, page)
    send(table.gm, page, form(table.gm, page) | {"seconds": "1s"})
    assert roll not in table.sheet(table.arnie)["rolls"]


def test_a_quick_step_counts_once_for_each_time_that_the_board_showed(table):
    board, page = f"/c/{table.id}/", f"/c/{table.id}/clock/"
    for _ in range(2):
        step = form(table.gm, board, page) | {"seconds": "1h"}
        assert [send(table.gm, page, step).status_code for _ in range(2)] == [204, 409]
    assert clock(table) == 7200


@pytest.mark.parametrize("cure", [{"kind": "heal_fully"}, {"kind": "cpr", "skill": 12}])
def test_the_halt_notice_goes_with_its_cause(table, cure):
    act(table, table.arnie, "add_condition", condition="cardiac_arrest")
    table.wait("1h")
    assert text(table.gm, f"/c/{table.id}/").count("Arnie is about to die") == 1

    act(table, table.arnie, **cure)

    words = text(table.gm, f"/c/{table.id}/")
    assert ("The clock halted" in words, "about to die" in words) == (False, False)
    assert "Go on: 56 minutes left" in words


def test_ending_a_fight_at_a_halt_kills_nobody(table):
    act(table, table.arnie, "add_condition", condition="cardiac_arrest")
    table.wait("1h")

    table.gm.post(f"campaigns/{table.id}/fight/end/")

    assert table.sheet(table.arnie)["state"] == "dying"


def test_the_pad_is_on_the_healers_pages_and_not_the_patients(table):
    table.hit(table.arnie, "2 cut")
    [arnie] = act(table, table.arnie, "first_aid", healer=table.barney, skill=12, wait=True)["characters"]
    pad = f"/rolls/{arnie['rolls'][0]['id']}/"

    for page in (f"/c/{table.id}/", f"/characters/{table.barney}/", f"/characters/{table.arnie}/"):
        assert pad in Page.open(table.owner, page).forms
        assert pad not in Page.open(table.other, page).forms


def test_an_owed_roll_names_its_wound(table):
    table.hit(table.barney, "9 cut")
    for page in (f"/c/{table.id}/", f"/characters/{table.barney}/"):
        assert "For a Serious wound to the torso (6 IP)." in text(table.owner, page)


def test_gauges_offer_only_what_can_be_done(table):
    def buttons():
        return re.findall(r'aria-label="FP: one (\w+)"', table.gm.web.get(f"/characters/{table.arnie}/").text)

    assert buttons() == ["less"]
    act(table, table.arnie, "spend_fatigue")
    assert buttons() == ["less", "more"]
    act(table, table.arnie, "add_condition", condition="dead")
    assert buttons() == []


def test_describing_a_condition_opens_with_its_note(table):
    act(table, table.arnie, "add_condition", condition="other", note="Cursed")
    [arnie] = act(table, table.arnie, "add_condition", condition="scar", location="face", note="Old")[
        "characters"
    ]
    page, scar = f"/characters/{table.arnie}/actions/describe_condition/", arnie["conditions"][1]["id"]
    assert "note" not in form(table.gm, page)

    shown = form(table.gm, f"{page}?about={scar}")
    act(table, table.arnie, "describe_condition", condition=scar, note="New")
    send(table.gm, page, shown)

    assert shown["note"] == "Old"
    assert [each["note"] for each in table.sheet(table.arnie)["conditions"]] == ["Cursed", "New"]


def test_a_form_says_so_when_somebody_else_has_changed_the_same_box(table):
    page = f"/characters/{table.arnie}/actions/set_activity/"
    shown = form(table.gm, page)
    act(table, table.arnie, "set_activity", poor_conditions=2)

    clash = refused(send(table.gm, page, shown | {"poor_conditions": "1"}))
    send(table.gm, page, shown | {"care": "physician"})

    assert clash["fields"] == {"poor_conditions": "Saved now: 2"}
    assert [form(table.gm, page)[name] for name in ("care", "poor_conditions")] == ["physician", "2"]


def test_the_partys_form_changes_only_what_the_gm_changes(cast):
    table = cast.begin(ruleset="hit_points")
    act(table, table.arnie, "set_care", physician=14)
    page = f"/c/{table.id}/party/set_care/"
    shown = form(table.gm, page)
    assert (shown["resting"], shown["physician"]) == ("true", "varies")

    send(table.gm, page, shown | {"resting": "false"})

    care = [form(table.gm, f"/characters/{each}/actions/set_care/") for each in (table.barney, table.arnie)]
    assert [(each["resting"], each["physician"]) for each in care] == [("false", ""), ("false", "14")]
