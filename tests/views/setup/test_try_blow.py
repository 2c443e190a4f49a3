import pytest
from django.urls import reverse

from campaign.models import Campaign
from injuries.rules import registry

HARMLESS = {"blow": "typed", "damage": "1 cr", "armor": "20"}


def ask(table, route, person=None, **query):
    args = [] if route == "try-rulesets" else [Campaign.objects.get().public_id]
    return (person or table.gm).web.get(reverse(route, args=args), query)


def titles(response):
    return [column.title for column in response.context["columns"]]


@pytest.mark.parametrize("route", ["try-rulesets", "try-other-rulesets"])
def test_every_ruleset_has_a_column(table, route):
    response = ask(table, route, **HARMLESS, hp="20", ht=" ")
    assert titles(response) == [each.name for each in registry.rulesets()]
    assert "1 cr against HP\xa070, CON\xa05" in response.text


def test_typed_house_rules_stand_beside_the_saved_ones_and_are_not_saved(table):
    before = Campaign.objects.values().get()
    typed = {"blow": "typed", "damage": "4 tox", "tech_level": "8", "settings.fatal_wound": ""}
    assert titles(ask(table, "try-house-rules", **typed)) == ["As saved"]

    typed |= {"damage": "12 cr", "location": "skull", "settings.fatal_wound": "10"}
    saved, changed = ask(table, "try-house-rules", **typed).context["columns"]
    assert saved.wound != changed.wound == "Killed outright"
    assert Campaign.objects.values().get() == before


def test_a_player_sees_the_saved_rules(table):
    assert titles(ask(table, "try-house-rules", table.owner, **HARMLESS)) == ["Injury Points"]


def test_a_ready_blow_takes_no_notice_of_damage_left_in_the_hidden_field(table):
    assert "1d-1 cr IV" in ask(table, "try-house-rules", blow="punch", damage="2d+", armor="20").text


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ({"damage": "2d+"}, "Damage: Cannot read"),
        ({"damage": "9"}, "Damage: Give an amount and a type"),
        ({"damage": ""}, "Damage: Give an amount and a type"),
        ({"hp": "0"}, "HP: Give at least 1."),
        ({"armor": "<b>"}, "DR: Cannot read &quot;&lt;b&gt;&quot;"),
        ({"tech_level": "99"}, "Tech level: Give at most 20."),
        (
            {"tech_level": "8", "settings.medium_starts": "3", "settings.light_starts": "3"},
            "start above Light",
        ),
    ],
)
def test_bad_input_is_named(table, sent, message):
    response = ask(table, "try-house-rules", **HARMLESS | sent)
    assert "columns" not in response.context
    assert message in response.text
