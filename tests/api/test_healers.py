"""A treatment belongs to its healer."""

import pytest

from injuries.rules import registry
from tests.transfer.files import bring_in


def treat(person, character, kind, status=200, **data):
    return person.post(f"characters/{character}/treatments/", {"kind": kind, **data}, status=status)


def settle(table, character):
    while rolls := table.sheet(character)["rolls"]:
        table.gm.post(f"rolls/{rolls[0]['id']}/", {"ruling": "waive"})


def bandaging(table, patient=None):
    """Barney begins on Arnie. Gives the treatment's id."""
    patient = patient or table.arnie
    table.hit(patient, "2 cut")
    settle(table, patient)
    return treat(table.gm, patient, "first_aid", healer=table.barney, skill=5)["characters"][0]["under_way"][
        0
    ]["id"]


def under_way(table, character):
    return [(each["kind"], each["healer"]) for each in table.sheet(character)["under_way"]]


@pytest.mark.parametrize("ruleset", registry.KEYS)
@pytest.mark.parametrize("patient", ["arnie", "orc"])
def test_the_clock_waits_for_the_healers_player_to_roll(cast, ruleset, patient):
    table = cast.begin(ruleset=ruleset)
    roll = bandaging(table, getattr(table, patient))
    if ruleset != "endless_horizons":
        assert "is waiting for the healer's roll" in table.wait("1h")["halted"]

    table.other.post(f"rolls/{roll}/", {"total": 4}, status=403)
    table.other.post(f"campaigns/{table.id}/rolls/", status=(200, 409))
    answered = table.owner.post(f"rolls/{roll}/", {"total": 4})

    assert "as healer" in answered["entry"]["summary"]


@pytest.mark.parametrize("ruleset", registry.KEYS)
@pytest.mark.parametrize("fate", ["unconscious", "dead", "archived"])
def test_a_treatment_stops_when_its_healer_falls_and_undo_brings_it_back(cast, ruleset, fate):
    table = cast.begin(ruleset=ruleset)
    bandaging(table)

    if fate == "archived":
        assert table.gm.patch(f"characters/{table.barney}/", {"status": fate})["id"] == table.barney
    else:
        treat(table.gm, table.barney, "add_condition", condition=fate)

    assert under_way(table, table.arnie) == []
    [entry, *_] = table.gm.get(f"campaigns/{table.id}/history/")["results"]
    assert "Arnie lost their healer" in entry["summary"]
    table.undo({"entry": entry})
    assert under_way(table, table.arnie) == [("first_aid", table.barney)]


def test_no_undo_brings_back_the_work_of_a_deleted_healer(table):
    bandaging(table)
    hit = table.hit(table.arnie, "1 cr")

    table.gm.post(f"characters/{table.barney}/delete/", {"name": "Barney"})
    assert under_way(table, table.arnie) == []
    table.undo(hit)
    assert under_way(table, table.arnie) == []


@pytest.mark.parametrize("falls", [False, True])
def test_an_archived_patients_treatment_goes_on_only_if_the_healer_still_can(table, falls):
    bandaging(table)
    table.gm.patch(f"characters/{table.arnie}/", {"status": "archived"})
    if falls:
        treat(table.gm, table.barney, "add_condition", condition="dead")

    table.gm.patch(f"characters/{table.arnie}/", {"status": "active"})

    assert bool(under_way(table, table.arnie)) != falls


def test_cpr_ends_when_whoever_keeps_it_up_passes_out(table):
    treat(table.gm, table.arnie, "add_condition", condition="cardiac_arrest")
    [arnie] = treat(table.gm, table.arnie, "cpr", healer=table.barney, skill=12, wait=True)["characters"]
    table.owner.post(f"rolls/{arnie['rolls'][0]['id']}/", {"total": 9})
    assert "cpr" in [each["kind"] for each in table.sheet(table.arnie)["conditions"]]

    treat(table.gm, table.barney, "add_condition", condition="coma")

    assert [(each["kind"], each["at"]) for each in table.sheet(table.arnie)["upcoming"]] == [
        ("brain_death", 300)
    ]


