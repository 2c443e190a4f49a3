"""Changes by hand, in scenes. Unless a test says otherwise, HP and HT are 10."""

import pytest

from injuries.rules import registry
from tests.rules.conditional.patients import ROLLED, severity
from tests.rules.injury_points import patients as ip
from tests.rules.scene import Scene


def change(scene, points, index=-1):
    return scene.do("change_injury", wound=scene.wounds[index].number, points=points)


def remove(scene, index=-1):
    return scene.do("remove_injury", wound=scene.wounds[index].number)


def without_origins(scene):
    """As a sheet that was saved with none."""
    scene.track.origins, scene.track.spills = [], []
    return scene


def conditional(**sheet):
    return Scene("conditional", settings=ROLLED, **sheet)


def crippled_for_months():
    scene = Scene("hit_points").hit("6 cr", "left_arm").pass_all()
    return scene.end_fight().roll("crippling", 12, dice=[3])


@pytest.fixture(params=[lambda scene: scene, without_origins], ids=["traced", "untraced"])
def saved(request):
    return request.param


# Death


@pytest.mark.parametrize("key", ["hit_points", "semi_cumulative", "conditional", "endless_horizons"])
def test_somebody_killed_by_a_slip_of_the_finger_lives_once_it_is_corrected(key, saved):
    scene = saved(Scene(key).hit("222 cr"))
    assert scene.case.dead
    assert not change(scene, 2).conditions & {"dead", "destroyed", "mortally_wounded"}
    assert "was not dead after all" in scene.facts


def test_a_beheading_goes_once_the_wound_is_less_than_critical(saved):
    scene = saved(ip.patient().hit("8 cut", "neck").roll("decapitation", 17))
    assert change(scene, 10).case.dead
    assert not change(scene, 9).case.dead


def test_a_death_stands_while_hp_are_at_the_multiple_whose_roll_failed():
    scene = Scene("hit_points").hit("35 cr").roll("death", 10).roll("death", 15)
    assert change(scene, 30).case.dead
    assert not change(scene, 29).case.dead


def test_a_death_that_two_wounds_added_up_to_goes_with_either(saved):
    scene = saved(Scene("hit_points").hit("12 cr").pass_all().hit("9 cr").roll("death", 15))
    assert not remove(scene, 0).case.dead


def test_tidying_a_scratch_off_a_corpse_revives_nobody(saved):
    assert remove(saved(Scene("hit_points").hit("1 cr").hit("90 cr")), 0).case.dead


def test_a_death_from_cardiac_arrest_goes_with_the_wound_that_led_to_it():
    scene = ip.burned(7, "face").pass_all().hit("6 burn").roll("internal_bleeding", 3).roll("shock", 18)
    assert scene.roll("cardiac_arrest", 11).wait(minutes=4).case.dead
    assert remove(scene).conditions == set()


def test_bringing_somebody_back_brings_their_body_back():
    scene = Scene("semi_cumulative").hit("222 cr")
    assert not ip.remove(scene, "dead").conditions & {"dead", "destroyed"}


# Rolls, owed and made


def test_a_massive_wound_corrected_to_a_minor_one_owes_nothing_and_heals(saved):
    scene = saved(Scene("semi_cumulative").hit("22 cr"))
    assert "breaking" in scene.owed
    assert change(scene, 2).owed == []
    assert (scene.conditions, scene.penalties[0]) == ({"shock"}, -2)
    assert scene.wait(hours=12).conditions == set()


def test_breaking_goes_with_its_hemorrhage_and_the_blood_that_it_cost():
    scene = Scene("semi_cumulative").hit("22 cr").roll("breaking", 14).pass_all().wait(4)
    assert scene.bloodloss.points == 8
    assert (change(scene, 2).conditions, scene.bloodloss) == (set(), None)


def test_somebody_who_bled_to_death_from_a_mistake_lives_and_heals():
    scene = Scene("semi_cumulative").hit("22 cr").roll("breaking", 14).pass_all().wait(10, dice=[16])
    assert "died of blood loss" in scene.facts
    assert (change(scene, 2).wait(hours=12).conditions, scene.bloodloss) == (set(), None)


