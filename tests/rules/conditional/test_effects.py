import pytest

from tests.rules.conditional.patients import patient, severity, struck, wounded


@pytest.mark.parametrize(
    ("value", "level", "shock", "pain", "rolls"),
    [
        (-6, "scratch", -1, -1, []),
        (-5, "minor", -1, -1, []),
        (-4, "minor", -2, -2, []),
        (-3, "minor", -3, -2, []),
        (-2, "major", -4, -4, ["knockdown"]),
        (-1, "reeling", -4, -6, ["knockdown"]),
        (0, "crippled", -4, None, ["consciousness", "knockdown"]),
        (1, "crippled", -4, None, ["consciousness", "knockdown"]),
        (2, "mortal", -4, None, ["death", "consciousness", "knockdown"]),
        (3, "mortal", -4, None, ["death", "consciousness", "knockdown"]),
    ],
)
def test_each_row(value, level, shock, pain, rolls):
    scene = wounded(value)
    assert (scene.wound.level, scene.owed) == (level, [*rolls, "pain"])
    halved = [None] if value >= -1 else []
    assert scene.roll("pain", 11).penalties == [shock, *halved, pain]


def test_under_a_scratch_is_nothing():
    assert (wounded(-7).wounds, severity(wounded(-7))) == ([], None)


@pytest.mark.parametrize(("value", "conditions"), [(4, {"dead"}), (5, {"dead"}), (6, {"dead", "destroyed"})])
def test_the_worst_rows_kill(value, conditions):
    assert wounded(value).conditions == conditions


def test_a_worse_wound_replaces_the_severity_with_no_roll():
    scene = struck(wounded(-4).pass_all(), 1)
    assert (severity(scene), len(scene.wounds), scene.owed) == (-3, 2, ["pain"])


@pytest.mark.parametrize(("new", "total", "after"), [(-3, 13, -3), (-3, 14, -2), (-5, 15, -3), (-5, 16, -2)])
def test_an_equal_or_milder_wound_may_add_a_step(new, total, after):
    assert severity(struck(wounded(-3).pass_all(), new + 4).roll("accumulation", total)) == after


def test_scratches_never_accumulate():
    assert struck(wounded(-6).pass_all(), -2).owed == ["pain"]


def test_the_added_step_brings_its_effects_once():
    scene = struck(wounded(-1).pass_all().wait(1), -1).roll("accumulation", 17)
    assert (scene.owed, scene.overview.penalty) == (["consciousness", "knockdown", "pain"], -4)
    scene = struck(wounded(-2).pass_all(), 2).roll("accumulation", 17)
    assert scene.owed == ["knockdown", "pain"]


def test_accumulation_can_kill():
    assert struck(wounded(3).pass_all(), -1).roll("accumulation", 17).case.dead


def test_pain_follows_the_overall_severity():
    assert wounded(-3).roll("pain", 10).wait(1).penalties == []
    scene = struck(wounded(-6).roll("pain", 11), 2)
    assert scene.owed == ["knockdown"]
    assert scene.pass_all().wait(1).penalties == [-4]
    assert scene.wait(days=2, dice=[11, 11]).penalties == [-2]
    assert scene.wait(days=5, dice=[11] * 4).conditions == set()


def in_agony(**sheet):
    return wounded(0, **sheet).roll("consciousness", 10).roll("knockdown", 10).roll("pain", 11)


def test_each_day_allows_a_new_roll_against_pain():
    scene = in_agony().wait(days=1, dice=[11]).wait(hours=23)
    assert scene.case.helpless
    assert scene.wait(hours=1, dice=[10]).conditions == set()


@pytest.mark.parametrize(("dice", "conditions"), [([12, 10], set()), ([12, 11], {"pain"}), ([13], {"pain"})])
def test_successful_first_aid_allows_a_new_roll_against_pain(dice, conditions):
    assert in_agony().do("first_aid", skill=12).wait(minutes=10, dice=dice).conditions == conditions


def test_house_rules_slow_the_new_rolls_against_pain_or_end_them():
    assert in_agony(settings={"pain_relief_every": 3 * 86400}).wait(days=3, dice=[10]).conditions == set()
    assert in_agony(settings={"pain_relief": False}).wait(days=13).conditions == {"pain"}


def test_pain_and_shock_settings():
    scene = wounded(-6, settings={"pain_roll": False, "mild_pain": -2, "shock_minus_6": 0})
    assert (scene.owed, scene.penalties) == ([], [-2])


