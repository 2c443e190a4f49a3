import pytest

from tests.rules.scene import Scene

pytestmark = pytest.mark.parametrize("key", ["hit_points", "conditional"])


@pytest.mark.parametrize(("fit", "regained"), [(False, 2), (True, 4)])
def test_rest_restores_a_point_in_ten_minutes_or_five(key, fit, regained):
    assert Scene(key, fit=fit).do("spend_fatigue", points=6).wait(minutes=20).fatigue.lost == 6 - regained


def test_regaining_stops_at_full_fp(key):
    assert Scene(key).do("spend_fatigue", points=2).do("regain_fatigue", points=5).fatigue is None


@pytest.mark.parametrize(("fp", "spent"), [(9, 7), (10, 7), (12, 9)])
def test_under_a_third_halves_move_dodge_and_strength(key, fp, spent):
    scene = Scene(key, fp=fp).do("spend_fatigue", points=spent - 1)
    assert scene.penalties == []
    [penalty] = scene.do("spend_fatigue").overview.summary.penalties
    assert penalty.effect == "Move, Dodge and ST halved (Move 3, Dodge 4)"


def test_only_fp_lost_past_zero_injure(key):
    scene = Scene(key).do("spend_fatigue", points=10)
    assert scene.wounds == []
    assert scene.do("spend_fatigue", points=2).wound.points == 2


def test_at_minus_fp_they_collapse_until_fp_are_positive(key):
    scene = Scene(key, fp=2).do("spend_fatigue", points=3).pass_all()
    assert "unconscious" not in scene.conditions
    scene.do("spend_fatigue", points=2).pass_all()
    assert (scene.fatigue.lost, sum(wound.points for wound in scene.wounds)) == (4, 3)
    assert "unconscious" in scene.wait(minutes=29).conditions
    assert "unconscious" not in scene.wait(minutes=1).conditions
