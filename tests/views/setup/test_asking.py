"""Nothing is wiped or shown to players without the GM being told."""

import re

import pytest

from campaign.models import Campaign, Character, Status
from tests.views.setup.page import Page


def ruleset_page(table):
    return Page.open(table.gm, f"/c/{table.id}/settings/ruleset/")


def agree(page):
    ticked = re.search(r'type="checkbox" name="_seen" value="(\w+)"', page.html)[1]
    return page.send({"ruleset": "hit_points", "_seen": ticked})


def put_away_hurt(table, character):
    table.hit(character, "9 cut")
    table.gm.patch(f"characters/{character}/", {"status": "archived"})


def test_changing_the_ruleset_lists_whose_wounds_would_go_and_asks(table):
    put_away_hurt(table, table.barney)
    table.hit(table.orc, "500 cut", "neck")
    page = ruleset_page(table)
    assert "Barney (archived) Orc (dead)" in page.text
    assert "Arnie" not in page.text

    page = page.send({"ruleset": "hit_points"})
    assert (page.status, page.fields["ruleset"]) == (409, "hit_points")
    assert table.sheet(table.barney)["wounds"]
    agree(page)
    assert (Campaign.objects.get().ruleset, table.sheet(table.barney)["wounds"]) == ("hit_points", [])


def test_agreeing_holds_only_for_the_list_that_was_shown(table):
    put_away_hurt(table, table.barney)
    page = ruleset_page(table)
    put_away_hurt(table, table.arnie)
    page = agree(page)
    assert (page.status, "Arnie (archived)" in page.text) == (409, True)
    assert agree(page).status == 200


def test_the_api_changes_the_ruleset_without_asking(table):
    put_away_hurt(table, table.barney)
    assert table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "hit_points"})["ruleset"] == "hit_points"


@pytest.mark.parametrize("original", ["orc", "barney"])
def test_copies_start_hidden_unless_the_gm_says_otherwise(table, original):
    page = Page.open(table.gm, f"/characters/{getattr(table, original)}/copy/")
    assert "hidden from players." in page.send({"count": "1"}).text
    table.gm.post(f"characters/{getattr(table, original)}/copies/")
    page.send({"count": "1", "hidden": "false"})
    assert [each.hidden for each in Character.objects.order_by("number")[4:]] == [True, True, False]


def test_one_made_from_a_hidden_pcs_template_keeps_its_notes_from_players(table):
    spy = table.add("Spy", npc=False, hidden=True, notes="Works for the duke")
    table.gm.post(f"characters/{spy}/copies/", {"template": True})
    template = Character.objects.get(status=Status.TEMPLATE).public_id
    Page.open(table.gm, f"/c/{table.id}/cast/?status=template").send(to=f"/characters/{template}/copy/")
    assert Character.objects.active().filter(name__startswith="Spy").count() == 2
    assert "Spy" not in str(table.owner.get(f"campaigns/{table.id}/characters/"))
