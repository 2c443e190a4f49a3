import pytest

from tests.rules.scene import Scene

pytestmark = pytest.mark.parametrize("key", ["hit_points", "injury_points", "semi_cumulative", "conditional"])


def lamed(key, *places, **sheet):
    scene = Scene(key, **sheet)
    for place in places:
        scene.do("add_condition", condition="crippled", location=place)
    return scene


def test_the_stunned_lose_their_turn_and_roll_at_its_end(key):
    ann = Scene(key).do("add_condition", condition="stunned")
    assert ann.begin_turn().owed == []
    assert ann.end_round().roll("stun_recovery", 11).begin_turn().owed == []
    assert ann.end_round().roll("stun_recovery", 10).conditions == set()


def test_a_roll_answered_late_does_not_cost_the_next_one(key):
    ann = Scene(key).do("add_condition", condition="stunned").begin_turn().end_round().begin_turn()
    assert ann.roll("stun_recovery", 11).end_round().owed == ["stun_recovery"]


def stunning_blow(key):
    """The damage of a blow that can stun an average person, and the kind of its roll."""
    roll = "stun" if key in ("injury_points", "semi_cumulative") else "knockdown"
    return "6 cr V", roll


def test_stun_that_is_rolled_only_on_their_turn_costs_that_turn_alone(key):
    damage, roll = stunning_blow(key)
    ann = Scene(key).hit(damage).begin_turn().roll(roll, 11).pass_all()
    assert ann.end_round().owed == ["stun_recovery"]


def test_stun_from_a_blow_during_their_own_turn_costs_the_next(key):
    damage, roll = stunning_blow(key)
    ann = Scene(key).begin_turn().hit(damage).roll(roll, 11).pass_all()
    assert ann.end_round().owed == []
    assert ann.begin_turn().end_round().owed == ["stun_recovery"]


def test_stun_that_is_rolled_after_their_turn_costs_the_next(key):
    damage, roll = stunning_blow(key)
    ann = Scene(key).hit(damage).begin_turn().end_round().roll(roll, 11).pass_all()
    assert (ann.begin_turn().owed, ann.end_round().owed) == ([], ["stun_recovery"])


def test_outside_a_fight_stun_is_a_roll_a_second(key):
    ann = Scene(key).do("add_condition", condition="stunned")
    assert ann.wait(2, dice=[11, 11]).conditions == {"stunned"}
    assert ann.wait(9, dice=[10]).conditions == set()


@pytest.mark.parametrize("place", ["left_leg", "left_knee", "right_foot"])
def test_a_crippled_leg_or_foot_keeps_them_down(key, place):
    ann = lamed(key, place).wait(minutes=5)
    assert (ann.conditions, ann.offers("get_up")) == ({"crippled", "prone"}, False)
    assert ann.do("remove_condition", condition=ann.case.condition("crippled").number).conditions == set()


def test_the_blow_that_cripples_a_leg_fells_them_whatever_they_roll(key):
    ann = Scene(key).hit("10 cr", "left_leg").pass_all()
    assert "prone" in ann.conditions


def test_a_crippled_arm_does_not(key):
    assert lamed(key, "left_arm").conditions == {"crippled"}


def test_a_crutch_holds_them_up_until_the_other_leg_goes(key):
    ann = lamed(key, "left_leg").do("prop_up").wait(minutes=5)
    assert ann.conditions == {"crippled"}
    assert "prone" in ann.do("add_condition", condition="crippled", location="right_foot").conditions


def test_they_wake_on_the_ground(key):
    ann = lamed(key, "left_leg").do("prop_up").do("add_condition", condition="unconscious")
    ann.do("remove_condition", condition=ann.case.condition("unconscious").number)
    assert "prone" in ann.conditions


@pytest.mark.parametrize(
    ("places", "falls"),
    [(["left_foreleg", "left_forefoot"], False), (["left_foreleg", "right_hind_foot"], True)],
)
def test_four_legs_can_spare_one(key, places, falls):
    assert ("prone" in lamed(key, *places, body="quadruped").conditions) is falls


def test_a_lost_leg_keeps_them_down_until_its_wound_is_gone(key):
    lost = "amputated" if key == "injury_points" else "dismembered"
    ann = Scene(key).do("add_wound", points=2, location="left_leg")
    assert "prone" in ann.do("add_condition", condition=lost, location="left_leg").conditions
    assert ann.do("heal_fully").conditions == {lost}
