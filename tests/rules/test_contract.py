"""What every ruleset must keep to, whatever happens at the table."""

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from injuries.rules import play, registry
from injuries.rules.clock import Halt, pass_time
from injuries.rules.dice import RandomDice
from injuries.rules.edits import AddCondition, RemoveCondition
from injuries.rules.events import Roll
from injuries.rules.fields import build
from injuries.rules.overview import is_injured, overview
from injuries.rules.rolls import owed
from tests.rules.scene import Scene
from tests.rules.strategies import LENGTHS, cases, copy_of, play_on, saved

pytestmark = pytest.mark.parametrize("key", registry.KEYS)
quick = settings(
    max_examples=settings.default.max_examples if settings.default.max_examples > 100 else 40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def assert_valid(case):
    state, ruleset = case.injuries, case.ruleset
    injuries = [*state.wounds, *state.bruises]
    numbers = [each.number for each in (*injuries, *state.conditions, *state.dues)]
    assert len(set(numbers)) == len(numbers)
    assert all(0 < number <= state.counter for number in numbers)
    assert all(each.points > 0 and each.level in ruleset.levels for each in injuries)
    assert all(each.points >= 0 for each in (state.bloodloss, state.fatigue) if each)
    assert len({bruise.location for bruise in state.bruises}) == len(state.bruises)
    subjects = {None, *(each.number for each in injuries)}
    assert all(each.kind in ruleset.condition_kinds and each.wound in subjects for each in state.conditions)
    assert all(due.event.subject in subjects and due.event.applies(case) for due in state.dues)
    assert not (case.dead and state.dues)


def look_at(case):
    """Everything that a page asks of a patient."""
    ruleset = case.ruleset
    return (
        overview(case),
        [ruleset.describe(case, each) for each in (*case.wounds, *case.injuries.bruises)],
        [ruleset.explain(case, each) for each in case.injuries.conditions],
        [due.event.check(case).working for due in case.injuries.dues if isinstance(due.event, Roll)],
        [(action.offered(case), action.initial(case)) for action in ruleset.action_kinds.values()],
        ruleset.chart(case),
        ruleset.injury_total(case),
        ruleset.stat_notes(case),
    )


def test_a_new_patient_is_unhurt_and_has_nothing_due(key):
    case = Scene(key).case
    assert not is_injured(case)
    assert overview(case).state.key == "unhurt"
    assert case.injuries == case.ruleset.unhurt()


@quick
@given(st.data())
def test_any_run_of_actions_keeps_the_state_valid_and_settled(key, data):
    case = data.draw(cases(key))
    for _ in play_on(data, case):
        assert_valid(case)
        before = saved(case)
        look_at(case)
        play.tidy(case)
        assert saved(case) == before


@quick
@given(st.data(), LENGTHS)
def test_saving_and_loading_changes_nothing(key, data, seconds):
    case = data.draw(cases(key))
    for _ in play_on(data, case):
        assert copy_of(case).injuries == case.injuries
    loaded = copy_of(case)
    for each in (case, loaded):
        each.world.dice = RandomDice(1)
        pass_time(each.world, [each], seconds, halt=Halt.NEVER)
    assert saved(loaded) == saved(case)


@quick
@given(st.data(), st.lists(LENGTHS, min_size=2, max_size=4))
def test_split_time_equals_whole_time(key, data, steps):
    first = data.draw(cases(key))
    second = first.world.admit(first.profile)
    list(play_on(data, first))
    play.settle(second)
    list(play_on(data, second, with_time=False))
    ends = []
    for plan in (steps, [sum(steps)]):
        one = copy_of(first)
        party = [one, one.world.admit(second.profile, copy_of(second).injuries)]
        one.world.dice = RandomDice(1)
        stops = [pass_time(one.world, party, seconds, halt=Halt.NEVER) for seconds in plan]
        ends.append(None if any(stops) else [saved(each) for each in party])
    assert ends[0] == ends[1] or None in ends


@quick
@given(st.data())
def test_no_roll_is_answered_twice(key, data):
    case = data.draw(cases(key))
    seen, gone = set(), set()
    for _ in play_on(data, case):
        waiting = {due.number for due in case.injuries.dues}
        assert not waiting & gone
        gone |= seen - waiting
        seen |= waiting
    for due in owed(case)[:1]:
        play.answer_roll(case, due)
        assert due.number not in {each.number for each in case.injuries.dues}


@quick
@given(st.data(), LENGTHS)
def test_nobody_dies_in_a_step_without_a_halt_for_it_first(key, data, seconds):
    case = data.draw(cases(key))
    list(play_on(data, case, with_time=False))
    play.settle(case, roll=True)
    alive = not case.dead
    pass_time(case.world, [case], seconds)
    assert case.dead != alive


def test_any_condition_can_be_added_and_removed_by_hand(key):
    for kind in registry.ruleset(key).condition_kinds:
        case = Scene(key).case
        case.world.dice = RandomDice(1)
        play.perform(case, AddCondition(kind, "left_arm"))
        added = case.condition(kind)
        assert added, kind
        look_at(case)
        play.perform(case, RemoveCondition(added.number))
        assert not case.has(kind), kind


def test_declarations_have_defaults_that_survive_json(key):
    ruleset = registry.ruleset(key)
    for declaration in (ruleset.stats, ruleset.traits, ruleset.skills, ruleset.settings, ruleset.hit_options):
        assert build(declaration, msgspec.to_builtins(declaration())) == declaration()
