import pytest

from campaign.models import Campaign
from injuries.rules import registry
from injuries.rules.fields import fields_of
from tests.views.setup.page import Page


def settings_page(table, person=None):
    return Page.open(person or table.gm, f"/c/{table.id}/settings/")


@pytest.mark.parametrize("ruleset", registry.rulesets(), ids=registry.KEYS)
def test_every_house_rule_is_offered_and_saving_changes_none(cast, ruleset):
    page = settings_page(cast.begin(ruleset=ruleset.key))
    assert {f"settings.{each.key}" for each in fields_of(ruleset.settings)} <= page.fields.keys()
    assert ruleset.credit in page.text
    page.send()
    assert Campaign.objects.get().entries.latest("number").text == "saved the settings unchanged"


def test_a_house_rule_and_a_permission_change(cast):
    page = settings_page(cast.begin(ruleset="conditional"))
    page = page.send({"settings.knockout": "1h 2m 3s", "players_hit": "false", "halt": "never"}).send()
    campaign = Campaign.objects.get()
    assert (campaign.settings, campaign.players_hit, campaign.halt) == ({"knockout": 3723}, False, "never")


def test_a_bad_house_rule_keeps_the_rest_of_the_form(cast):
    page = settings_page(cast.begin(ruleset="conditional")).send(
        {"settings.knockout": "soon", "name": "Salt"}
    )
    assert (page.status, page.fields["settings.knockout"], page.fields["name"]) == (422, "soon", "Salt")
    assert 'Cannot read "soon"' in page.text
    assert Campaign.objects.get().name == "The Salt Road"


def test_players_read_the_house_rules_but_cannot_change_them(cast):
    table = cast.begin(ruleset="conditional", settings={"knockout": "7m"})
    page = settings_page(table, table.owner)
    assert "7 minutes" in page.text
    assert page.path not in page.forms
    assert table.owner.web.post(page.path, {"name": "Mine"}).status_code == 403


def test_the_ruleset_changes_only_while_nobody_is_hurt(table):
    hit = table.hit(table.barney, "9 cut")
    page = Page.open(table.gm, f"/c/{table.id}/settings/ruleset/").send({"ruleset": "hit_points"})
    assert "Still hurt: Barney" in page.text
    table.undo(hit)
    page.send()
    assert Campaign.objects.get().ruleset == "hit_points"


def test_a_campaign_is_archived_and_brought_back(table):
    page = settings_page(table).send(to=f"/c/{table.id}/archive/")
    assert Campaign.objects.get().archived
    page.send(to=f"/c/{table.id}/archive/")
    assert not Campaign.objects.get().archived


def test_deleting_a_campaign_takes_its_name(table):
    page = Page.open(table.gm, f"/c/{table.id}/delete/").send({"name": "Salt"})
    assert (page.status, Campaign.objects.count()) == (422, 1)
    assert page.send({"name": " the salt road"}).path == "/"
    assert not Campaign.objects.exists()
