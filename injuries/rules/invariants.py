"""What is true of every patient under every ruleset. Imports are held to it, and so is random play."""

from typing import Any

from injuries.rules.case import Case
from injuries.rules.effects import sheet
from injuries.rules.effects.course import MOST_EFFECTS, check_usable
from injuries.rules.effects.events import EffectEvent
from injuries.rules.errors import RuleError, quote
from injuries.rules.events import Roll
from injuries.rules.overview import overview
from injuries.rules.state import SECRET_NUMBERS


def check_state(case: Case[Any]) -> None:
    """Raise RuleError for a state that the rules could never have left. The message is a clause."""
    state, ruleset, injuries = case.injuries, case.ruleset, case.injuries_on_sheet
    for injury in injuries:
        if injury.level not in ruleset.levels:
            raise RuleError(f"{ruleset.name} has no level {quote(injury.level)}")
    for condition in state.conditions:
        if condition.kind not in ruleset.condition_kinds:
            raise RuleError(f"{ruleset.name} has no condition {quote(condition.kind)}")
    numbers = [
        each.number for kind in (injuries, state.conditions, state.effects, state.dues) for each in kind
    ]
    subjects = {each.wound for each in state.conditions} | {due.event.subject for due in state.dues}
    faults = {
        "two things on a sheet have the same number": len(set(numbers)) < len(numbers),
        "a number on a sheet is beyond its counter": state.counter < 0
        or not all(
            0 < each <= state.counter or 0 < each - SECRET_NUMBERS <= state.secret_counter for each in numbers
        ),
        "an injury has no points": any(each.points <= 0 for each in injuries),
        "a location has two bruises": len({each.location or "" for each in state.bruises})
        < len(state.bruises),
        "bloodloss or fatigue is not valid": any(
            each.points < 0 for each in (state.bloodloss, state.fatigue) if each
        ),
        "fatigue is negative": state.fatigue and state.fatigue.lost < 0,
        "there is no such effect": {due.event.effect for due in case.pending(EffectEvent)}
        - {each.number for each in state.effects},
        "a sheet holds too many effects": len(state.effects) > 2 * MOST_EFFECTS,
        "worn armor is on no location": state.wear.keys() - case.body.by_key.keys(),
        "there is no such wound": subjects - {None, *(each.number for each in injuries)},
    }
    if fault := next(filter(faults.get, faults), None):
        raise RuleError(fault)
    for effect in state.effects:
        check_usable(type(case), effect.definition)


def read_everything(case: Case[Any]) -> list[object]:
    """Every answer that a sheet can want from the rules. Asking must neither fail nor change the patient."""
    ruleset, state = case.ruleset, case.injuries
    return [
        overview(case),
        ruleset.chart(case),
        ruleset.stat_notes(case),
        ruleset.injury_total(case),
        [
            (ruleset.name_injury(each), sheet.describe(case, each, secrets=True))
            for each in case.injuries_on_sheet
        ],
        [(ruleset.explain(case, each), ruleset.advise(case, each)) for each in state.conditions],
        [(sheet.course_of(each.definition), sheet.progress_of(case, each)) for each in state.effects],
        sheet.fatigue_owed(case, secrets=True),
        [(due.event.caption(case), due.event.danger(case)) for due in state.dues],
        [due.event.check(case).working for due in state.dues if isinstance(due.event, Roll)],
    ]
