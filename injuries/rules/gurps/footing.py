"""Being stunned, falling down and getting up."""

from typing import Any, TypeVar

from injuries.rules import Action, ConditionKind, Mechanic, Outcome, Penalty, Roll, Timer, Turn
from injuries.rules.duration import MINUTE
from injuries.rules.gurps.character import GurpsCase, HTRoll
from injuries.rules.gurps.legs import lameness
from injuries.rules.knockback import Knockback

C = TypeVar("C", bound=GurpsCase[Any])

STUNNED = "stunned"
PRONE = "prone"
UNCONSCIOUS = "unconscious"

LAMED = 1
"""The cause of being prone only for want of legs to stand on."""
STUNNED_DEFENSE = -4
STUN_PENALTY = Penalty(STUNNED_DEFENSE, "to defend, and no action", "Stunned", general=False)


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


class StunRecovery(HTRoll[GurpsCase[Any]]):
    label = "Shake off stun"
    needs = (STUNNED,)

    def resolve(self, case: GurpsCase[Any], outcome: Outcome) -> None:
        if outcome.success:
            case.cure(STUNNED)
            case.tell("shook off the stun")
        else:
            case.aside("stayed stunned")


class StayStanding(Knockback[GurpsCase[Any]], tag="knockback"):
    def applies(self, case: GurpsCase[Any]) -> bool:
        return super().applies(case) and not case.has(PRONE)

    def fall(self, case: GurpsCase[Any]) -> None:
        knock_down(case)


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


def stun(case: GurpsCase[Any]) -> None:
    if not case.has(STUNNED, UNCONSCIOUS):
        case.afflict(STUNNED)
        case.tell("was stunned")


def knocked_down(case: GurpsCase[Any]) -> bool:
    """Whether they would be on the ground even with good legs."""
    return any(each.cause != LAMED for each in case.conditions(PRONE))


def knock_down(case: GurpsCase[Any]) -> None:
    if not (knocked_down(case) or case.has(UNCONSCIOUS)):
        case.cure(PRONE)
        case.afflict(PRONE)
        case.tell("was knocked down")


def reconcile(case: GurpsCase[Any]) -> None:
    lame, track = lameness(case), case.track
    if not lame and case.has(PRONE) and not knocked_down(case):
        case.cure(PRONE)
    if (lame or track.felled_by) and (case.dead or case.out_cold or case.helpless):
        # They are down anyway, and fall for their legs when that is over.
        track.felled_by = []
    elif lame != track.felled_by:
        if set(lame) - set(track.felled_by) and not case.has(PRONE):
            case.afflict(PRONE, cause=LAMED)
            case.tell("was on the ground, unable to stand")
        track.felled_by = lame
    if case.has(STUNNED) or case.pending(Stunning):
        case.keep(StunnedTurn(), after=1)
    if case.has(PRONE):
        case.keep(GetsUp(), after=MINUTE)


def pace(case: GurpsCase[Any], move: int) -> int | None:
    """A Move, which stun takes away. Without legs to stand on, it is the GM's to judge."""
    if lameness(case):
        return None
    return 0 if case.has(STUNNED) else move


def defense(case: GurpsCase[Any], score: int) -> int:
    """An active defense, less what stun takes off it."""
    return max(score + STUNNED_DEFENSE, 0) if case.has(STUNNED) else score


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(STUNNED, "No action, and -4 to defend. An HT roll at the end of their turn ends it."),
        ConditionKind(
            PRONE,
            "On the ground until they get up. A useless leg needs a crutch or help.",
            name="Knocked down",
        ),
    ),
    events=(StunnedTurn, StunRecovery, StayStanding, GetsUp),
    actions=(GetUp, PropUp),
    order=70,
    reconcile=reconcile,
    after_blow=StayStanding.follow,
)