@pytest.mark.parametrize(("value", "target"), [(2, 11), (3, 10)])
def test_the_death_roll(value, target):
    scene = wounded(value, hard_to_kill=1)
    assert scene.target("death") == target
    assert scene.roll("death", target + 1).case.dead


def test_death_rolls_come_after_a_minute_an_hour_and_every_twelve_hours():
    scene = wounded(2).pass_all()
    for seconds in (60, 3600, 43200, 43200):
        scene.wait(seconds - 1).wait(1, dice=[10])
    assert severity(scene) == 2
    assert scene.wait(days=1, halt="emergencies").stop.reason == "may die of a Mortal Wound"


def test_waking():
    scene = wounded(-1).roll("knockdown", 15).pass_all().wait(899)
    assert (scene.conditions, scene.wait(1).conditions) == ({"unconscious"}, set())
    scene = wounded(0, hard_to_subdue=1).roll("consciousness", 12).pass_all().wait(hours=1, dice=[11])
    assert (scene.conditions, scene.wait(hours=1, dice=[10]).conditions) == ({"unconscious"}, set())


def test_an_object_only_accumulates_and_waits_for_repair():
    scene = struck(wounded(0, inanimate=True), 4)
    assert (scene.owed, scene.conditions) == (["accumulation"], set())
    assert severity(scene.pass_all().wait(weeks=50)) == 0


def test_changes_by_hand_move_the_overall_severity_with_no_rolls():
    scene = patient().do("add_wound", points=3).do("add_wound", points=8)
    first, second = (wound.number for wound in scene.wounds)
    assert (severity(scene), scene.owed) == (-1, [])
    assert severity(scene.do("change_injury", wound=second, points=5)) == -2
    assert severity(scene.do("remove_injury", wound=second)) == -3
    assert severity(scene.do("set_severity", severity=1)) == 1
    assert severity(scene.do("remove_injury", wound=first)) is None
    assert scene.do("set_severity", severity=-4).wound.level == "minor"
    assert scene.do("add_wound", points=50).case.dead


def test_somebody_brought_back_by_hand_heals_from_the_worst_living_row():
    scene = wounded(5)
    assert severity(scene.do("remove_condition", condition=scene.case.condition("dead").number)) == 3


def test_somebody_in_agony_stays_down_until_it_eases():
    fighter = wounded(0).roll("consciousness", 10).roll("knockdown", 11).roll("pain", 11)
    assert "was in agony" in fighter.facts
    fighter.wait(hours=1, dice=[10])
    assert "prone" in fighter.conditions
    assert not fighter.offers("get_up")
    assert "prone" not in fighter.do("heal").wait(minutes=1).conditions


def test_a_failed_pain_roll_names_the_pain():
    assert wounded(-3).roll("pain", 11).facts[-1] == "was in moderate pain"


@pytest.mark.parametrize("burst", [(3, 3, 7), (7, 3, 3)])
def test_the_hits_of_a_burst_add_up_on_the_worst_of_them(burst):
    fighter = patient()
    for damage in burst:
        fighter.hit(f"{damage} cr")
    assert severity(fighter.roll("accumulation", 14)) == 0


@pytest.mark.parametrize(
    ("points", "location", "overall", "conditions"),
    [
        (3, "left_arm", -3, set()),
        (7, "left_arm", -2, {"crippled"}),
        (50, "left_hand", -3, {"dismembered"}),
    ],
)
def test_a_limb_wound_by_hand_is_capped_and_maims_as_a_hit_would(points, location, overall, conditions):
    added = patient().do("add_wound", points=points, location=location)
    changed = patient().do("add_wound", points=1, location=location)
    changed.do("change_injury", wound=changed.wound.number, points=points)
    for scene in (added, changed):
        assert (severity(scene), scene.conditions, scene.owed) == (overall, conditions, [])


def test_a_ship_holds_together_or_is_destroyed_and_never_dies():
    # HP 100 is Robustness 10, so WP 12 is a Mortal Wound, and the roll is at plain HT.
    ship = struck(patient(hp=100, body="object"), 12, location="body")
    assert [ship.due(kind).event.title() for kind in ship.owed] == ["Hold together"]
    ship.roll("breakage", 10).wait(minutes=1, dice=[11])
    assert ship.facts[-3:] == ["began to fall apart", "held together", "was destroyed"]


def test_a_damage_roll_left_until_their_turn_stuns_for_that_turn_alone():
    scene = patient().hit("2d-1 cr").begin_turn().roll("damage", 10).roll("knockdown", 11).pass_all()
    assert scene.end_round().owed == ["stun_recovery"]
