"""An undo takes a character from their player only by undoing what gave them that player."""

import pytest

from campaign.actions.change import Submission
from campaign.actions.characters import hand_out
from campaign.actions.people import remove_member
from campaign.models import Entry
from tests.transfer.files import bring_in, export


@pytest.fixture
def table(cast):
    table = cast.begin(ruleset="hit_points")
    table.wick = table.add("Wick", npc=False)
    return table


def newest():
    return Entry.objects.latest("pk").public_id


def undo(table, entry, **body):
    table.gm.post(f"entries/{entry}/undo/", body)
    return newest()


def claim(table, person=None):
    (person or table.other).post(f"characters/{table.wick}/claim/")
    return newest()


def edit(table, **fields):
    table.gm.patch(f"characters/{table.wick}/", fields)
    return newest()


def hit(table, character=None):
    return table.hit(character or table.wick, "2 cr")["entry"]["id"]


def wick(table):
    sheet = table.sheet(table.wick)
    return sheet["owner"], len(sheet["wounds"])


def move_to_a_copy(table):
    table.id = bring_in(table.gm, export(table.gm, table.id))["id"]
    code = table.gm.post(f"campaigns/{table.id}/invites/")["code"]
    table.other.post(f"invites/{code}/accept/")
    table.wick = table.viewer(table.gm).characters().get(name="Wick").public_id
    return table.viewer(table.gm).entries()


@pytest.mark.parametrize("kind", ["hit", "clock", "character"])
def test_a_claim_outlasts_the_undo_and_redo_of_what_came_in_a_campaign_file(table, kind):
    edit(table, owner="owner", notes="Tall")
    table.wait("1h")
    hit(table)
    imported = move_to_a_copy(table).filter(kind=kind).first()
    claimed = claim(table)

    undone = undo(table, imported.public_id, cascade=kind != "hit")
    assert wick(table) == ("other", 0)
    assert not Entry.objects.get(public_id=claimed).undone

    table.gm.post(f"entries/{undone}/redo/")
    assert wick(table) == ("other", 1)
    bring_in(table.gm, export(table.gm, table.id))


def test_a_claim_does_not_end_a_redo(table):
    hit(table)
    undone = undo(table, edit(table, notes="Tall"))
    claim(table)
    table.gm.post(f"entries/{undone}/redo/")
    assert (wick(table), table.sheet(table.wick)["notes"]) == (("other", 1), "Tall")


def test_undoing_a_claim_does_not_bring_back_a_hit_that_was_undone_around_it(table):
    first = hit(table)
    claimed = claim(table)
    undo(table, first)

    undone = undo(table, claimed)
    assert wick(table) == (None, 0)
    table.gm.post(f"entries/{undone}/redo/")
    assert wick(table) == ("other", 0)


def test_choosing_who_plays_whom_does_not_tie_the_party_together(table):
    first = hit(table)
    owners = {table.wick: "other", table.arnie: "owner"}
    hand_out(table.viewer(table.gm), Submission({"characters": owners}))
    hit(table, table.arnie)

    undo(table, first)

    arnie = table.sheet(table.arnie)
    assert (wick(table), arnie["owner"], len(arnie["wounds"])) == (("other", 0), "owner", 1)


def test_somebody_who_left_and_came_back_is_not_given_their_old_character(table):
    claim(table)
    edited = edit(table, notes="Tall")
    seat = table.viewer(table.gm).campaign.members.get(user=table.other.user)
    remove_member(table.viewer(table.gm), Submission(), seat.public_id)
    seat.campaign.members.create(user=table.other.user)

    undo(table, edited)

    assert wick(table) == (None, 0)


@pytest.mark.parametrize(
    ("before", "after", "owner"),
    [
        ({"hidden": True}, {"hidden": False}, None),
        ({"npc": True}, {"npc": False}, None),
        ({"status": "template"}, {"status": "active"}, None),
        ({"owner": "owner"}, {"owner": None}, "owner"),
    ],
)
def test_a_claim_goes_with_what_made_it_possible_once_the_gm_agrees(table, before, after, owner):
    edit(table, **before)
    freed = edit(table, **after)
    claim(table)

    table.gm.post(f"entries/{freed}/undo/", status=409)
    undone = undo(table, freed, cascade=True)
    assert wick(table) == (owner, 0)
    table.gm.post(f"entries/{undone}/redo/")
    assert wick(table) == ("other", 0)


def test_a_claim_goes_with_a_change_of_ruleset_so_that_the_campaign_still_exports(table):
    table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "conditional"})
    switched = newest()
    claim(table)

    table.gm.post(f"entries/{switched}/undo/", status=409)
    undo(table, switched, cascade=True)

    bring_in(table.gm, export(table.gm, table.id))
