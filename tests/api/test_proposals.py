"""A player proposes a hit, and the GM settles it."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.actions.proposals import MOST_WAITING, SETTLED_KEPT
from campaign.models import Proposal

SWORD = {"name": "Sword", "damage": "2d+1 cut"}


@pytest.fixture
def table(cast):
    table = cast.begin(ruleset="hit_points")
    table.gm.patch(f"characters/{table.barney}/", {"attacks": [SWORD]})
    table.gm.patch(f"characters/{table.orc}/", {"armor": {"torso": 3}, "stats": {"hp": 30}})
    return table


def propose(table, target=None, *, status=201, key=None, **hit):
    path = f"characters/{target or table.orc}/proposals/"
    return table.owner.post(path, hit or {"attack": "Sword", "rolled": 7}, status=status, key=key)


def accept(table, proposal, *, status=200, key=None, **changes):
    return table.gm.post(f"proposals/{proposal['id']}/accept/", changes, status=status, key=key)


def listed(table, person):
    return person.get(f"campaigns/{table.id}/proposals/")["results"]


def wounds(table):
    return [(each["location"], each["points"]) for each in table.sheet(table.orc)["wounds"]]


def page(person, path):
    return " ".join(person.web.get(path).content.decode().split())


def test_nothing_lands_until_the_gm_accepts_and_then_the_character_has_the_credit(table):
    proposal = propose(table)
    assert (set(proposal), wounds(table)) == ({"id"}, [])

    accept(table, proposal)

    assert wounds(table) == [("torso", 6)]  # (7 - DR 3) x 1.5
    newest = table.other.get(f"campaigns/{table.id}/history/")["results"][0]
    assert newest["headline"] == "Barney attacked with Sword"
    assert [(part["hits"], part["facts"]) for part in newest["parts"]] == [([], [])]
    assert [each["status"] for each in listed(table, table.owner)] == ["accepted"]
    assert listed(table, table.other) == []


def test_dice_are_rolled_once_when_it_is_proposed(table):
    proposal = propose(table, attack="sword")
    [hit] = accept(table, proposal)["entry"]["parts"][0]["hits"]
    assert listed(table, table.owner)[0]["blow"] == f"2d+1 cut, rolled {hit['rolled']}"


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"damage": "5"}, ("torso", 3)),
        ({"damage": "5 cr"}, ("torso", 2)),
        ({"type": "imp"}, ("torso", 8)),
        ({"damage": "2d+1", "dr": "5"}, ("torso", 3)),
        ({"location": "left arm"}, ("left_arm", 10)),
    ],
)
def test_the_gm_changes_one_thing_and_the_rest_stays(table, changes, expected):
    accept(table, propose(table), **changes)
    assert wounds(table) == [expected]


def test_on_the_change_page_a_typed_type_beats_the_one_left_selected(table):
    path = f"/proposals/{propose(table)['id']}/?damage=5+cr&type=cut&location=torso&dr="
    assert "Accept: 2 " in page(table.gm, path)


def test_a_preview_settles_nothing_and_its_body_applies_what_it_showed(table):
    proposal = propose(table, damage="1d+4 cr", count=3)
    preview = accept(table, proposal, preview=True)
    assert wounds(table) == []

    applied = accept(table, proposal, **preview["apply"])

    assert applied["entry"]["parts"][0]["hits"] == preview["parts"][0]["hits"]
    assert len(wounds(table)) == 3


def test_a_second_tap_makes_neither_two_proposals_nor_two_hits(table):
    proposal = propose(table, key="a")
    assert propose(table, key="a") == proposal
    assert accept(table, proposal, key="b") == accept(table, proposal, key="b")
    assert "accepted already" in accept(table, proposal, status=409)["detail"]
    table.owner.post(f"proposals/{proposal['id']}/withdraw/", status=409)
    assert (Proposal.objects.count(), len(wounds(table))) == (1, 1)


@pytest.mark.parametrize(("who", "verb"), [("gm", "decline"), ("owner", "withdraw")])
def test_one_that_is_declined_or_withdrawn_cannot_be_accepted(table, who, verb):
    proposal = propose(table)
    getattr(table, who).post(f"proposals/{proposal['id']}/{verb}/", status=204)
    accept(table, proposal, status=409)
    assert wounds(table) == []
    assert ("Declined by the GM" in page(table.owner, f"/characters/{table.barney}/")) == (who == "gm")


def test_replies_and_the_form_are_the_same_whatever_the_target_is_made_of(table):
    def seen():
        hits = [
            {"damage": "9 cut", "location": "left_arm"},
            {"damage": "9 cut", "location": "tail"},
            {"damage": "9"},
            {"damage": "1d cut", "rolled": 7},
            {"damage": "9 cut", "dr": "0"},
            {"damage": "9 cut", "preview": True},
        ]
        replies = [propose(table, status=(201, 400), **each) for each in hits]
        form = page(table.owner, f"/characters/{table.barney}/propose/").partition("<fieldset>")[2]
        return ["made" if "id" in each else each for each in replies], form

    before = seen()
    monster = {"body": "serpent", "armor": {"torso": 9}, "traits": {"damage_reduction": 2}}
    table.gm.patch(f"characters/{table.orc}/", monster)

    assert seen() == before
    assert [each == "made" for each in before[0]] == [True, True, False, False, False, False]


def test_a_place_that_the_target_lacks_is_the_gms_to_put_right(table):
    proposal = propose(table, damage="5 cr", location="tail")
    assert "This body has no" in page(table.gm, f"/c/{table.id}/")
    accept(table, proposal, status=400)
    accept(table, proposal, location="torso")
    assert wounds(table) == [("torso", 2)]


def test_a_saved_attacks_secret_effect_lands_unseen(table):
    curse = {"name": "Zyxwold's curse", "secret": True, "penalty": -1}
    table.gm.patch(f"characters/{table.barney}/", {"attacks": [SWORD | {"effect": curse}]})
    proposal = propose(table)
    pages = [page(table.owner, f"/characters/{table.barney}/{end}") for end in ("", "propose/")]
    assert "Zyxwold" not in str([pages, listed(table, table.owner)])
    accept(table, proposal)
    assert [each["name"] for each in table.sheet(table.orc)["effects"]] == [curse["name"]]


@pytest.mark.parametrize("how", ["hidden", "archived", "deleted", "turned off"])
def test_it_goes_quietly_and_for_good(table, how):
    proposal = propose(table)
    if how == "deleted":
        table.gm.post(f"characters/{table.orc}/delete/", {"name": "Orc"})
    elif how == "turned off":
        table.gm.patch(f"campaigns/{table.id}/", {"players_propose": False})
        propose(table, status=403)
    else:
        edit = {"hidden": True} if how == "hidden" else {"status": "archived"}
        table.gm.patch(f"characters/{table.orc}/", edit)
        table.gm.patch(f"characters/{table.orc}/", {"hidden": False, "status": "active"})

    assert listed(table, table.gm) == listed(table, table.owner) == []
    accept(table, proposal, status=404)


def test_only_a_revealed_npc_and_only_as_ones_own_character(table):
    propose(table, table.lurker, status=404)
    propose(table, table.arnie, status=400)
    propose(table, status=403, damage="3 cr", attacker=table.arnie)
    assert propose(table, status=400, damage="3 cr", attacker=table.lurker) == propose(
        table, status=400, damage="3 cr", attacker="nobody"
    )


def test_of_two_characters_the_one_who_is_up_attacks(table):
    dog = table.add("Dog", owner="owner")
    assert "Barney and Dog" in propose(table, status=400, damage="3 cr")["attacker"][0]
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [dog, table.orc]})
    propose(table, damage="3 cr")
    assert listed(table, table.gm)[0]["attacker"] == dog


def test_their_number_is_bounded(table):
    barney, orc = table.model(table.barney), table.model(table.orc)
    old = {"campaign": orc.campaign, "attacker": barney, "target": orc, "hit": {}, "clock": 0}
    Proposal.objects.bulk_create(Proposal(**old, status="declined") for _ in range(SETTLED_KEPT + 3))
    for _ in range(MOST_WAITING):
        propose(table)
    propose(table, status=409)
    table.other.post(f"characters/{table.orc}/proposals/", {"damage": "3 cr"})
    assert Proposal.objects.count() == SETTLED_KEPT + MOST_WAITING + 1


def test_the_boards_preview_holds_still_and_its_undo_is_of_the_hit(table):
    first = accept(table, propose(table))
    propose(table, damage="1d cut", count=4, location="random")

    def previewed():
        return page(table.gm, f"/c/{table.id}/").partition('name="_apply"')[2].partition(">")[0]

    assert previewed() == previewed() != ""
    assert f"/entries/{first['entry']['id']}/undo/" in page(table.gm, f"/c/{table.id}/")


def test_the_sheet_says_what_became_of_it(table):
    def sheet():
        return page(table.owner, f"/characters/{table.barney}/")

    proposal = propose(table)
    assert "Waiting for the GM" in sheet()
    hit = accept(table, proposal)
    assert "Orc was hit, and is " in sheet()
    table.undo(hit)
    assert "Undone by the GM" in sheet()
    table.wait("1m")
    assert 'id="proposed"' not in sheet()


def test_the_gm_is_shown_all_that_the_player_added(table):
    rot = {"name": "Rot", "delay": "1m", "damage": "9d tox"}
    propose(table, damage="1 cut", effect=rot, switches=["silver"], large_area=True, half=False)

    blow = "1 cut, silver, large area, with Rot (after 1 minute: 9d tox)"
    assert [each["blow"] for each in listed(table, table.gm)] == [blow]
    assert blow in page(table.gm, f"/c/{table.id}/")


def test_attacks_whose_names_differ_only_by_a_sign_are_told_apart(table):
    table.gm.patch(f"characters/{table.barney}/", {"attacks": [SWORD, {"name": "Sword+", "damage": "9 imp"}]})

    propose(table, attack="sword+")

    assert [each["blow"] for each in listed(table, table.gm)] == ["9 imp"]


def test_a_target_who_is_down_is_offered_last_and_is_no_longer_chosen(table):
    ogre = table.add("Ogre", hidden=False)
    propose(table, damage="1 cr")
    table.gm.post(
        f"characters/{table.orc}/treatments/", {"kind": "add_condition", "condition": "unconscious"}
    )

    form = table.owner.web.get(f"/characters/{table.barney}/propose/").text
    offered = re.findall(r'name="_target" value="(\w+)" required (checked)?', form)
    assert offered == [(ogre, "checked"), (table.orc, "")]


def test_the_board_previews_proposals_on_copies_of_the_sheets_that_it_has_read(table):
    def board():
        with CaptureQueriesContext(connection) as queries:
            text = page(table.gm, f"/c/{table.id}/")
        readings = sum('FROM "injuries_patient"' in each["sql"] for each in queries)
        return text, re.search(rf'<li id="card-{table.orc}".*?</li>', text)[0], readings

    _, card, _ = board()
    propose(table)
    propose(table)
    text, card_now, readings = board()

    first, second = re.findall(r'id="proposal-.*?<details>(.*?)</details>', text)
    assert (first, card_now, readings) == (second, card, 1)


def test_its_status_follows_the_undo_and_redo_of_its_hit(table):
    kept, hit = (accept(table, propose(table)) for _ in range(2))
    table.undo(hit)
    assert [each["status"] for each in listed(table, table.owner)] == ["accepted", "undone"]
    table.gm.post(f"entries/{hit['entry']['id']}/redo/")
    assert [each["status"] for each in listed(table, table.owner)] == ["accepted", "accepted"]
    table.undo(kept, data={"cascade": True})
    assert [each["status"] for each in listed(table, table.gm)] == ["undone", "undone"]
