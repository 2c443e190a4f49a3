"""What every ruleset must keep to, whatever happens at the table."""

from contextlib import contextmanager

import msgspec
import pytest
from hypothesis import HealthCheck, assume, given, reject, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from injuries.rules import play, registry, settling
from injuries.rules.clock import MOST_EVENTS, Halt, pass_time
from injuries.rules.damage import Amount
from injuries.rules.dice import RandomDice
from injuries.rules.edits import AddCondition, ChangeInjury, RemoveCondition, RemoveInjury
from injuries.rules.errors import RuleError
from injuries.rules.events import Roll
from injuries.rules.fields import build, fields_of
from injuries.rules.invariants import check_state, read_everything
from injuries.rules.overview import is_injured, overview
from injuries.rules.rolls import Answer, Ruling, owed
from tests.rules.scene import Scene
from tests.rules.strategies import LENGTHS, cases, copy_of, play_on, saved, suffer, wounding_hits

pytestmark = pytest.mark.parametrize("key", registry.KEYS)
quick = settings(
    max_examples=settings.default.max_examples if settings.default.max_examples > 100 else 40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def assert_valid(case):
    check_state(case)
    assert all(due.event.applies(case) for due in case.injuries.dues)
    assert not (case.dead and case.injuries.dues)


def look_at(case):
    """Everything that a page asks of a patient."""
    actions = case.ruleset.action_kinds.values()
    return read_everything(case), [(action.offered(case), action.initial(case)) for action in actions]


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
        settling.tidy(case)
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


def go_on_until(party, end, halt):
    """As a GM who taps Go on at every halt. A week of cycles by the second would take too long."""
    world = party[0].world
    while pass_time(world, party, end - world.now, halt=halt):
        assume(world.work < MOST_EVENTS)


@quick
@given(st.data(), st.lists(LENGTHS, min_size=2, max_size=4), st.sampled_from([Halt.NEVER, Halt.EMERGENCIES]))
def test_split_time_equals_whole_time(key, data, steps, halt):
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
        for seconds in plan:
            go_on_until(party, one.now + seconds, halt)
        ends.append((one.now, [saved(each) for each in party]))
    assert ends[0] == ends[1]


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


@contextmanager
def allowed():
    """Pass over an example that the rules refuse."""
    try:
        yield
    except RuleError:
        reject()


def land(case, hit):
    """Apply a hit, and give the numbers of the wounds and bruises that it adds."""
    last = case.injuries.counter
    with allowed():
        play.apply_hit(case, hit)
    added = [each.number for each in case.injuries_on_sheet if each.number > last]
    assume(added)
    return added


def marks(case):
    """The conditions and rolls on a sheet, without their numbers, degrees and times."""
    state = case.injuries
    rolls = {due.event.key() for due in state.dues if isinstance(due.event, Roll)}
    return rolls | {(each.kind, each.location) for each in state.conditions}


def out_of_reach(case, wanted):
    """Those of these marks that no fall of the dice leaves, before any time passes."""
    wanted, seen, waiting = wanted - marks(case), set(), [case]
    while waiting and wanted:
        case = waiting.pop()
        ended = copy_of(case)
        play.end_fight(ended)
        following = [ended]
        for due in owed(case)[:1]:
            check = due.event.check(case)
            answers = [Answer(choice=each) for each in check.choices]
            answers = answers or [Answer(total=total) for total in check.totals[::-1]]
            rulings = [Answer(ruling=each) for each in Ruling if check.passes_or_fails]
            for answer in answers + rulings:
                following.append(branch := copy_of(case))
                play.answer_roll(branch, owed(branch)[0], answer)
        for branch in following:
            degrees = {(each.kind, each.value) for each in branch.injuries.conditions}
            sizes = {len(owed(branch)), ("wound points", getattr(branch, "wound_points", 0))}
            if (sheet := frozenset(marks(branch) | degrees | sizes)) not in seen:
                seen.add(sheet)
                waiting.append(branch)
                wanted -= sheet
    return wanted


@quick
@given(st.data())
def test_a_hit_that_is_removed_by_hand_never_happened(key, data):
    case = data.draw(cases(key))
    added = land(case, data.draw(wounding_hits(case)))
    suffer(data, case)
    assume(set(added) <= {each.number for each in case.injuries_on_sheet})
    # Wear stays when a wound is removed, and a fire that the hit lit can have caused some.
    assume(not (case.injuries.wear and (case.nature.combustible or case.nature.flammable)))
    for number in added:
        play.perform(case, RemoveInjury(number))
    never_hit = case.world.admit(case.profile)
    assert replace(case.injuries, counter=0, track=never_hit.track) == never_hit.injuries
    assert look_at(case) == look_at(never_hit)


@quick
@given(st.data())
def test_a_wound_shrunk_by_hand_leaves_only_what_the_smaller_hit_could_have(key, data):
    case = data.draw(cases(key))
    small = case.world.admit(replace(case.profile, auto_roll=False))
    hit = data.draw(wounding_hits(case))
    less = Amount(adds=data.draw(st.integers(1, hit.damage.amount.adds)))
    land(case, hit)
    land(small, replace(hit, damage=replace(hit.damage, amount=less)))
    assume(case.wounds and small.wounds)
    suffer(data, case, with_time=False)
    wound, points = case.wounds[0], small.wounds[0].points
    assume(points < wound.points and len(case.wounds) == 1)
    for bruise in list(case.injuries.bruises):
        play.perform(case, RemoveInjury(bruise.number))
    with allowed():
        play.perform(case, ChangeInjury(wound.number, points))
    assert_valid(case)
    # Somebody who is brought round at 0 HP or less lies still, as they do on waking.
    assert not out_of_reach(small, marks(case) - {("keeping_still", None)})


@quick
@given(st.data())
def test_removing_a_later_hit_leaves_what_the_earlier_one_caused_and_no_more(key, data):
    case = data.draw(cases(key))
    land(case, data.draw(wounding_hits(case)))
    suffer(data, case, with_time=False)
    case.profile = replace(case.profile, auto_roll=False)
    before, earlier = copy_of(case), [(each.number, each.points) for each in case.injuries_on_sheet]
    added = land(case, data.draw(wounding_hits(case)))
    # A death, a drop or a lost body ends every roll, and a bruise or a row can swallow an older wound.
    assume(not (case.dead or case.dormant))
    assume(set(earlier) <= {(each.number, each.points) for each in case.injuries_on_sheet})
    assume(not case.dropped or before.dropped)
    for number in added:
        play.perform(case, RemoveInjury(number))
    kinds = [{each.kind for each in one.injuries.conditions} for one in (case, before)]
    assert kinds[0] == kinds[1]
    assert [due.event for due in owed(case)] == [due.event for due in owed(before)]
    assert case.ruleset.summarize(case) == case.ruleset.summarize(before)


@quick
@given(st.data())
def test_a_condition_added_by_hand_outlasts_the_removal_of_a_wound(key, data):
    case = data.draw(cases(key))
    case.profile = replace(case.profile, auto_roll=False)
    added = land(case, data.draw(wounding_hits(case)))
    kind = data.draw(st.sampled_from(["unconscious", "stunned", "dead"]))
    assume(kind in case.ruleset.condition_kinds and not case.dead)
    play.perform(case, AddCondition(kind))
    for number in added:
        play.perform(case, RemoveInjury(number))
    assert case.has(kind)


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


@pytest.mark.parametrize("kind", ["add_wound", "change_injury"])
def test_the_size_of_an_injury_is_asked_for_in_the_rulesets_unit(key, kind):
    ruleset = registry.ruleset(key)
    labels = {field.key: field.label for field in fields_of(ruleset.action_kinds[kind])}
    assert labels["points"] == f"Size in {ruleset.unit}"


def test_declarations_have_defaults_that_survive_json(key):
    ruleset = registry.ruleset(key)
    for declaration in (ruleset.stats, ruleset.traits, ruleset.skills, ruleset.settings, ruleset.hit_options):
        assert build(declaration, msgspec.to_builtins(declaration())) == declaration()
