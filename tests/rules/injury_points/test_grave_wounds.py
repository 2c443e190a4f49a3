"""Wounds that kill outright, Critical bloodloss, hopeless treatment, and harm that does not heal."""

import pytest

from injuries.rules.errors import RuleError
from tests.rules.injury_points.patients import burned, in_shock, patient, remove


@pytest.mark.parametrize(
    ("damage", "location", "dead"),
    [
        ("59 burn", "torso", False),
        ("60 burn", "torso", True),
        ("16 pi", "skull", False),
        ("17 pi", "skull", True),
        ("1000 burn", "left_arm", False),
    ],
)
def test_one_wound_of_60_ip_to_head_or_body_kills(damage, location, dead):
    assert patient().hit(damage, location).case.dead == dead


def test_a_house_rule_moves_that_size_or_does_away_with_it():
    assert burned(30, settings={"fatal_wound": 30}).landed.result == "Critical wound, dead"
    assert not burned(1000, settings={"fatal_wound": 0}).case.dead
    with pytest.raises(RuleError, match="must be Critical"):
        patient(settings={"fatal_wound": 9})


def test_the_death_follows_the_size_of_the_wound_when_that_is_changed_by_hand():
    barney = patient().do("add_wound", points=70, location="torso")
    deaths = [
        barney.do("change_injury", wound=barney.wound.number, points=points).case.dead
        for points in (60, 59, 60)
    ]
    assert deaths == [True, False, True]


def bled_critical():
    """At Physical Will 20, less 4 for the level and 4 for the IP above Serious, the roll is at 12."""
    barney = (
        patient(physical_will=20).do("set_bloodloss", points=9).hit("2 pi").wait(minutes=1, dice=[11, 12])
    )
    return remove(barney, "bleeding")


def test_critical_bloodloss_repeats_its_roll_every_ten_turns():
    barney = bled_critical().wait(9).wait(1, dice=[12])
    assert barney.conditions == set()
    assert barney.wait(10, dice=[13]).conditions == {"shock"}


def test_a_critical_success_or_a_bandage_ends_that_roll():
    assert bled_critical().wait(hours=1, dice=[4]).conditions == set()
    assert bled_critical().do("first_aid", skill=12).wait(hours=1, dice=[12] * 6).conditions == set()


def test_acting_with_critical_bloodloss_provokes_it():
    assert bled_critical().do("act").target("shock") == 12


@pytest.mark.parametrize(
    ("treatment", "paused"),
    [
        ({"skill": 1}, False),
        ({"skill": 5}, False),
        ({"skill": 6}, True),
        ({"skill": 12, "modifier": -7}, False),
    ],
)
def test_only_a_treatment_with_some_hope_pauses_the_rolls_of_shock(treatment, paused):
    barney = in_shock().do("treat_shock", **treatment).wait(minutes=9, halt="rolls")
    assert barney.owed == ([] if paused else ["giddiness"])


def lamed(*, broken):
    barney = patient().hit("6 cr", "left_leg", lethality=1, no_bleeding=True)
    return barney.roll("fracture", 11 if broken else 10).pass_all().end_fight().roll("lasting_harm", 18)


def describe(scene, note):
    return scene.do(
        "describe_condition", condition=scene.case.conditions("permanent_injury")[-1].number, note=note
    )


@pytest.mark.parametrize("broken", [False, True])
def test_permanent_harm_keeps_a_limb_crippled_until_the_gm_says_what_it_is(broken):
    barney = lamed(broken=broken).wait(weeks=20)
    assert (barney.wounds, barney.conditions) == ([], {"crippled", "permanent_injury", "prone"})
    assert describe(barney, "A limp").conditions == {"permanent_injury"}
    assert "regained the use of the left leg" not in barney.facts


def test_harm_that_is_described_early_still_waits_for_the_wound():
    barney = describe(lamed(broken=False), "A limp")
    assert "crippled" in barney.wait(days=16).conditions
    assert barney.wait(days=1).conditions == {"permanent_injury"}


def test_later_harm_to_the_same_limb_needs_describing_too():
    barney = describe(lamed(broken=False), "A limp").wait(weeks=4)
    barney.hit("6 burn", "left_leg").pass_all().end_fight().roll("lasting_harm", 11).wait(weeks=4)
    assert [each.value for each in barney.case.conditions("permanent_injury")] == [20, 5]
    assert "crippled" in barney.conditions


def test_a_limb_works_again_if_the_gm_removes_its_permanent_harm():
    assert remove(lamed(broken=False).wait(weeks=4), "permanent_injury").conditions == set()
