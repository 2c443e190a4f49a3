"""A mook drops at its first serious injury, with no rolls, and nothing more falls due for it.

An injury is serious when it, or all of the patient's together, reaches the ruleset's `serious` grade.
"""

from typing import Any

from msgspec.structs import replace

from injuries.rules.case import DROPPED, Case
from injuries.rules.dice import HighestDice
from injuries.rules.effects import course
from injuries.rules.hit import Blow
from injuries.rules.mechanics import Mechanic
from injuries.rules.origins import Aftereffect
from injuries.rules.state import Condition
from injuries.rules.summary import ConditionKind, State


def is_seriously_hurt(case: Case[Any]) -> bool:
    """Judged on a copy, since a wound that has just changed gets its level only when the rules reconcile."""
    ruleset, trial = case.ruleset, case.copy(HighestDice(), reports=False)
    trial.profile = replace(case.profile, mook=False)
    ruleset.combined.reconcile(trial)
    grades = (ruleset.levels[each.level] for each in trial.injuries_on_sheet)
    return max([ruleset.grade(trial), *grades]) >= ruleset.serious


def drop_if_serious(case: Case[Any]) -> None:
    if not case.profile.mook or case.dead or case.dormant or not (case.dropped or is_seriously_hurt(case)):
        return
    if not case.dropped:
        case.afflict(DROPPED)
        case.alarm("dropped out of the fight", "a mook drops at its first serious injury")
    # With no rolls, nothing would ever end stun, bleeding and the like.
    kinds = case.ruleset.condition_kinds
    for key in {each.kind for each in case.injuries.conditions} - {DROPPED}:
        if kinds[key].bleeding or (kinds[key].badge and not (kinds[key].lasting or kinds[key].broken)):
            case.cure(key)


def _after_blow(case: Case[Any], blow: Blow) -> None:
    """A blow that only bruises makes no wound."""
    if any(each.at == case.now for each in case.injuries.bruises):
        drop_if_serious(case)


def _reconcile(case: Case[Any]) -> None:
    if not case.dropped:
        return
    for effect in case.effects:
        course.end(case, effect, "")
    for effect in case.injuries.effects:
        effect.fp = 0
    case.injuries.dues = [due for due in case.injuries.dues if not due.event.is_moot(case)]


def _could_cause(case: Case[Any], injury: Any, effect: Aftereffect, by: str | None) -> bool | None:
    if isinstance(effect, Condition) and effect.kind == DROPPED:
        return injury is not None and is_seriously_hurt(case)
    return None


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(
            DROPPED, "Out of the fight, with no rolls, until the GM removes this.", State.DOWN, out_cold=True
        ),
    ),
    reconcile=_reconcile,
    after_harm=lambda case, wound, points: drop_if_serious(case),
    after_blow=_after_blow,
    rule_on_cause=_could_cause,
)