def test_nobody_keeps_still_for_lack_of_blood_that_they_never_lost():
    scene = Scene("hit_points", settings={"bleeding": True}).do("lose_hp", points=9).hit("1 pi")
    scene.do("keep_still").wait(minutes=1, dice=[11])
    assert (remove(scene).conditions, scene.bloodloss) == (set(), None)


def test_blood_that_another_wound_cost_stays_lost():
    scene = Scene("semi_cumulative", hemophilia=True).hit("10 cr").pass_all().wait(minutes=2)
    scene.hit("22 cr").roll("breaking", 14).pass_all().wait(3)
    assert (scene.bloodloss.points, remove(scene).bloodloss.points) == (7, 1)


def test_an_owed_roll_follows_the_corrected_size():
    assert change(Scene("semi_cumulative").hit("40 cr"), 20).target("breaking") == 10
    assert change(Scene("semi_cumulative").hit("20 cr"), 40).target("breaking") == 6
    assert change(Scene("hit_points").hit("6 cr", "face"), 2).target("knockdown") == 10
    assert change(Scene("endless_horizons").hit("12 cr"), 8).target("wound") == 4


def test_a_failed_roll_stands_only_if_the_corrected_wound_calls_for_it(saved):
    scene = saved(Scene("hit_points").hit("9 cr").roll("knockdown", 12))
    assert change(scene, 6).conditions == {"shock", "stunned", "prone"}
    assert change(scene, 5).conditions == {"shock"}


def test_a_knockout_goes_with_its_own_wound_and_not_with_an_older_one():
    def knocked_out():
        return Scene("hit_points", hp=14).hit("8 cr").pass_all().hit("8 cr").roll("knockdown", 16)

    assert "unconscious" in remove(knocked_out(), 0).conditions
    assert "unconscious" not in remove(knocked_out(), 1).conditions


def test_shock_is_what_the_remaining_wounds_give():
    scene = Scene("hit_points").hit("1 cr").hit("5 cr")
    assert (change(scene, 2).penalties, remove(scene).penalties) == ([-3], [-1])


# Limbs


def test_a_limb_crippled_for_months_works_once_the_wound_is_corrected(saved):
    scene = change(saved(crippled_for_months()), 5)
    assert not scene.case.has("crippled")
    assert "mends" not in [due.event.key() for due in scene.dues]


def test_a_limb_works_even_if_the_wound_was_bandaged_before_it_was_corrected():
    scene = crippled_for_months().do("regain_hp", points=1)
    assert not change(scene, 2).case.has("crippled")


def test_lasting_crippling_outlasts_healing_and_the_correction_of_another_wound():
    scene = crippled_for_months().do("heal", points=6).hit("6 cr", "left_arm")
    assert remove(scene).end_fight().owed == []
    assert scene.wait(days=89).conditions == {"crippled"}
    assert scene.wait(days=1).conditions == set()


@pytest.mark.parametrize("key", ["hit_points", "conditional"])
def test_a_limb_stays_crippled_until_the_last_wound_that_cripples_it_is_gone(key, saved):
    scene = saved(Scene(key).hit("7 cr", "left_arm").hit("7 cr", "left_arm"))
    assert remove(scene, 0).case.has("crippled")
    assert not remove(scene).case.has("crippled")


def test_a_lost_limb_is_only_crippled_and_then_whole_as_its_wound_shrinks(saved):
    scene = saved(Scene("semi_cumulative").hit("20 cr", "left_arm"))
    assert scene.case.has("dismembered")
    assert change(scene, 10).conditions & {"dismembered", "crippled"} == {"crippled"}
    assert not change(scene, 2).case.has("dismembered", "crippled")


def test_a_conditional_limb_works_once_its_wound_is_shrunk(saved):
    scene = saved(conditional().hit("7 cr", "left_arm"))
    assert scene.case.has("crippled")
    assert not change(scene, 1).case.has("crippled")


