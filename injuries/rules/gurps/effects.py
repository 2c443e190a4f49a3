"""One-turn shock, stunning, knockouts and pain."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, TypeVar

from injuries.rules.checks import Check, Outcome
from injuries.rules.duration import MINUTE
from injuries.rules.events import Action, Roll, Timer, Turn
from injuries.rules.gurps.character import GurpsCase, Traits
from injuries.rules.gurps.legs import lameness
from injuries.rules.origins import suspects
from injuries.rules.state import Wound
from injuries.rules.summary import ConditionKind, Penalty, State

C = TypeVar("C", bound=GurpsCase[Any])

SHOCK = "shock"
STUNNED = "stunned"
PRONE = "prone"
UNCONSCIOUS = "unconscious"

LAMED = 1
"""The value of being prone only for want of legs to stand on."""
WORST_SHOCK = 4
KNOCKOUT = 15 * MINUTE
STUN_PENALTY = Penalty(-4, "to defend, and no action", "Stunned", general=False)

CONDITIONS = (
    ConditionKind(SHOCK, "A penalty to DX and IQ until the end of their next turn."),
    ConditionKind(STUNNED, "No action, and -4 to defend. An HT roll at the end of their turn ends it."),
    ConditionKind(
        PRONE, "On the ground until they get up. A useless leg needs a crutch or help.", name="Knocked down"
    ),
    ConditionKind(UNCONSCIOUS, "Helpless.", State.DOWN, out_cold=True),
)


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

    def applies(self, case: GurpsCase[Any]) -> bool:
        return case.has(SHOCK)

    def fire(self, case: GurpsCase[Any]) -> None:
        case.cure(SHOCK)


class Stunning(Roll[C]):
    """A blow's roll against stun, or one that can lead to that."""


class StunnedTurn(Timer[GurpsCase[Any]]):
    """The roll comes only once the turn has been lost.

    It waits from the blow on, since a table may get to the roll against stun only when that turn has begun.
    """

    turn = Turn.END
    listed = False

    def applies(self, case: GurpsCase[Any]) -> bool:
        return case.has(STUNNED) or any(due.event.applies(case) for due in case.pending(Stunning))

    def fire(self, case: GurpsCase[Any]) -> None:
        case.keep(StunRecovery())


class StunRecovery(Roll[GurpsCase[Any]]):
    label = "Shake off stun"

    def applies(self, case: GurpsCase[Any]) -> bool:
        return case.has(STUNNED)

    def check(self, case: GurpsCase[Any]) -> Check:
        return case.ht_roll()

    def resolve(self, case: GurpsCase[Any], outcome: Outcome) -> None:
        if outcome.success:
            case.cure(STUNNED)
            case.tell("shook off the stun")
        else:
            case.aside("stayed stunned")


class GetsUp(Timer[GurpsCase[Any]]):
    """Nobody is still lying where they fell a minute after they are able to get up."""

    listed = False

    def applies(self, case: GurpsCase[Any]) -> bool:
        return _could_rise(case) and not lameness(case)

    def fire(self, case: GurpsCase[Any]) -> None:
        case.cure(PRONE)
        case.aside("got up")


class GetUp(Action[GurpsCase[Any]]):
    @classmethod
    def offered(cls, case: GurpsCase[Any]) -> bool:
        return not case.dead and GetsUp().applies(case)

    def perform(self, case: GurpsCase[Any]) -> None:
        case.cure(PRONE)
        case.tell("got up")


class PropUp(Action[GurpsCase[Any]]):
    label = "Stand with a crutch or help"

    @classmethod
    def offered(cls, case: GurpsCase[Any]) -> bool:
        return not case.dead and _could_rise(case) and bool(lameness(case))

    def perform(self, case: GurpsCase[Any]) -> None:
        case.cure(PRONE)
        case.tell("stood up with a crutch or help")


def _could_rise(case: GurpsCase[Any]) -> bool:
    return case.has(PRONE) and not case.has(STUNNED, UNCONSCIOUS) and not case.helpless


FOOTING_EVENTS = (StunnedTurn, StunRecovery, GetsUp)
EVENTS = (ShockEnds, *FOOTING_EVENTS)
ACTIONS = (GetUp, PropUp)


