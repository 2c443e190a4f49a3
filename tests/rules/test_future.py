from injuries.rules.dice import ScriptedDice
from injuries.rules.duration import DAY, HOUR, WEEK
from injuries.rules.future import play_forward
from tests.rules.injury_points.patients import patient
from tests.rules.strategies import saved


def test_a_future_ends_when_the_patient_is_whole_and_leaves_the_present_alone():
    barney = patient().hit("5 tox").case
    before = saved(barney)
    later = play_forward(barney, 4 * WEEK, ScriptedDice())
    assert (later.wounds, later.now) == ([], 8 * DAY)
    assert (saved(barney), barney.now) == (before, 0)


def test_a_future_goes_no_further_than_it_is_asked_to():
    later = play_forward(patient().hit("5 tox").case, WEEK + HOUR, ScriptedDice())
    assert (later.wounds[0].points, later.now) == (1, WEEK + HOUR)


def test_care_is_asked_after_each_event_and_at_the_time_that_it_names():
    visits = []

    def care(case):
        visits.append(case.now)
        return None if case.now else HOUR

    play_forward(patient().hit("1 tox").case, WEEK, ScriptedDice(), care)
    assert visits == [0, HOUR, 2 * DAY]


def test_a_future_stops_when_its_work_is_spent():
    barney = patient().hit("5 tox").case
    barney.world.most_work = 2
    later = play_forward(barney, 4 * WEEK, ScriptedDice())
    assert (later.world.spent, later.wounds[0].points) == (True, 3)
