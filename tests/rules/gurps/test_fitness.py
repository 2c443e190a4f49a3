import pytest

from tests.rules.scene import Scene

pytestmark = pytest.mark.parametrize("key", ["hit_points", "injury_points", "semi_cumulative", "conditional"])


@pytest.mark.parametrize(
    ("fit", "target"), [(False, 10), (True, 11), ("very_fit", 12), ("unfit", 9), ("very_unfit", 8)]
)
def test_fitness_counts_on_ht_rolls(key, fit, target):
    ann = Scene(key, fit=fit).do("add_condition", condition="stunned").wait(1, halt="rolls")
    assert ann.target("stun_recovery") == target


@pytest.mark.parametrize(
    ("fit", "lost", "later"),
    [(False, 4, 2), (True, 4, 0), ("very_fit", 2, 0), ("unfit", 8, 6), ("very_unfit", 8, 7)],
)
def test_fitness_changes_what_exertion_costs_and_what_rest_restores(key, fit, lost, later):
    ann = Scene(key, fit=fit, fp=30).do("spend_fatigue", points=4)
    assert ann.case.fp_lost == lost
    assert ann.wait(minutes=20).case.fp_lost == later


def test_the_very_fit_lose_every_second_point(key):
    ann = Scene(key, fit="very_fit")
    assert [ann.do("spend_fatigue").case.fp_lost for _ in range(3)] == [0, 1, 1]
    assert "spent 0.5 FP in place of 1, being Very Fit" in ann.facts
    assert ann.wait(minutes=10).do("spend_fatigue").case.fp_lost == 0


@pytest.mark.parametrize("fit", ["very_fit", "very_unfit"])
def test_fitness_has_no_bearing_on_spells(key, fit):
    ann = Scene(key, fit=fit).do("spend_fatigue", points=4, spell=True)
    assert ann.case.fp_lost == 4
    assert ann.wait(minutes=20).case.fp_lost == 2


def test_exertion_is_rested_off_before_spells(key):
    ann = Scene(key, fit=True).do("spend_fatigue", points=2, spell=True).do("spend_fatigue", points=2)
    assert [ann.wait(minutes=10).case.fp_lost for _ in range(3)] == [2, 1, 0]