def test_a_treatment_is_stopped_by_the_healer_or_the_patient(table):
    for person in (table.owner, table.other):
        treatment = bandaging(table)
        person.post(f"treatments/{treatment}/stop/")
        assert under_way(table, table.arnie) == []
        person.post(f"treatments/{treatment}/stop/", status=409)


def test_a_treatment_that_is_taken_over_ends_when_it_would_have(table):
    bandaging(table)
    table.wait(20)
    treat(table.other, table.arnie, "first_aid", 400, healer=table.arnie, skill=9)

    treat(table.other, table.arnie, "first_aid", healer=table.arnie, skill=9, take_over=True)

    assert [(each["healer"], each["at"]) for each in table.sheet(table.arnie)["under_way"]] == [
        (table.arnie, 60)
    ]


def test_a_hidden_healer_is_not_named_and_only_the_gm_interferes(table):
    table.hit(table.arnie, "2 cut")
    treat(table.gm, table.arnie, "first_aid", healer=table.lurker, skill=12)

    [work] = table.other.get(f"characters/{table.arnie}/")["under_way"]

    assert work["healer"] is None
    table.other.post(f"treatments/{work['id']}/stop/", status=403)
    treat(table.other, table.arnie, "first_aid", 403, skill=9, take_over=True)


def test_a_healers_player_learns_nothing_of_a_hidden_patient(table):
    roll = bandaging(table, table.lurker)
    table.wait("1m")

    table.owner.post(f"rolls/{roll}/", status=404)
    table.gm.post(f"rolls/{roll}/", {"total": 4})

    assert "healer" not in str(table.owner.get(f"campaigns/{table.id}/history/"))


def test_with_one_word_sheets_a_friend_puts_on_a_tourniquet_and_is_told_how_it_went(cast):
    table = cast.begin(players_see_party=False)
    treat(table.gm, table.arnie, "add_condition", condition="severe_bleeding", location="left_arm")
    assert "Tourniquet" in table.owner.web.get(f"/characters/{table.arnie}/").text

    treat(table.owner, table.arnie, "tourniquet", healer=table.barney, skill=12)
    table.wait("1m")
    [roll] = table.owner.get(f"characters/{table.arnie}/")["rolls"]
    answered = table.owner.post(f"rolls/{roll['id']}/", {"total": 9})

    assert (roll["wound"], roll["modifiers"]) == (None, [])
    assert "Barney succeeded as healer (Tourniquet)." in answered["entry"]["summary"]
    assert "severe_bleeding" not in [each["kind"] for each in table.sheet(table.arnie)["conditions"]]


def test_a_campaign_file_keeps_who_is_treating_whom(table):
    bandaging(table)
    file = b"".join(table.gm.api.get(f"/api/v1/campaigns/{table.id}/export/").streaming_content)

    copy = bring_in(table.gm, file)["id"]

    barney, arnie, *_ = table.gm.get(f"campaigns/{copy}/characters/")["results"]
    assert arnie["under_way"][0]["healer"] == barney["id"]


def test_a_bandage_can_pass_its_minute(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.arnie, "2 cut")

    change = treat(table.gm, table.arnie, "bandage", wait=True)

    assert (change["clock"], change["characters"][0]["track"]["hp"]) == (60, 8)


def test_with_edits_off_a_player_spends_but_gets_nothing_back_for_free(cast):
    table = cast.begin(players_edit=False)
    treat(table.gm, table.barney, "set_bloodloss", points=3)

    treat(table.owner, table.barney, "spend_fatigue")

    for kind in ("transfusion", "heal", "regain_fatigue"):
        treat(table.owner, table.barney, kind, 403, points=1)
        assert f"/{kind}/" not in table.owner.web.get(f"/characters/{table.barney}/").text