def test_an_older_crippling_is_still_there_when_the_loss_of_the_limb_is_withdrawn():
    scene = Scene("hit_points").hit("6 cr", "left_arm").hit("30 cr", "left_arm")
    assert remove(scene).conditions & {"dismembered", "crippled"} == {"crippled"}


def test_a_crippled_hand_comes_back_with_its_arm():
    scene = Scene("hit_points").hit("4 cr", "left_hand").hit("30 cr", "left_arm")
    assert remove(scene).case.condition("crippled").location == "left_hand"


def test_a_wound_enlarged_by_hand_cripples():
    assert change(Scene("hit_points").hit("2 cr", "left_arm"), 6).case.has("crippled")


def test_a_fracture_goes_with_its_splint_and_its_bleeding(saved):
    scene = saved(ip.broken(11)).do("add_condition", condition="splinted", location="left_arm")
    assert (change(scene, 5).conditions, scene.owed) == (set(), [])


def test_a_bone_that_an_older_wound_broke_stays_broken():
    scene = ip.broken(11).pass_all().hit("6 cr", "left_arm", lethality=1).roll("fracture", 11)
    assert remove(scene).case.condition("fracture").wound == scene.wound.number


# Totals and states


def test_the_overall_severity_loses_the_step_that_a_removed_wound_added():
    scene = conditional().hit("5 cr").pass_all().hit("3 cr").roll("accumulation", 17)
    assert (severity(scene), severity(remove(scene))) == (-1, -2)


def test_the_overall_severity_keeps_the_steps_that_other_wounds_added():
    scene = conditional().hit("5 cr").pass_all().hit("3 cr").roll("accumulation", 17).hit("15 cr")
    assert severity(remove(scene)) == -1


def test_a_removed_wound_does_not_start_the_days_of_healing_over():
    scene = conditional().hit("5 cr").pass_all().wait(days=1)
    healed_at = scene.track.healed_at
    assert remove(scene.hit("15 cr")).track.healed_at == healed_at


def test_a_patient_goes_back_to_the_shock_that_a_removed_wound_found_them_in():
    scene = ip.in_shock().hit("9 burn").roll("internal_bleeding", 3).roll("shock", 18)
    assert (remove(scene).conditions, scene.owed) == ({"shock"}, [])


def test_a_stable_patient_is_stable_again_without_the_wound_that_upset_them():
    scene = ip.burned(6).pass_all().do("add_condition", condition="unconscious").roll("waking", 10)
    assert scene.hit("1 burn").owed == ["cardiac_arrest"]
    assert (remove(scene).conditions, scene.owed) == ({"unconscious", "stable"}, ["waking"])


def test_wound_points_shrink_with_the_damage_and_take_a_wounding_effect_along():
    scene = Scene("endless_horizons", settings={"wounding_effects": True}).hit("9 cr").roll("wound", 3)
    scene.roll("wounding_effect", 8)
    assert [(each.points, each.detail.wound_points) for each in scene.wounds] == [(18, 6), (3, 0)]
    assert (change(scene, 10, 0).wound.points, scene.wound.detail.wound_points, scene.owed) == (10, 2, [])


def test_correcting_fatigue_takes_along_the_death_that_it_caused():
    scene = Scene("semi_cumulative").do("spend_fatigue", points=20).roll("collapse", 16)
    assert scene.case.dead
    assert not scene.do("set_fatigue", points=2).case.dead


# Help that stays true


def advice(scene, kind):
    return scene.case.ruleset.advise(scene.case, scene.case.condition(kind))


def test_nobody_is_told_to_treat_shock_that_is_stable():
    scene = ip.in_shock()
    assert advice(scene, "shock") == "Treat it before it deepens."
    scene.do("add_condition", condition="stable")
    assert advice(scene, "shock") == "Wears off in time, now that they are stable."


@pytest.mark.parametrize("key", registry.KEYS)
def test_the_conditions_of_the_dead_give_no_advice(key):
    scene = Scene(key).do("add_condition", condition="unconscious")
    assert advice(scene, "unconscious")
    assert advice(scene.do("add_condition", condition="dead"), "unconscious") == ""