def shock(case: GurpsCase[Any], points: int, *, adds_up: bool = False, most: int = WORST_SHOCK) -> None:
    """Give a shock penalty for the next turn. The worse of two holds, or with `adds_up` their sum."""
    if points <= 0 or case.traits.high_pain_threshold or case.has(UNCONSCIOUS) or case.dead:
        return
    factor = _shock_factor(case)
    current = case.condition(SHOCK)
    before = current.value if current else 0
    limit = max(most, WORST_SHOCK * factor)
    value = max(before, min(before + points * factor, limit) if adds_up else points * factor)
    case.afflict(SHOCK, value=value)
    case.cancel(ShockEnds)
    case.aside(f"had a shock penalty of -{value} for their next turn")


def limit_shock(case: GurpsCase[Any], points: Callable[[list[Wound[Any]]], int]) -> None:
    """After a change by hand, hold the penalty to the points that the wounds behind it now give."""
    if condition := case.condition(SHOCK):
        most = points([case.wound(number) for number in suspects(case, condition)])
        condition.value = min(condition.value, most * _shock_factor(case))


def _shock_factor(case: GurpsCase[Any]) -> int:
    return 2 if case.traits.low_pain_threshold else 1


def stun(case: GurpsCase[Any]) -> None:
    if not case.has(STUNNED, UNCONSCIOUS):
        case.afflict(STUNNED)
        case.tell("was stunned")


def knocked_down(case: GurpsCase[Any]) -> bool:
    """Whether they would be on the ground even with good legs."""
    return any(each.value != LAMED for each in case.conditions(PRONE))


def knock_down(case: GurpsCase[Any]) -> None:
    if not (knocked_down(case) or case.has(UNCONSCIOUS)):
        case.cure(PRONE)
        case.afflict(PRONE)
        case.tell("was knocked down")


def knock_out(case: GurpsCase[Any], text: str = "was knocked out") -> None:
    """Waking is the ruleset's business."""
    if not case.has(UNCONSCIOUS):
        case.afflict(UNCONSCIOUS)
        case.alarm(text)


def wake(case: GurpsCase[Any]) -> None:
    if case.cure(UNCONSCIOUS):
        case.tell("woke up")


def reconcile(case: GurpsCase[Any]) -> None:
    if case.dead or case.has(UNCONSCIOUS):
        for kind in (SHOCK, STUNNED, PRONE):
            case.cure(kind)
    case.keep(ShockEnds(), after=1)
    reconcile_footing(case)


def reconcile_footing(case: GurpsCase[Any]) -> None:
    """Stun, falling and getting up, for a ruleset that has its own shock and unconsciousness."""
    lame, track = lameness(case), case.track
    if not lame and not knocked_down(case):
        case.cure(PRONE)
    if case.dead or case.out_cold or case.helpless:
        # They are down anyway, and fall for their legs when that is over.
        track.felled_by = []
    elif lame != track.felled_by:
        if set(lame) - set(track.felled_by) and not case.has(PRONE):
            case.afflict(PRONE, value=LAMED)
            case.tell("was on the ground, unable to stand")
        track.felled_by = lame
    case.keep(StunnedTurn(), after=1)
    case.keep(GetsUp(), after=MINUTE)


def penalties(case: GurpsCase[Any]) -> list[Penalty]:
    found = []
    if condition := case.condition(SHOCK):
        found.append(Penalty(-max(condition.value, 1), "to DX and IQ on their next turn", "Shock"))
    if case.has(STUNNED):
        found.append(STUN_PENALTY)
    return found


def pain_penalty(pain: Pain, traits: Traits, cause: str, *, mild: int = Pain.MILD) -> list[Penalty]:
    """The penalty for this much pain, if it gives one. `mild` is the penalty for mild pain."""
    if pain is Pain.AGONY:
        return [Penalty(None, "No action", f"Agony from {cause}")]
    usual = int(mild if pain is Pain.MILD else pain)
    value = usual // 2 if traits.high_pain_threshold else usual * 2 if traits.low_pain_threshold else usual
    effect = "to DX, IQ, skills and self-control"
    return [Penalty(-value, effect, f"{pain.name.capitalize()} pain from {cause}")] if value else []
