import pytest

from tests.rules.injury_points.patients import burned, in_shock, patient


def effects(scene):
    return [(each.value, each.effect) for each in scene.overview.summary.penalties]


@pytest.mark.parametrize(
    ("points", "usual", "tough"), [(1, 0, 0), (2, -1, 0), (4, -2, -1), (6, -3, -1), (10, -4, -2)]
)
def test_wounds_bruises_and_bloodloss_have_the_same_penalties(points, usual, tough):
    for trait, penalty in ((False, usual), (True, tough)):
        assert burned(points, high_pain_threshold=trait).overview.penalty == penalty
        for edit in ("add_bruise", "set_bloodloss"):
            assert patient(high_pain_threshold=trait).do(edit, points=points).overview.penalty == penalty
    assert patient(high_pain_threshold=True).do("spend_fatigue", points=points).overview.penalty == usual


def test_only_the_worst_counts():
    assert burned(6).hit("4 burn", "neck").do("spend_fatigue", points=2).penalties == [-3]


def test_the_head_and_critical_wounds_also_touch_the_mind():
    everything = "to Move, all skills and active attribute rolls"
    assert effects(burned(4, "face")) == [(-2, everything)]
    assert effects(burned(10)) == [(-4, everything)]
    assert effects(burned(6).hit("2 burn", "face")) == [
        (-3, "to Move, DX and physical skills"),
        (-1, "to mental attributes and skills"),
    ]


@pytest.mark.parametrize(("points", "usual", "tough"), [(1, -1, []), (2, -3, [-1]), (4, -5, [-2])])
def test_a_limbs_penalty_is_its_own(points, usual, tough):
    barney = burned(points, "left_arm")
    assert (effects(barney), barney.overview.penalty) == ([(usual, "to use the left arm")], 0)
    assert burned(points, "left_arm", high_pain_threshold=True).penalties == tough


def test_a_joint_counts_with_its_limb():
    assert effects(burned(1, "left_arm").hit("2 burn", "left_elbow")) == [(-3, "to use the left arm")]
    assert effects(burned(4, "left_knee")) == [(None, "Cannot use the left leg")]
    assert effects(burned(4, "left_hand")) == [(None, "Cannot use the left hand")]


def test_a_serious_bruise_does_not_cripple():
    barney = patient().hit("6 cr", "left_leg", lethality=5)
    assert (barney.penalties, barney.conditions) == ([-5], set())


def test_shock_adds_to_the_wound_once_the_adrenaline_is_gone():
    barney = in_shock()
    assert (barney.penalties, barney.overview.penalty) == ([-3, -2], -3)
    assert barney.end_fight().overview.penalty == -7


def test_fatigue_is_one_total_measured_against_fp_and_rests_away():
    barney = patient(fp=20).do("spend_fatigue", points=5).do("spend_fatigue", points=3)
    assert (barney.fatigue.points, barney.fatigue.level, barney.owed) == (4, "medium", [])
    assert barney.wait(minutes=79).fatigue.lost == 1
    assert barney.wait(minutes=1).fatigue is None


def test_bloodloss_heads_the_board_when_it_is_the_worst_injury():
    assert burned(2).do("set_bloodloss", points=7).overview.headline == "Serious bloodloss"
