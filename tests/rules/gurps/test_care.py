import pytest

from injuries.rules.errors import RuleError
from tests.rules.hit_points.patients import hurt, patient


@pytest.mark.parametrize(
    ("skills", "typed", "target"),
    [
        ({"first_aid": 11}, {}, 11),
        ({"first_aid": 11, "physician": 13}, {}, 13),
        ({"first_aid": 11}, {"skill": 9}, 9),
        ({"first_aid": 11}, {"modifier": 2}, 13),
    ],
)
def test_a_treatment_rolls_against_the_healers_skill_or_a_typed_one(skills, typed, target):
    scene = hurt(3).do("first_aid", healer=patient(**skills), **typed).wait(minutes=10, dice=[16])
    assert scene.case.log.rolls[-1].target == target


def test_a_treatment_needs_somebody_to_give_it():
    with pytest.raises(RuleError, match="Nobody is chosen"):
        hurt(3).do("first_aid")


@pytest.mark.parametrize("state", ["unconscious", "dead"])
def test_the_unconscious_and_the_dead_treat_nobody(state):
    healer = patient(first_aid=12).do("add_condition", condition=state)
    with pytest.raises(RuleError, match="no state"):
        hurt(3).do("first_aid", healer=healer)
