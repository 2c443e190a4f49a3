"""Broken bones and their knitting. A location has one fracture, the worst, which can outlast its wound."""

from enum import IntEnum

from injuries.rules import Condition, ConditionKind, Mechanic, State, Timer
from injuries.rules.arithmetic import divide_up
from injuries.rules.injury_points import permanent, rates
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.conditions import BONE_SET, CRIPPLED, FRACTURE, SPLINTED
from injuries.rules.state import Due


class Severity(IntEnum):
    SIMPLE = 0
    COMPOUND = 1
    OPEN = 2
    COMPOUND_OPEN = 3

    @property
    def is_open(self) -> bool:
        return self >= Severity.OPEN

    @property
    def is_compound(self) -> bool:
        return self in (Severity.COMPOUND, Severity.COMPOUND_OPEN)

    def __str__(self) -> str:
        return f"{self.name.lower().replace('_', ' ')} fracture"


def severity(fracture: Condition) -> Severity:
    return Severity(fracture.degree)


def immobilized(case: IPCase, fracture: Condition) -> bool:
    return any(case.condition(kind, location=fracture.location) for kind in (SPLINTED, BONE_SET))


def loose(case: IPCase) -> list[Condition]:
    return [fracture for fracture in case.conditions(FRACTURE) if not immobilized(case, fracture)]


def gaping(case: IPCase, fracture: Condition) -> bool:
    """Whether it is an open fracture that still waits for surgery or magic."""
    return severity(fracture).is_open and not case.condition(BONE_SET, location=fracture.location)


def break_bone(case: IPCase, location: str, how_badly: Severity, wound: int | None) -> None:
    """Any splinting, setting and knitting in the location starts over."""
    clear(case, location)
    case.afflict(FRACTURE, location=location, wound=wound, degree=how_badly.value)


def clear(case: IPCase, location: str | None) -> None:
    for kind in (FRACTURE, SPLINTED, BONE_SET):
        case.cure(kind, location=location)
    if due := knitting(case, location):
        case.injuries.dues.remove(due)


def mend(case: IPCase, location: str | None) -> None:
    """The bone is whole, so a limb whose wound is gone too works again."""
    clear(case, location)
    if crippled := case.condition(CRIPPLED, location=location, wound=None):
        permanent.end_crippling(case, crippled)


def set_bone(case: IPCase, wound: int) -> None:
    for fracture in case.conditions(FRACTURE, wound=wound):
        case.afflict(BONE_SET, location=fracture.location)


def time_to_knit(case: IPCase, fracture: Condition) -> int | None:
    """The whole time as things stand, or None while it cannot heal."""
    if gaping(case, fracture):
        return None
    settings = case.settings
    times = (
        settings.simple_heals_in,
        settings.compound_heals_in,
        settings.open_heals_in,
        settings.compound_open_heals_in,
    )
    seconds = divide_up(times[fracture.degree] * 100, rates.speed(case))
    return seconds if immobilized(case, fracture) else 2 * seconds


class BoneKnits(Timer[IPCase]):
    label = "A broken bone has healed"

    location: str | None
    whole_time: int

    def applies(self, case: IPCase) -> bool:
        fracture = case.condition(FRACTURE, location=self.location)
        return fracture is not None and not gaping(case, fracture)

    def fire(self, case: IPCase) -> None:
        wound = case.conditions(FRACTURE, location=self.location)[0].wound
        case.tell(f"recovered from the fracture of the {case.body[self.location]}", wound=wound)
        mend(case, self.location)


def knitting(case: IPCase, location: str | None) -> Due[BoneKnits] | None:
    return next((due for due in case.pending(BoneKnits) if due.event.location == location), None)


def reconcile(case: IPCase) -> None:
    for fracture in case.conditions(FRACTURE):
        if not (whole_time := time_to_knit(case, fracture)):
            continue
        due = knitting(case, fracture.location)
        if due is None:
            case.owe(BoneKnits(fracture.location, whole_time), after=whole_time)
        elif due.event.whole_time != whole_time:
            # The share that has healed stays healed, and the rest goes at the new speed.
            due.at = case.now + divide_up((due.at - case.now) * whole_time, due.event.whole_time)
            due.event.whole_time = whole_time


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(FRACTURE, "A broken bone.", State.HURT, located=True, broken=True),
        ConditionKind(SPLINTED, "The break is held still.", badge=False, located=True),
        ConditionKind(BONE_SET, "Set by surgery or magic.", badge=False, located=True),
    ),
    events=(BoneKnits,),
    reconcile=reconcile,
)
