"""Facts, in the rules' own words, as the story says them."""

import pytest

from campaign.history.story.fates import fate_in_a_word, fate_of
from campaign.history.story.sentences import source_of, tell
from campaign.models import Character
from injuries.rules.duration import DAY, HOUR
from injuries.rules.facts import Fact, Weight
from injuries.rules.summary import State

ANN = Character(name="Ann", number=9, public_id="ann", npc=False)


def blow(text):
    return Fact(text, 0, working=("9 cut",))


def struck(blows, *later):
    return fate_of([*map(blow, blows), *(Fact(each, 0) for each in later)], hits=len(blows))


def goblins(count):
    return [Character(name=f"Goblin {number}", number=number, npc=True) for number in range(1, count + 1)]


@pytest.mark.parametrize(
    ("fate", "line"),
    [
        (
            struck(["took a Light wound to the torso", "took a Serious bruise to the torso"]),
            "Ogre left Ann with a Light wound and a Serious bruise to the torso.",
        ),
        (
            struck(["took a 2 HP wound to the torso"] * 2 + ["took a 2 HP wound to the face"]),
            "Ogre left Ann with two 2 HP wounds to the torso and a 2 HP wound to the face.",
        ),
        (
            struck(
                ["took a Serious wound to the left arm"],
                *("had the left arm crippled", "began to bleed", "lost the left arm"),
                "began to bleed severely from the left arm (1 IP every minute)",
            ),
            "Ogre left Ann with a Serious wound to the left arm. "
            "Ann began to bleed severely and lost the arm.",
        ),
        (
            struck(["took a Major Wound to the face (severity -2)"], "was stunned", "was knocked down"),
            "Ogre left Ann with a Major Wound to the face. Ann was stunned and knocked down.",
        ),
        (
            struck(
                [f"lost 4 HP from a hit to the {each}" for each in ("neck (down to 9)", "face (down to 5)")]
            ),
            "Ogre hit Ann in the neck and face for 8 HP (down to 5).",
        ),
        (struck(["was not hurt by the blow to the skull"]), "Ogre hit Ann in the skull, but did no harm."),
        (struck(["was drained of 2 effort"]), "Ogre hit Ann. Ann was drained of 2 effort."),
        (fate_in_a_word(State.DOWN, "down", hit=True), "Ogre brought Ann down."),
        (fate_in_a_word(State.DEAD, "dead", hit=True), "Ogre killed Ann."),
    ],
)
def test_a_blow(fate, line):
    assert tell([(ANN, fate)], source="Ogre") == [line]


def test_a_blow_from_nobody_is_one_sentence():
    fate = struck(["took a Medium wound to the torso"], "started to bleed")
    assert tell([(ANN, fate)]) == ["Ann took a Medium wound to the torso and began to bleed."]


def test_a_fall_comes_before_its_wound():
    fate = fate_of([Fact("fell 4 yards", 0), blow("took a Light wound to the torso")], hits=1)
    assert tell([(ANN, fate)]) == ["Ann fell 4 yards and took a Light wound to the torso."]


def test_a_wound_that_grows_is_told_once():
    facts = [
        Fact("took {} HP of injury from Venom", 60, count=6),
        *(Fact(f"had a {level} wound from Venom", 60, wound=1) for level in ("Medium", "Serious")),
    ]
    assert tell([(ANN, fate_of(facts))]) == [
        "Ann took 6 HP of injury from Venom and was left with a Serious wound."
    ]


def test_a_blast_names_its_source_once_and_like_victims_together():
    fate = struck(["took a Light wound to the torso"])
    assert tell([(each, fate) for each in (*goblins(4), ANN)], source=source_of("", "Grenade")) == [
        "The grenade left Ann with a Light wound to the torso.",
        "Goblin ×4 each took a Light wound to the torso.",
    ]


@pytest.mark.parametrize(
    ("fate", "line"),
    [
        (
            struck(["took a Light wound to the torso"], "was stunned"),
            "Ann hit Goblin 1 and Goblin 2. Each took a Light wound to the torso. They were stunned.",
        ),
        (fate_in_a_word(State.DOWN, "down", hit=True), "Ann brought Goblin 1 and Goblin 2 down."),
    ],
)
def test_those_who_fared_alike_are_named_once(fate, line):
    assert tell([(each, fate) for each in goblins(2)], source="Ann") == [line]


def test_bleeding_eases():
    fate = fate_of([Fact("had the internal bleeding from the torso slow down (1 IP every 2 hours)", 0)])
    assert tell([(ANN, fate)]) == ["Ann saw the internal bleeding ease."]


def test_a_death_stands_for_the_way_there():
    facts = [
        Fact("lost {} IP of blood", 60, count=12),
        Fact("fell unconscious", 120, Weight.EMERGENCY),
        Fact("lost {} IP of blood", 240, count=8),
        Fact("died of blood loss", 420, Weight.EMERGENCY),
    ]
    assert tell([(ANN, fate_of(facts, span=range(HOUR)))]) == [
        "Ann lost 20 IP of blood and died of blood loss at 00:07."
    ]


def test_blood_is_lost_and_the_bleeding_stops_before_any_is_regained():
    facts = [
        Fact("regained {} IP of blood", 5 * DAY, count=4),
        Fact("lost {} IP of blood", 240, count=5),
        Fact("stopped bleeding from the Major wound to the torso", 300),
    ]
    assert tell([(ANN, fate_of(facts, span=range(7 * DAY)))]) == [
        "Ann lost 5 IP of blood, stopped bleeding from the torso and regained 4 IP of blood."
    ]


def test_a_recovery_that_is_not_over_is_summed_up():
    facts = [
        Fact("had the Major wound to the torso heal to a Moderate wound", 3 * DAY),
        Fact("had the Moderate wound to the face heal to a Minor wound", 6 * DAY),
    ]
    assert tell([(ANN, fate_of(facts, span=range(7 * DAY)))]) == ["Ann was on the mend."]


def test_too_much_to_say_is_cut_short():
    fate = fate_of([Fact(letter, 0) for letter in "abcdefg"])
    assert tell([(ANN, fate)]) == ["Ann a, b, c, e, f and g, among other things."]


def test_gains_with_one_verb_say_it_once():
    gains = ("healed {} IP of bruises", "regained {} IP of blood", "healed {} IP of wounds")
    fate = fate_of([Fact(each, 0, count=2) for each in gains])
    assert fate.phrases == ("healed 2 IP of bruises and 2 IP of wounds", "regained 2 IP of blood")


def test_a_treatment_that_worked_stands_for_the_tries_before_it():
    facts = (
        *("was bandaged, to no effect", "had the regular bleeding stopped with a bandage"),
        *("was no longer stable", "was treated for shock, and stabilized", "was given CPR, to no effect"),
    )
    assert fate_of([Fact(each, 0) for each in facts]).phrases == (
        "was bandaged and stopped bleeding",
        "was treated for shock and stabilized",
        "was given CPR, to no effect",
    )
