"""What a card says at a glance: bars, Dodge, DR and the state's word."""

import re

import pytest

from injuries.rules import registry
from tests.views.table.browsing import text


@pytest.fixture
def fighter(table):
    """Makes a character in a new campaign under a ruleset, to be hurt and have their card read."""

    class Fighter:
        def __init__(self, ruleset="hit_points", **sheet):
            self.campaign = table.gm.post("campaigns/", {"name": "Pit", "ruleset": ruleset})["id"]
            sheet = {"name": "Ann", "npc": False, **sheet}
            self.id = table.gm.post(f"campaigns/{self.campaign}/characters/", sheet)["id"]

        def do(self, path, **body):
            table.gm.post(f"characters/{self.id}/{path}/", body)
            return self

        @property
        def card(self):
            return " ".join(text(table.gm, f"/c/{self.campaign}/").split())

        @property
        def move(self):
            heading = table.gm.web.get(f"/characters/{self.id}/").text.partition('id="state"')[0]
            return next(map(int, re.findall(r"<span>Move (\d+)<", heading)), None)

        @property
        def state(self):
            return table.gm.get(f"characters/{self.id}/")["state"]

    return Fighter


@pytest.mark.parametrize(
    ("ruleset", "dodges"), [(key, key not in ("injury_points", "endless_horizons")) for key in registry.KEYS]
)
def test_every_ruleset_has_two_bars_and_dodge_only_if_it_keeps_one(fighter, ruleset, dodges):
    card = fighter(ruleset).card
    assert "HP" in card or "Body" in card
    assert "10 of 10 FP" in card or "Effort" in card
    assert ("Dodge 8" in card, "Dodge" in card) == (dodges, dodges)


def test_dodge_is_halved_for_injury_and_again_for_fatigue(fighter):
    ann = fighter(stats={"dodge": 9}).do("hits", damage="4 cr").do("hits", damage="3 cr")
    assert "3 of 10 HP 10 of 10 FP Dodge 5 " in ann.card
    assert "3 of 10 FP Dodge 3 " in ann.do("treatments", kind="spend_fatigue", points=7).card


def test_stun_counts_against_dodge_and_the_unconscious_have_none(fighter):
    ann = fighter().do("treatments", kind="add_condition", condition="stunned")
    assert "Dodge 4" in ann.card
    assert "Dodge" not in ann.do("treatments", kind="add_condition", condition="unconscious").card


@pytest.mark.parametrize(
    ("ruleset", "moves"),
    [
        ("hit_points", [5, 3]),
        ("conditional", [5, 3]),
        ("semi_cumulative", [5, 3]),
        ("injury_points", [5, 2]),  # 7 of 10 FP is Serious fatigue, at -3.
    ],
)
def test_a_sheet_opens_with_move_as_it_stands(fighter, ruleset, moves):
    ann = fighter(ruleset)
    assert [ann.move, ann.do("treatments", kind="spend_fatigue", points=7).move] == moves


def test_stun_stops_a_move_and_some_have_none(fighter):
    ann = fighter().do("treatments", kind="add_condition", condition="stunned")
    assert ann.move == 0
    assert ann.do("treatments", kind="add_condition", condition="unconscious").move is None
    assert fighter().do("hits", damage="6 cr", location="left_leg").move is None
    assert fighter("endless_horizons").move is None


def test_dr_is_what_is_left_on_the_torso(fighter):
    ann = fighter(armor={"torso": "10 ablative", "skull": "4"})
    assert "DR 10" in ann.card
    assert "DR 7" in ann.do("hits", damage="3 cr").card


@pytest.mark.parametrize(("spent", "word"), [(6, "Unhurt"), (7, "Tired"), (10, "Exhausted")])
def test_fatigue_shows_in_the_word_and_not_in_the_apis_state(fighter, spent, word):
    ann = fighter().do("treatments", kind="spend_fatigue", points=spent)
    assert (f"Ann {word}" in ann.card, ann.state) == (True, "unhurt")


@pytest.mark.parametrize(("damage", "word"), [(9, "Wounded"), (10, "Critical"), (19, "Critical")])
def test_somebody_with_no_hp_left_is_more_than_wounded(fighter, damage, word):
    ann = fighter().do("hits", damage=f"{damage} cr")
    assert (f"Ann {word}" in ann.card, ann.state) == (True, "wounded")


def test_a_player_sees_no_bar_or_defense_of_an_npc(table):
    page = table.owner.web.get(f"/c/{table.id}/").text
    card = page.partition(f'id="card-{table.orc}"')[2].partition("</li>")[0]
    assert "Unhurt" in card
    assert not any(word in card for word in ("progress", "DR", "FP"))
