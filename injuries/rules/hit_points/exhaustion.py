"""Acting with no FP left, and the heart attack that can come of it."""

from collections.abc import Iterator
from typing import Any, Self

from msgspec.structs import replace

from injuries.rules import (
    Action,
    Check,
    ConditionKind,
    Danger,
    Event,
    Mechanic,
    Outcome,
    Roll,
    RollUnder,
    RuleError,
    State,
    Timer,
)
from injuries.rules.duration import MINUTE
from injuries.rules.gurps import footing
from injuries.rules.gurps.care import PHYSICIAN, SkilledTreatment
from injuries.rules.gurps.character import SurvivalRoll
from injuries.rules.gurps.standard import FAINTED
from injuries.rules.hit_points import loss
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import COLLAPSED, HEART_ATTACK, STILL
from injuries.rules.needs import Need, Priority, Risk, Urgency

SECONDS_TO_LIVE_PER_HT = MINUTE // 3
RESUSCITATION_TL = 7
WITH_FIRST_AID = -4


class ActExhausted(Roll[HitPointCase]):
    label = "Act while exhausted"
    order = 35

    def applies(self, case: HitPointCase) -> bool:
        return case.fp_left <= 0 and case.awake and not (case.helpless or case.has(footing.STUNNED, STILL))

    def check(self, case: HitPointCase) -> Check:
        return RollUnder("Will", case.stats.will)

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("could act in spite of exhaustion")
            return
        case.afflict(COLLAPSED)
        case.alarm("collapsed, too exhausted to go on")
        if outcome.critical and case.has_weak_spots and not case.traits.no_vitals:
            case.owe(Heart())


class TryToAct(Action[HitPointCase]):
    help = "The Will roll to do anything but talk or rest, at 0 FP or less."

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return ActExhausted().applies(case)

    def perform(self, case: HitPointCase) -> None:
        case.tell("tried to act")
        case.keep(ActExhausted())


class Heart(SurvivalRoll[HitPointCase]):
    label = "Avoid a heart attack"
    deadly = True

    def applies(self, case: HitPointCase) -> bool:
        return case.has(COLLAPSED) and not case.has(HEART_ATTACK)

    def danger(self, case: HitPointCase) -> Danger:
        return Danger("may have a heart attack")

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("escaped a heart attack")
        else:
            case.alarm("had a heart attack")
            stop_heart(case)


class HeartFails(Timer[HitPointCase]):
    label = "Dies of a heart attack"
    needs = (HEART_ATTACK,)

    def danger(self, case: HitPointCase) -> Danger:
        return Danger("is about to die of a heart attack", fatal=True)

    def fire(self, case: HitPointCase) -> None:
        case.die("of a heart attack")


class Resuscitate(SkilledTreatment[HitPointCase]):
    help = "A minute's work to end a heart attack, with Physician, or First Aid at -4."
    uses = PHYSICIAN

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return not case.dead and case.has(HEART_ATTACK) and case.tech_level >= RESUSCITATION_TL

    def applies(self, case: HitPointCase) -> bool:
        return self.offered(case)

    def by(self, healer: HitPointCase | None, *, own: bool) -> Self:
        if self.skill or healer is None:
            return super().by(healer, own=own)
        skill = max(healer.skills.physician or 0, (healer.skills.first_aid or 0) + WITH_FIRST_AID)
        if skill < 1:
            raise RuleError("Choose a healer with Physician or First Aid, or type a skill.", field="skill")
        return replace(self, skill=skill, hindrance=healer.hindrance)

    def takes(self, case: HitPointCase) -> int:
        return MINUTE

    def staves_off(self, event: Event[Any]) -> bool:
        return isinstance(event, HeartFails)

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.failure:
            case.tell("was not resuscitated")
            return
        case.cure(HEART_ATTACK)
        case.tell("was resuscitated")
        if case.hp_left > 0:
            loss.lose(case, case.hp_left, "a heart attack")


def stop_heart(case: HitPointCase) -> None:
    case.set_fp_lost(2 * case.stats.fp)
    case.afflict(footing.UNCONSCIOUS, cause=FAINTED)
    case.afflict(HEART_ATTACK)


def reconcile(case: HitPointCase) -> None:
    if not case.has(COLLAPSED, HEART_ATTACK):
        return
    if case.fp_left > 0 and case.cure(COLLAPSED):
        case.keep_still()
        case.tell("had the strength to act again")
    case.keep(HeartFails(), after=SECONDS_TO_LIVE_PER_HT * case.stats.ht)


def _risks(case: HitPointCase) -> Iterator[Risk]:
    if case.has(HEART_ATTACK):
        yield Risk(Urgency.MINUTES, "a heart attack")


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(COLLAPSED, "Helpless until their FP are above 0.", State.DOWN),
        ConditionKind(HEART_ATTACK, "Kills in HT/3 minutes, unless they are resuscitated.", State.DYING),
    ),
    events=(ActExhausted, Heart, HeartFails),
    actions=(Resuscitate, TryToAct),
    reconcile=reconcile,
    begin_turn=lambda case: case.keep(ActExhausted()),
    risks=_risks,
    care=lambda case: [Need(Priority.REVIVE, Resuscitate())],
)
