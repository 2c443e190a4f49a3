"""Mortal wounds and comas, and what it costs to come through one."""

from collections.abc import Iterator

from injuries.rules import Check, ConditionKind, Danger, Mechanic, Outcome, Roll, RollUnder, State
from injuries.rules.duration import DAY, HOUR, MINUTE
from injuries.rules.gurps import footing
from injuries.rules.gurps.care import PHYSICIAN
from injuries.rules.gurps.character import HTRoll, SurvivalRoll
from injuries.rules.gurps.death import MORTAL
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import COMA, INCAPACITATED, LOST_HT
from injuries.rules.needs import Risk, Urgency

MORTAL_INTERVAL = 30 * MINUTE
COMA_INTERVAL = 12 * HOUR
TRAUMA_CARE_TL = 6


class MortalWound(Roll[HitPointCase]):
    label = "Survive a mortal wound"
    needs = (MORTAL,)

    pace: int = MORTAL_INTERVAL
    """The time since the last, which care makes longer."""

    def danger(self, case: HitPointCase) -> Danger:
        return Danger("may die of a mortal wound", fatal=True)

    def check(self, case: HitPointCase) -> Check:
        own = case.ht_roll(case.traits.against_death)
        physician = _trauma_care(case)
        return RollUnder(PHYSICIAN, physician) if physician > max(own.target, 0) else own

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.failure:
            case.die("of a mortal wound")
        elif outcome.critical:
            if case.hp_left <= 0:
                case.afflict(INCAPACITATED)
            _recover(case)
            case.tell("pulled through the mortal wound")
        else:
            case.aside("clung to life")


class Coma(SurvivalRoll[HitPointCase]):
    label = "Survive a coma"
    needs = (COMA,)

    def danger(self, case: HitPointCase) -> Danger:
        return Danger("may die in a coma", fatal=True)

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("clung to life")
        else:
            case.die("in a coma")


class LastingHarm(HTRoll[HitPointCase]):
    label = "Keep full HT after a mortal wound"

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("took no lasting harm from the mortal wound")
            return
        case.afflict(LOST_HT, degree=case.lost_ht + 1)
        case.tell("lost 1 HT for good to the mortal wound")


def save(case: HitPointCase, text: str) -> None:
    """Surgery or magic has ended the danger."""
    if case.has(MORTAL, COMA):
        case.cure(COMA)
        _recover(case)
        case.keep_still()
        case.tell(text)


def _recover(case: HitPointCase) -> None:
    if case.cure(MORTAL):
        case.owe(LastingHarm())


def _trauma_care(case: HitPointCase) -> int:
    """The skill of a physician who can keep the mortally wounded alive, or 0."""
    return (case.track.physician or 0) if case.tech_level >= TRAUMA_CARE_TL else 0


def reconcile(case: HitPointCase) -> None:
    track = case.track
    if not case.has(MORTAL, COMA):
        track.surgeries = 0
    if not case.has(MORTAL, COMA, INCAPACITATED):
        track.eased = 0
    if not case.has(MORTAL, COMA):
        return
    pace = (DAY if track.life_support else HOUR) if _trauma_care(case) else MORTAL_INTERVAL
    for due in case.pending(MortalWound):
        if due.at > case.now:
            due.at, due.event.pace = max(due.at + pace - due.event.pace, case.now), pace
    case.keep(MortalWound(pace), after=pace)
    case.keep(Coma(), after=COMA_INTERVAL)


def _risks(case: HitPointCase) -> Iterator[Risk]:
    if case.has(MORTAL):
        yield Risk(Urgency.HOURS, "a mortal wound")
    if case.has(COMA):
        yield Risk(Urgency.DAYS, "a coma")


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(
            COMA,
            "An HT roll against death every 12 hours, until surgery.",
            State.DYING,
            out_cold=True,
            part_of=footing.UNCONSCIOUS,
        ),
        ConditionKind(INCAPACITATED, "Past a mortal wound, but helpless until above 0 HP.", State.DOWN),
        ConditionKind(
            LOST_HT,
            "Counted in every HT roll here. Remove it if you lower HT itself.",
            name="Lost HT",
            badge=False,
            lasting=True,
        ),
    ),
    events=(MortalWound, Coma, LastingHarm),
    reconcile=reconcile,
    risks=_risks,
)
