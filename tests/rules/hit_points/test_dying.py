import pytest

from tests.rules.hit_points.patients import hp, hurt, patient


def fighting_at(left, **sheet):
    return hurt(9 - left, **sheet).hit("1 cr")


def mortally_wounded(left=-10):
    return fighting_at(left).roll("death", 11)


def out_cold(left):
    return hurt(10 - left).do("set_care", resting=False).do("add_condition", condition="unconscious")


@pytest.mark.parametrize(("left", "target"), [(0, 10), (-9, 10), (-10, 9), (-19, 9), (-20, 8), (-49, 6)])
def test_staying_conscious_is_rolled_on_their_own_turn(left, target):
    scene = fighting_at(left).pass_all()
    assert scene.begin_turn().target("consciousness") == target


def test_the_roll_repeats_each_turn_until_it_fails():
    assert fighting_at(1).begin_turn().owed == []
    scene = fighting_at(0, hard_to_subdue=2).begin_turn().roll("consciousness", 12).end_round()
    assert scene.owed == []
    assert scene.begin_turn().roll("consciousness", 13).conditions == {"unconscious"}


def test_keeping_still_spares_the_roll_until_they_act_or_are_hit():
    scene = fighting_at(0).do("keep_still").wait(hours=1)
    assert scene.do("act_again").owed == ["consciousness"]
    assert scene.pass_all().end_fight().wait(hours=1).hit("1 cr").begin_turn().owed == ["consciousness"]


@pytest.mark.parametrize("most", [10, 11])
def test_a_death_roll_for_each_multiple_crossed(most):
    for left, rolls in ((1 - most, 0), (-most, 1), (1 - 2 * most, 1), (-2 * most, 2), (1 - 5 * most, 4)):
        assert patient(hp=most).hit(f"{most - left} cr").owed.count("death") == rolls
    assert "destroyed" not in patient(hp=most).hit(f"{11 * most - 1} cr").conditions
    assert patient(hp=most).hit(f"{6 * most} cr").conditions == {"dead"}
    assert patient(hp=most).hit(f"{11 * most} cr").conditions == {"dead", "destroyed"}


def test_a_multiple_is_rolled_for_only_once():
    assert fighting_at(-10).roll("death", 10).hit("1 cr").owed == []


@pytest.mark.parametrize(
    ("total", "state"),
    [(10, "wounded"), (11, "down"), (12, "down"), (13, "dying"), (14, "dying"), (15, "dead")],
)
def test_death_roll_outcomes(total, state):
    assert fighting_at(-10, hard_to_kill=2).roll("death", total).overview.state.key == state


def test_the_unnatural_die_without_a_roll():
    assert not fighting_at(-9, fragile=True).case.dead
    assert fighting_at(-10, fragile=True).case.dead


@pytest.mark.parametrize(("dice", "state"), [([4, 10], "down"), ([10], "dying"), ([11], "dead")])
def test_a_mortal_wound_rolls_every_half_hour(dice, state):
    scene = mortally_wounded().wait(minutes=59, dice=[10]).wait(minutes=1, dice=dice)
    assert scene.overview.state.key == state


def test_the_clock_halts_before_a_mortal_wound_can_kill():
    scene = mortally_wounded().wait(days=1, halt="emergencies")
    assert (scene.stop.reason, scene.world.now) == ("may die of a mortal wound", 1800)


@pytest.mark.parametrize(("left", "target"), [(-29, 14), (-30, 12), (-39, 12), (-40, 10)])
def test_surgery_is_harder_far_below_zero_and_on_a_retry(left, target):
    scene = hurt(10 - left).do("add_condition", condition="mortally_wounded")
    scene.do("surgery", skill=14).wait(hours=1, dice=[9, target + 1, 9])
    scene.do("surgery", skill=14).wait(hours=1, dice=[9, target - 2, 10])
    assert [roll.target for roll in scene.case.log.rolls if roll.kind == "surgery"] == [target, target - 2]
    assert scene.conditions == {"keeping_still"}


def test_healing_above_minus_hp_ends_a_mortal_wound():
    scene = mortally_wounded(-20).do("heal", points=10)
    assert "mortally_wounded" in scene.conditions
    assert "mortally_wounded" not in scene.do("heal", points=1).conditions


def test_waking_takes_fifteen_minutes_with_hp_left():
    scene = out_cold(1).wait(899)
    assert scene.conditions == {"unconscious"}
    assert scene.wait(1).conditions == set()


@pytest.mark.parametrize("left", [0, -9])
def test_waking_is_an_hourly_roll_above_minus_hp(left):
    scene = out_cold(left).wait(hours=1, dice=[11])
    assert scene.conditions == {"unconscious"}
    assert scene.wait(hours=5, dice=[10]).conditions == set()


def test_below_that_there_is_one_roll_after_twelve_hours():
    assert out_cold(-10).wait(hours=12, dice=[10]).conditions == set()
    scene = out_cold(-10).wait(hours=24, dice=[11, 10])
    assert scene.conditions == {"unconscious", "coma"}
    assert scene.wait(hours=12, dice=[11]).case.dead


def test_after_surgery_the_coma_patient_sleeps_until_healed_above_minus_hp():
    scene = out_cold(-10).wait(hours=12, dice=[11]).do("surgery", skill=12).wait(weeks=1, dice=[12])
    assert scene.conditions == {"unconscious"}
    scene.do("heal", points=1).wait(hours=1, dice=[10])
    assert (scene.conditions, hp(scene)) == (set(), -9)


def test_the_mortally_wounded_do_not_get_up():
    fighter = patient().hit("20 cr").roll("death", 11).roll("knockdown", 11).wait(minutes=5, dice=[10])
    assert fighter.conditions == {"mortally_wounded", "prone"}
    assert not fighter.offers("get_up")


def test_any_further_failure_kills_the_mortally_wounded():
    fighter = patient().hit("30 cr").roll("death", 11).roll("death", 12)
    assert fighter.facts[-2:] == ["was mortally wounded", "died of their injuries"]


def test_removing_the_wound_by_hand_ends_what_came_of_it():
    fighter = patient(settings={"bleeding": True}).hit("20 pi").roll("death", 11).pass_all().end_fight()
    assert fighter.conditions == {"mortally_wounded", "bleeding", "keeping_still", "shock"}
    assert fighter.do("remove_injury", wound=fighter.wound.number).conditions == set()


@pytest.mark.parametrize(("points", "mortal"), [(20, True), (19, False)])
def test_shrinking_a_wound_by_hand_ends_a_mortal_wound_as_healing_would(points, mortal):
    fighter = patient().hit("25 cr").roll("death", 11).pass_all()
    fighter.do("change_injury", wound=fighter.wound.number, points=points)
    assert ("mortally_wounded" in fighter.conditions) is mortal


def test_the_warning_of_certain_death_allows_for_fragile():
    assert hurt(19, fragile=True).overview.summary.warnings == []
    assert hurt(20, fragile=True).overview.summary.warnings == ["At -1×HP or less, which is certain death."]


@pytest.mark.parametrize(("resting", "owed"), [(True, []), (False, ["consciousness"])])
def test_being_set_to_rest_stops_the_rolls_to_stay_conscious(resting, owed):
    assert patient().hit("10 cr").pass_all().do("set_care", resting=resting).begin_turn().owed == owed


def test_somebody_keeping_still_is_told_how_to_act_again():
    penalty = patient().hit("10 cr").pass_all().end_fight().overview.summary.penalties[-1]
    assert penalty.cause == "Keeping still"
    assert "Act again" in penalty.effect
