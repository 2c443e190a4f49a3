import pytest

from tests.rules.scene import Scene

NOT_RESTING = pytest.mark.parametrize(
    ("key", "action", "busy"),
    [
        ("hit_points", "set_care", {"resting": False}),
        ("conditional", "set_care", {"resting": False}),
        ("semi_cumulative", "set_care", {"rested": False}),
        ("injury_points", "set_activity", {"activity": "light"}),
        ("injury_points", "set_activity", {"activity": "strenuous"}),
    ],
)


@NOT_RESTING
def test_only_rest_restores_fp(key, action, busy):
    ann = Scene(key).do("spend_fatigue", points=6).do(action, **busy)
    assert ann.wait(hours=1).fatigue.lost == 6
    assert any(gauge.text.endswith(", not resting") for gauge in ann.overview.summary.gauges)
    assert ann.do(action).wait(minutes=20).fatigue.lost == 4


@NOT_RESTING
def test_the_unconscious_rest_whatever_they_were_doing(key, action, busy):
    ann = Scene(key).do(action, **busy).do("spend_fatigue", points=6)
    assert ann.do("add_condition", condition="unconscious").case.rest_interval() == 600
