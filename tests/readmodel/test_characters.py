"""What a template or a serializer can reach through the read model."""

import pytest
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404

from campaign.access import Viewer
from campaign.readmodel.characters import VisibleSheet, read_character
from campaign.roster import open_cases
from injuries.rules import State
from injuries.rules.case import Case
from injuries.rules.checks import Check
from injuries.rules.state import Due


def read(table, viewer, character, reader=read_character):
    model = table.model(character)
    return reader(viewer, model, open_cases(viewer.campaign, [model])[model])


def reachable(value):
    """The value, and everything that a template could look up in it."""
    yield value
    if isinstance(value, dict):
        inner = value.values()
    elif isinstance(value, list | tuple):
        inner = value
    elif type(value).__module__.startswith("campaign.readmodel"):
        inner = [getattr(value, name) for name in dir(value) if not name.startswith("_")]
    else:
        inner = ()
    for each in inner:
        yield from reachable(each)


def test_a_players_own_sheet_leads_to_nothing_that_is_the_gms(table):
    table.gm.patch(f"characters/{table.barney}/", {"gm_notes": "Cursed"})
    table.hit(table.barney, "9 cut")
    sheet = read(table, table.viewer(table.owner), table.barney)
    found = list(reachable(sheet))
    assert sheet.rolls[0].working in found
    assert "Cursed" not in found
    assert not [each for each in found if isinstance(each, Model | Case | Viewer | Due | Check)]
    assert read(table, table.viewer(table.gm), table.barney).gm_notes == "Cursed"


def test_a_wound_changes_only_the_state_of_somebody_seen_without_numbers(table):
    def known():
        orc = read(table, table.viewer(table.owner), table.orc)
        values = {name: getattr(orc, name) for name in dir(orc) if not name.startswith("_")}
        return {name: value for name, value in values.items() if not callable(value)}

    before = known()
    table.hit(table.orc, "9 cut")
    changed = {name for name, value in known().items() if value != before[name]}
    fell = {"fallen_npc"} if known()["state"] >= State.DOWN else set()
    assert changed == {"state", "state_label", "state_tone", *fell}


def test_nobody_can_be_read_more_fully_than_the_viewer_sees_them(table):
    viewer = table.viewer(table.owner)
    with pytest.raises(PermissionDenied):
        read(table, viewer, table.orc, VisibleSheet)
    with pytest.raises(Http404):
        read(table, viewer, table.lurker)


def test_a_spectator_owns_nobody_and_can_do_nothing_to_an_unclaimed_character(table):
    unclaimed = table.add("Cleo", npc=False)
    seen = read(table, Viewer.spectator(table.viewer(table.gm).campaign), unclaimed)
    assert (seen.name, seen.mine, seen.may_hit) == ("Cleo", False, False)


def test_a_recap_keeps_an_npc_healers_owed_roll_from_the_players(cast):
    table = cast.begin(ruleset="endless_horizons")
    session = table.gm.post(f"campaigns/{table.id}/sessions/")["session"]
    table.hit(table.barney, "6 cut")
    table.gm.post(f"characters/{table.barney}/treatments/", {"kind": "first_aid", "healer": table.lurker})
    known = table.owner.get(f"characters/{table.barney}/")["rolls"]
    [secret] = [roll for roll in table.sheet(table.barney)["rolls"] if roll not in known]

    def matters(person):
        return person.get(f"campaigns/{table.id}/recap/", {"session": session})["still_open"][0]["matters"]

    assert f"Owes a roll: {secret['label']}" in matters(table.gm)
    assert f"Owes a roll: {secret['label']}" not in matters(table.owner)
