import pytest

from injuries.rules.errors import RuleError
from injuries.rules.gurps.character import Traits
from injuries.rules.gurps.trauma import Pain, pain_penalty
from tests.rules.hit_points.patients import patient


@pytest.mark.parametrize(
    ("sheet", "total", "conditions"),
    [
        ({}, 10, {"shock"}),
        ({}, 11, {"shock", "stunned", "prone"}),
        ({}, 14, {"shock", "stunned", "prone"}),
        ({}, 15, {"unconscious"}),
        ({"hard_to_subdue": 1}, 15, {"shock", "stunned", "prone"}),
        ({"ht": 14}, 17, {"unconscious"}),
    ],
)
def test_knockdown(sheet, total, conditions):
    assert patient(**sheet).hit("6 cr").roll("knockdown", total).conditions == conditions


@pytest.mark.parametrize(
    ("trait", "shock", "target"), [("high_pain_threshold", 0, 13), ("low_pain_threshold", -8, 6)]
)
def test_pain_threshold_changes_shock_and_knockdown(trait, shock, target):
    scene = patient(**{trait: True}).hit("6 cr")
    assert (scene.overview.penalty, scene.target("knockdown")) == (shock, target)


def test_nobody_has_both_pain_thresholds():
    with pytest.raises(RuleError, match="not both"):
        patient(high_pain_threshold=True, low_pain_threshold=True)


@pytest.mark.parametrize(
    ("pain", "penalties"),
    [(Pain.MODERATE, [-2, -1, -4]), (Pain.SEVERE, [-4, -2, -8]), (Pain.TERRIBLE, [-6, -3, -12])],
)
def test_pain_is_halved_or_doubled(pain, penalties):
    people = (Traits(), Traits(high_pain_threshold=True), Traits(low_pain_threshold=True))
    assert [pain_penalty(pain, traits, "a burn")[0].value for traits in people] == penalties


def test_stun_ends_on_a_roll_after_their_own_turn():
    scene = patient().hit("6 cr").roll("knockdown", 11).begin_turn().end_round().roll("stun_recovery", 11)
    assert not scene.offers("get_up")
    assert scene.begin_turn().end_round().roll("stun_recovery", 10).conditions == {"prone"}
    assert scene.do("get_up").conditions == set()


def test_the_fallen_get_up_by_themselves_in_a_minute():
    assert patient().hit("6 cr").roll("knockdown", 11).wait(61, dice=[10]).conditions == set()
