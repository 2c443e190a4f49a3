"""Staying conscious at 0 HP or less, and waking from far below it."""

from injuries.rules import Action, Check, ConditionKind, Danger, Mechanic, Modifier, Outcome, Roll, Turn
from injuries.rules.duration import HOUR
from injuries.rules.gurps import footing, trauma
from injuries.rules.gurps.character import HTRoll
from injuries.rules.gurps.death import MORTAL
from injuries.rules.gurps.standard import Sleep
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import COMA, STILL

DEEP_SLEEP = 12 * HOUR


class Consciousness(Roll[HitPointCase]):
    label = "Stay conscious"
    order = 30
    turn = Turn.START

    def applies(self, case: HitPointCase) -> bool:
        return case.fading and not (case.helpless or case.has(STILL))

    def check(self, case: HitPointCase) -> Check:
        depth = Modifier(-case.depth, f"being at -{case.depth}×HP")
        return case.ht_roll(depth, case.traits.against_unconsciousness)

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("stayed conscious")
        else:
            trauma.knock_out(case, "fell unconscious")


class LastWaking(HTRoll[HitPointCase]):
    label = "Wake up or sink into a coma"

    def applies(self, case: HitPointCase) -> bool:
        return case.knocked_out(Sleep.DEEP) and not case.track.failed_to_wake and not case.has(MORTAL, COMA)

    def danger(self, case: HitPointCase) -> Danger:
        return Danger("must roll to wake up, or sink into a coma")

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            case.wake()
        else:
            case.track.failed_to_wake = True
            case.afflict(COMA)
            case.alarm("sank into a coma")


class KeepStill(Action[HitPointCase]):
    help = "No action and no defense, which spares them the rolls to stay conscious."

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return Consciousness().applies(case)

    def perform(self, case: HitPointCase) -> None:
        case.keep_still()
        case.tell("kept still")


class ActAgain(Action[HitPointCase]):
    help = "Brings back the roll to stay conscious, now and on each turn."

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return case.has(STILL) and case.awake

    def perform(self, case: HitPointCase) -> None:
        case.cure(STILL)
        case.tell("started to act again")
        case.keep(Consciousness())


def reconcile(case: HitPointCase) -> None:
    if case.has(STILL) and not case.awake:
        case.cure(STILL)
    if case.track.failed_to_wake and not (case.has(footing.UNCONSCIOUS) and case.depth):
        case.track.failed_to_wake = False
    if case.track.woke_at and case.hp_left > 0:
        case.track.woke_at = 0
    case.keep(Consciousness(), after=1)
    case.keep(LastWaking(), after=case.nature.time_out(DEEP_SLEEP))


MECHANIC = Mechanic(
    conditions=(ConditionKind(STILL, "Neither acts nor defends, and so needs no rolls to stay conscious."),),
    events=(Consciousness, LastWaking),
    actions=(KeepStill, ActAgain),
    reconcile=reconcile,
    start_fight=lambda case: case.cure(STILL),
    end_fight=HitPointCase.keep_still,
)
