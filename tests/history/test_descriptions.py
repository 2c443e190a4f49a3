from campaign.history.descriptions import describe_log
from campaign.models import Character
from injuries.rules.facts import Fact, Log, Weight
from tests.history.scenes import history


def sentence(*facts, since=None):
    return describe_log(Character(name="Barney"), Log(facts=list(facts)), since=since).sentence


def test_a_long_step_keeps_its_tallies_and_tells_a_repeat_once():
    faints = [Fact("fainted", 60 * minute, Weight.EMERGENCY) for minute in range(1, 9)]
    told = sentence(*faints, Fact("lost {} IP of blood", 500, count=4), since=0)
    assert told == "Barney lost 4 IP of blood and fainted at 00:08."


def test_like_wounds_of_one_burst_are_each_told():
    assert sentence(Fact("was cut", 0), Fact("was cut", 0)) == "Barney was cut and was cut."


def test_the_gravest_first_and_last_facts_stay_when_there_are_too_many():
    facts = [Fact("fell", 0, Weight.EMERGENCY), *(Fact(letter, 0) for letter in "abcdefg")]
    assert sentence(*facts) == "Barney fell, a, b, e, f and g, with 2 more to tell."


def test_characters_who_share_a_simple_fate_share_a_sentence(table):
    copied = table.gm.post(f"characters/{table.orc}/copies/", {"count": 3})
    assert copied["entry"]["summary"] == "Orc 2, Orc 3 and Orc 4 were added."
    assert [part["sentence"] for part in copied["entry"]["parts"]][-1] == "Orc 4 was added."


def test_a_poison_is_named_once_and_comes_before_its_harm():
    told = sentence(
        Fact("was exposed to Cobra venom", 0),
        Fact("took {} HP of injury from Cobra venom", 0, count=7),
        Fact("had a Serious wound from Cobra venom", 0),
    )
    assert (
        told
        == "Barney was exposed to Cobra venom, took 7 HP of injury from it and was left with a Serious wound."
    )


def test_a_shared_turn_is_the_groups(table):
    table.gm.post(f"characters/{table.orc}/copies/", {"count": 2})
    table.gm.post(f"campaigns/{table.id}/fight/", {"share_turns": True})
    turns = [table.gm.post(f"campaigns/{table.id}/fight/next/")["entry"]["headline"] for _ in range(2)]
    assert turns == ["gm passed the turn: Arnie's turn", "gm passed the turn: Orc ×3's turn"]
    assert history(table, table.gm)[0]["headline"] == turns[-1]
