"""A form saves only what its user changed, and says so when somebody else changed the same thing."""

import pytest

from campaign.models import Campaign, Entry
from injuries.rules import registry
from injuries.rules.fields import Role, fields_of
from tests.history.scenes import start_session
from tests.views.setup.page import Page
from tests.views.setup.test_characters import armor, form
from tests.views.setup.test_people import people
from tests.views.setup.test_settings import settings_page


def test_two_settings_pages_keep_both_changes(table):
    one, other = settings_page(table), settings_page(table)
    one.send({"players_see_party": "false"})
    other.send({"tech_level": "8"})
    campaign = Campaign.objects.get()
    assert (campaign.players_see_party, campaign.tech_level) == (False, 8)


def test_the_same_setting_changed_twice_is_told_and_can_be_overruled(table):
    one, other = settings_page(table), settings_page(table)
    one.send({"halt": "rolls", "players_hit": "false"})
    page = other.send({"halt": "never", "name": "Salt"})
    assert (page.status, page.fields["halt"], page.fields["name"]) == (409, "never", "Salt")
    assert "Saved now: At every roll" in page.text
    assert Campaign.objects.get().name == "The Salt Road"

    page.send()
    campaign = Campaign.objects.get()
    assert (campaign.halt, campaign.name, campaign.players_hit) == ("never", "Salt", False)


def test_the_same_change_made_by_both_is_no_conflict(table):
    one, other = settings_page(table), settings_page(table)
    one.send({"tech_level": "8"})
    assert other.send({"tech_level": "8"}).status == 200


def test_a_conflict_is_still_told_after_an_error_has_drawn_the_form_again(table):
    page = settings_page(table).send({"name": "Salt", "tech_level": "many"})
    table.gm.patch(f"campaigns/{table.id}/", {"name": "Pepper"})
    assert "Saved now: Pepper" in page.send({"tech_level": "4"}).text


def test_a_damaged_form_is_refused(table):
    assert settings_page(table).send({"_shown": "[", "name": "Salt"}).status == 400


@pytest.mark.parametrize("ruleset", registry.rulesets(), ids=registry.KEYS)
def test_emptied_house_rules_go_back_to_their_defaults(cast, ruleset):
    table = cast.begin(ruleset=ruleset.key, tech_level=9)
    boxes = [each for each in fields_of(ruleset.settings) if each.role in (Role.NUMBER, Role.DURATION)]
    changed = {each.key: each.default + 1 for each in boxes if each.default and each.default < each.high}
    table.gm.patch(f"campaigns/{table.id}/", {"settings": dict(list(changed.items())[:1])})
    settings_page(table).send({f"settings.{each.key}": "" for each in boxes} | {"tech_level": " "})
    campaign = Campaign.objects.get()
    assert (campaign.settings, campaign.tech_level) == ({}, Campaign().tech_level)


def test_emptied_stats_go_back_to_their_defaults(table):
    table.gm.patch(f"characters/{table.barney}/", {"stats": {"hp": 14, "ht": 12}, "basic_speed": 7})
    form(table, table.barney).send({"stats.hp": "", "basic_speed": ""})
    sheet = table.sheet(table.barney)
    assert (sheet["stats"]["hp"], sheet["stats"]["ht"], sheet["basic_speed"]) == (10, 12, "5.00")


def test_a_character_form_keeps_a_claim_and_edits_made_since(table):
    wick = table.add("Wick", npc=False, armor={"all": "1"}, notes="Two\nlines")
    page = form(table, wick)
    table.owner.post(f"characters/{wick}/claim/")
    edits = {"stats": {"hp": 14}, "armor": {"torso": "4"}, "attacks": [{"name": "Axe", "damage": "2d cut"}]}
    table.owner.patch(f"characters/{wick}/", edits | {"notes": "Tall"})

    page.send({"stats.ht": "12", "armor.all": "2", "notes": "Two\r\nlines"})
    model, stats = table.model(wick), table.sheet(wick)["stats"]
    assert (model.owner_name, model.notes, model.attacks) == ("owner", "Tall", edits["attacks"])
    assert (stats["hp"], stats["ht"], armor(table, wick)) == (14, 12, {"all": "2", "torso": "4"})


def test_a_character_form_saved_again_after_a_conflict_keeps_the_other_changes(table):
    page = form(table, table.barney)
    theirs = {"stats": {"hp": 14, "ht": 12}, "attacks": [{"name": "Axe", "damage": "2d cut"}]}
    table.owner.patch(f"characters/{table.barney}/", theirs)
    page = page.send({"stats.hp": "11", "notes": "Limps", "attacks.0.name": "Bow"})
    assert (page.status, page.fields["notes"], table.model(table.barney).notes) == (409, "Limps", "")
    assert all(saved in page.text for saved in ("Saved now: 14", "Saved now: Axe (2d cut)"))

    page.send()
    sheet = table.sheet(table.barney)
    assert (sheet["stats"]["hp"], sheet["stats"]["ht"], sheet["notes"]) == (11, 12, "Limps")
    assert sheet["attacks"] == [{"name": "Bow", "damage": ""}]


def test_giving_a_hidden_character_a_player_does_not_reveal_them_unasked(table):
    assert "cannot be hidden" in form(table, table.lurker).send({"owner": "owner"}).text


def test_one_give_saves_every_choice_and_no_more(table):
    wick = table.add("Wick", npc=False)
    page, entries = people(table, table.gm), Entry.objects.count()
    table.owner.post(f"characters/{wick}/claim/")
    page.send({table.barney: "other", table.arnie: "owner"}, to=f"/c/{table.id}/players/")
    owners = [table.model(each).owner_name for each in (table.barney, table.arnie, wick)]
    assert (owners, Entry.objects.count()) == (["other", "owner", "owner"], entries + 2)


def test_giving_away_somebody_who_has_just_been_claimed_is_asked_again(table):
    wick, to = table.add("Wick", npc=False), f"/c/{table.id}/players/"
    page = people(table, table.gm)
    table.owner.post(f"characters/{wick}/claim/")
    page = page.send({wick: "other"}, to=to)
    assert (page.status, table.model(wick).owner_name) == (409, "owner")
    assert "Saved now: owner" in page.text
    page.send(to=to)
    assert table.model(wick).owner_name == "other"


def test_a_session_renamed_twice_is_asked_again(table):
    to = f"/c/{table.id}/sessions/{start_session(table, 'The ford')}/"
    page = Page.open(table.gm, f"/c/{table.id}/sessions/")
    page.send({"name": "The bridge"}, to=to)
    page.send(to=to)
    page = page.send({"name": "The ferry"}, to=to)
    assert (page.status, page.forms[to]["name"]) == (409, "The ferry")
    assert "Saved now: The bridge" in page.text
    page.send(to=to)
    assert Campaign.objects.get().session.name == "The ferry"


def test_a_stale_page_does_not_end_the_next_session(table):
    start_session(table)
    page = Page.open(table.gm, f"/c/{table.id}/sessions/")
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    start_session(table)
    assert page.send(to=f"/c/{table.id}/sessions/end/").status == 409
    assert Campaign.objects.get().session
