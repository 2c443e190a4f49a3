import pytest

from injuries.rules.duration import DAY, HOUR
from injuries.rules.errors import RuleError
from injuries.rules.play import thaw
from tests.rules.conditional.patients import patient, severity, struck, wounded

HOURS = {3: 49 * 24, 2: 35 * 24, 1: 21 * 24, 0: 14 * 24, -1: 240, -2: 168, -3: 120, -4: 48, -5: 36, -6: 24}


def test_severity_is_the_mildest_row_whose_days_cover_what_is_left():
    scene = patient().do("set_severity", severity=3)
    for value, hours in HOURS.items():
        assert (severity(scene), scene.wound.detail.severity) == (value, value)
        assert severity(scene.wait(-1, hours=hours - HOURS.get(value - 1, 0))) == value
        scene.wait(1)
    assert (severity(scene), scene.wounds, scene.dues) == (None, [], [])


@pytest.mark.parametrize(("potential", "total", "days"), [(2, 10, 8), (0, 10, 7), (0, 17, 11)])
def test_a_wound_that_reaches_or_raises_the_severity_resets_the_days(potential, total, days):
    scene = struck(wounded(-2).pass_all().wait(days=1), potential).roll("accumulation", total)
    assert scene.track.healed_at == days * DAY


@pytest.mark.parametrize(("potential", "days"), [(2, 14), (3, 21)])
def test_a_crippled_part_takes_the_days_of_its_own_severity(potential, days):
    scene = struck(patient(), potential, "cr", "left_arm").pass_all().wait(-1, days=days)
    assert (scene.conditions, severity(scene)) == ({"crippled"}, None)
    assert scene.wait(1).conditions == set()


def test_a_mortal_wound_heals_only_once_surgery_has_stabilized_it():
    scene = wounded(3).pass_all().do("surgery", healer=patient(surgery=14)).wait(hours=1, dice=[9, 12])
    assert (scene.track.healed_at, scene.offers("first_aid")) == (None, False)
    scene.do("surgery", skill=14).wait(hours=1, dice=[9, 11])
    assert (scene.conditions, scene.track.healed_at) == (set(), 2 * HOUR + 49 * DAY)


def test_a_new_mortal_wound_undoes_the_surgery():
    scene = patient().do("set_severity", severity=3)
    assert "death" not in struck(scene, 5).owed
    assert "death" in struck(scene.pass_all(), 6).owed


def test_first_aid_takes_a_day_off_once_for_each_reset():
    scene = wounded(-4).pass_all().do("first_aid", skill=12).wait(minutes=10, dice=[13])
    assert severity(scene) == -4
    scene.do("first_aid", skill=12).wait(minutes=10, dice=[12])
    assert (severity(scene), scene.track.healed_at, scene.offers("first_aid")) == (-6, DAY, False)
    assert struck(scene, 0).offers("first_aid")


@pytest.mark.parametrize(("points", "after"), [(1, -2), (6, -2), (7, None)])
def test_magic_lowers_a_step_or_clears_what_it_could_have_caused(points, after):
    scene = wounded(-1).pass_all().do("heal", points=points)
    assert (severity(scene), scene.track.healed_at) == (after, after and 7 * DAY)


def test_magic_that_lowers_a_mortal_wound_ends_the_death_rolls():
    scene = wounded(2).pass_all().do("heal", points=1).wait(days=1)
    assert (severity(scene), scene.conditions) == (1, set())


def test_healing_times_are_settings_and_must_rise():
    assert severity(wounded(-6, settings={"healing_minus_6": HOUR}).pass_all().wait(hours=1)) is None
    with pytest.raises(RuleError, match="Severity -5 must take longer"):
        patient(settings={"healing_minus_6": 2 * DAY})


def test_time_spent_archived_does_not_heal():
    scene = wounded(-2).pass_all()
    scene.world.now += 30 * DAY
    thaw(scene.case, 30 * DAY)
    assert severity(scene.wait(days=2)) == -3


def test_an_object_regains_a_crippled_part_when_it_is_fully_repaired():
    crane = patient(inanimate=True).hit("5 cr", "left_arm")
    assert crane.do("heal", points=1).conditions == {"crippled"}
    assert crane.do("heal", points=5).conditions == set()


def test_a_crippled_part_still_recovers_for_somebody_brought_back_from_death():
    fighter = patient().hit("5 cr", "left_arm").pass_all().do("add_condition", condition="dead")
    fighter.do("remove_condition", condition=fighter.case.condition("dead").number)
    assert "crippled" in fighter.wait(14 * DAY - 1).conditions
    assert "crippled" not in fighter.wait(1).conditions


@pytest.mark.parametrize(("points", "verdict"), [(8, "too little"), (9, "enough")])
def test_magic_says_whether_it_was_enough(points, verdict):
    facts = wounded(0).do("heal", points=points).case.log.facts
    [fact] = [each for each in facts if "of healing" in each.text]
    assert fact.working[-1] == f"{verdict} to clear severity 0"


def test_nobody_is_called_fully_healed_with_a_part_still_crippled():
    # Severity -2 takes 7 days, and the arm's own severity of 0 takes 14.
    fighter = patient().hit("5 cr", "left_arm").pass_all().wait(days=7)
    assert "was healed of all but the crippled left arm" in fighter.facts
    assert "was fully healed" in patient().hit("5 cr").pass_all().wait(days=7).facts
    assert "was fully repaired" in patient(inanimate=True).hit("5 cr", "left_arm").do("heal", points=5).facts
