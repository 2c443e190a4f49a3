"""Searching in the table's words."""

import pytest

from campaign.actions import clock
from campaign.actions.write import Submission
from campaign.history import timeline
from injuries.rules import registry
from injuries.rules.dice import ScriptedDice
from tests.history.scenes import answer, everything, make_format_1, note, treat, wait

VENOM = {"name": "Widow's kiss", "damage": "2 tox", "delay": 10}


def strike(table, character, damage, location="torso", **more):
    return table.hit(character, damage, location, **more)["entry"]["id"]


def found(table, words, person=None, **filters):
    return {each["id"] for each in everything(table, person or table.other, q=words, **filters)}


class Unlucky(ScriptedDice):
    def roll(self, count, sides=6):
        return 16 if count == 3 else count


def wait_unluckily(table, seconds):
    sent = Submission({"seconds": seconds, "halt": "never"}, dice=Unlucky(()))
    return clock.pass_time(table.viewer(table.gm), sent).entry.public_id


def break_an_arm(table):
    """Gives the blow and the roll."""
    blow = strike(table, table.arnie, "9 cr", "left_arm", attacker=table.orc, attack="Maul")
    return blow, answer(table, table.arnie, fracture=14)["fracture"]


def test_a_broken_arm_is_the_fracture_and_its_blow(table):
    strike(table, table.barney, "9 cr", "right_arm")
    answer(table, table.barney)
    blow, roll = break_an_arm(table)
    for words in ("broken arm", "broke", "Fracture", "Arnie broke his left arm", '"broken bones"'):
        assert found(table, words) == {blow, roll}, words
    assert found(table, "broken maul") == found(table, "broken", kind="hit") == {blow}
    assert found(table, "broken", character=table.arnie) == {blow, roll}
    for words in ("broken leg", "broken right arm", "Barney broke"):
        assert found(table, words) == set(), words


def test_a_blow_is_found_as_the_story_names_it(table):
    blow, _ = break_an_arm(table)
    for words in ("Orc's maul", "Orc\u2019s maul", '"orc maul"', "Arnie's arm broken by Orc's maul?"):
        assert found(table, words) == {blow}, words


def test_what_did_not_happen_is_found_only_by_asking_for_it(table):
    strike(table, table.arnie, "9 cr", "left_arm")
    roll = answer(table, table.arnie)["fracture"]
    assert found(table, "broke") == set()
    assert found(table, "broke no bone") == {roll}
    assert roll in found(table, "fracture roll")


def test_of_two_blows_whose_rolls_are_made_together_the_right_one_is_found(table):
    strike(table, table.arnie, "2 cut", "face")
    blow = strike(table, table.arnie, "12 cr", "left_leg")
    step = wait_unluckily(table, 1)
    assert found(table, "broken leg") == {blow, step}


def test_a_blow_is_found_on_a_later_page_than_its_roll(table, monkeypatch):
    expected = set(break_an_arm(table))
    monkeypatch.setattr(timeline, "SCANNED_AT_ONCE", 1)
    assert found(table, "broken arm") == expected


def test_a_blow_is_not_blamed_for_a_roll_that_was_undone(table):
    blow, roll = break_an_arm(table)
    table.gm.post(f"entries/{roll}/undo/", {"cascade": True})
    assert roll in found(table, "broken arm")
    assert blow not in found(table, "broken arm")


def test_format_1_has_the_fracture_and_blames_no_blow(table):
    _, roll = break_an_arm(table)
    make_format_1()
    assert found(table, "broken arm") == {roll}


@pytest.mark.parametrize("ruleset", ["hit_points", "conditional", "semi_cumulative"])
def test_without_rules_for_bones_a_crippled_arm_is_broken(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    strike(table, table.arnie, "1 cr", "right_arm")
    blow = strike(table, table.arnie, "12 cr" if ruleset == "semi_cumulative" else "9 cr", "left_arm")
    assert found(table, "broken arm") == found(table, "crippled") == {blow}


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_every_ruleset_tells_of_poison_burns_and_death(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    poisoning = strike(table, table.barney, "1 cr", "face", effect=VENOM)
    burn = strike(table, table.barney, "1 burn", "face")
    assert (found(table, "poisoned"), found(table, "burned")) == ({poisoning}, {burn})
    assert found(table, "killed") == found(table, "KO") == set()
    killing = strike(table, table.arnie, "900 cut", "skull")
    for words in ("died", "killed", "who killed Arnie?"):
        assert found(table, words) == {killing}, words
    assert found(table, "Barney died") == set()


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_every_ruleset_tells_of_a_knockout(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    blow = strike(table, table.arnie, "22 cr" if ruleset == "endless_horizons" else "16 cr")
    step = wait_unluckily(table, 1)
    for words in ("knocked out", "KO", "K.O.", "Arnie passed out", "unconscious"):
        assert found(table, words) == {blow, step}, words


@pytest.mark.parametrize(
    ("ruleset", "settings"),
    [("injury_points", {}), ("hit_points", {"bleeding": True}), ("semi_cumulative", {})],
)
def test_bleeding_is_found_with_its_blow(cast, ruleset, settings):
    table = cast.begin(ruleset=ruleset, settings=settings)
    blow = strike(table, table.arnie, "7 cut")
    step = wait_unluckily(table, 600)
    assert found(table, "bled") == found(table, "blood loss") == {blow, step}


def test_names_and_notes_are_taken_as_they_are_written(table):
    kobold = table.add("Kobold Venom", hidden=False)
    strike(table, kobold, "1 cr")
    written = note(table, table.gm, "The bridge is broken")
    assert found(table, "KO") == found(table, "poisoned") == set()
    assert found(table, "broken bridge") == {written}


def test_a_player_finds_no_more_than_they_may_read(table):
    for npc in (table.orc, table.lurker):
        strike(table, npc, "12 cr", "left_arm")
        treat(table, npc, "add_fracture", location="left_leg")
    strike(table, table.arnie, "1 cr", effect=VENOM | {"secret": True})
    wait(table, 20)
    blow = strike(table, table.barney, "9 cr", "right_arm", attacker=table.lurker, attack="Shadowclaw")
    roll = answer(table, table.barney, fracture=14)["fracture"]
    death, _ = (strike(table, npc, "200 cut", "skull") for npc in (table.orc, table.lurker))
    assert found(table, "broken") == {blow, roll}
    assert found(table, "killed") == {death}
    for words in ("poisoned", "broken shadowclaw", f"broken {table.LURKER}", "orc crippled"):
        assert found(table, words, table.gm), words
        assert found(table, words) == set(), words


def test_a_blow_is_not_found_by_a_roll_that_the_player_may_not_read(table):
    blow, _ = break_an_arm(table)
    table.gm.patch(f"campaigns/{table.id}/", {"players_see_party": False})
    assert found(table, "broken", table.owner) == set()
    assert blow in found(table, "broken", table.gm)
