"""One-turn shock, knockouts and pain."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any

from injuries.rules import ConditionKind, Mechanic, Penalty, State, Timer, Turn, Wound
from injuries.rules.case import DEAD
from injuries.rules.duration import MINUTE
from injuries.rules.gurps.character import GurpsCase, Traits
from injuries.rules.gurps.footing import PRONE, STUN_PENALTY, STUNNED, UNCONSCIOUS
from injuries.rules.origins import suspects

SHOCK = "shock"
WORST_SHOCK = 4
KNOCKOUT = 15 * MINUTE


class Pain(IntEnum):
    """The value is the penalty. Agony has none, since it stops all action."""

    NONE = 0
    MILD = 1
    MODERATE = 2
    SEVERE = 4
    TERRIBLE = 6
    AGONY = 7


class ShockEnds(Timer[GurpsCase[Any]]):
    turn = Turn.END
    listed = False
    needs = (SHOCK,)

    def fire(self, case: GurpsCase[Any]) -> None:
        case.cure(SHOCK)


def shock(case: GurpsCase[Any], points: int, *, adds_up: bool = False, most: int = WORST_SHOCK) -> None:
    """Give a shock penalty for the next turn. The worse of two holds, or with `adds_up` their sum."""
    if points <= 0 or case.traits.high_pain_threshold or case.unshakable or case.has(UNCONSCIOUS, DEAD):
        return
    factor = _shock_factor(case)
    current = case.condition(SHOCK)
    before = current.degree if current else 0
    limit = max(most, WORST_SHOCK * factor)
    value = max(before, min(before + points * factor, limit) if adds_up else points * factor)
    case.afflict(SHOCK, degree=value)
    case.cancel(ShockEnds)
    case.aside(f"had a shock penalty of -{value} for their next turn")


def limit_shock(case: GurpsCase[Any], points: Callable[[list[Wound[Any]]], int]) -> None:
    """After a change by hand, hold the penalty to the points that the wounds behind it now give."""
    if condition := case.condition(SHOCK):
        most = points([case.wound(number) for number in suspects(case, condition)])
        condition.degree = min(condition.degree, most * _shock_factor(case))


def _shock_factor(case: GurpsCase[Any]) -> int:
    return 2 if case.traits.low_pain_threshold else 1


def knock_out(case: GurpsCase[Any], text: str = "was knocked out") -> None:
    """Waking is the ruleset's business."""
    if not case.has(UNCONSCIOUS):
        case.afflict(UNCONSCIOUS)
        case.alarm(text)


def wake(case: GurpsCase[Any]) -> None:
    if case.cure(UNCONSCIOUS):
        case.tell("woke up")


def reconcile(case: GurpsCase[Any]) -> None:
    if not case.has(SHOCK, STUNNED, PRONE):
        return
    if case.dead or case.has(UNCONSCIOUS):
        for kind in (SHOCK, STUNNED, PRONE):
            case.cure(kind)
    case.keep(ShockEnds(), after=1)


def penalties(case: GurpsCase[Any]) -> list[Penalty]:
    found = []
    if condition := case.condition(SHOCK):
        found.append(Penalty(-max(condition.degree, 1), "to DX and IQ on their next turn", "Shock"))
    if case.has(STUNNED):
        found.append(STUN_PENALTY)
    return found


def pain_penalty(pain: Pain, traits: Traits, cause: str, *, mild: int = Pain.MILD) -> list[Penalty]:
    """The penalty for this much pain, if it gives one. `mild` is the penalty for mild pain."""
    if pain is Pain.AGONY:
        return [Penalty(None, "No action", f"Agony from {cause}")]
    value = traits.felt_pain(int(mild if pain is Pain.MILD else pain))
    effect = "to DX, IQ, skills and self-control"
    return [Penalty(-value, effect, f"{pain.name.capitalize()} pain from {cause}")] if value else []


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(SHOCK, "A penalty to DX and IQ until the end of their next turn."),
        ConditionKind(UNCONSCIOUS, "Helpless.", State.DOWN, out_cold=True),
    ),
    events=(ShockEnds,),
    reconcile=reconcile,
)
