"""Severe and internal bleeding, which run at a steady rate for each wound, and coagulation."""

from collections.abc import Iterator
from typing import ClassVar

from injuries.rules import (
    Condition,
    ConditionKind,
    Danger,
    Event,
    Mechanic,
    Modifier,
    Outcome,
    State,
    Timer,
    Wound,
)
from injuries.rules.arithmetic import divide_up
from injuries.rules.duration import DAY, HOUR, MINUTE, spoken
from injuries.rules.injury_points import bleeding, bloodloss
from injuries.rules.injury_points.case import IPCase, SpecialDamage
from injuries.rules.injury_points.character import Detail
from injuries.rules.injury_points.conditions import (
    CLOTTED,
    INTERNAL_BLEEDING,
    PRESSURE,
    PUNCTURED_LUNG,
    SEVERE_BLEEDING,
    TOURNIQUET,
)
from injuries.rules.injury_points.rates import WHOLE_POINT, rate
from injuries.rules.injury_points.settings import SERIOUS_STARTS
from injuries.rules.needs import Risk, Urgency
from injuries.rules.origins import spill

# The time for each IP, by step. A severe one is multiplied by the wound's die.
SEVERE_RATES = {1: 10 * MINUTE, 2: MINUTE, 3: 10}
INTERNAL_RATES = {1: 8 * HOUR, 2: 4 * HOUR, 3: 2 * HOUR, 4: HOUR, 5: 30 * MINUTE}
SLOWEST = INTERNAL_RATES[1]
STEPS_OFF_THE_TABLE = 2
"""Internal bleeding's slowest steps, which only coagulation reaches."""
QUICKEST_COAGULATION = 10 * MINUTE


def made_good(case: IPCase) -> bool:
    """Whether the body makes blood as fast as it seeps away inside, which would otherwise go on for ever."""
    flows = case.conditions(INTERNAL_BLEEDING)
    if case.blood_lost >= SERIOUS_STARTS or any(flow.degree > 1 for flow in flows):
        return False
    return len(flows) * WHOLE_POINT * DAY <= rate(case, None) * SLOWEST


def interval(case: IPCase, flow: Condition, pressure: dict[int | None, int]) -> int | None:
    """The seconds between lost points, or None while it costs no blood."""
    if flow.kind == INTERNAL_BLEEDING:
        return None if flow.degree == 1 and made_good(case) else INTERNAL_RATES[flow.degree]
    step = flow.degree - pressure.get(flow.wound, 0)
    return SEVERE_RATES[step] * case.wound(flow.wound or 0).detail.bleeding_die if step > 0 else None


def draining(case: IPCase) -> bool:
    """Whether any wound is costing blood, or would be with a pulse."""
    pressure = _pressure(case)
    return any(interval(case, each, pressure) for each in case.injuries.conditions if each.kind in _DRAINS)


def pace(case: IPCase, flow: Condition) -> str:
    if seconds := interval(case, flow, _pressure(case)):
        return f"1 IP every {spoken(seconds).removeprefix('1 ')}"
    return "no faster than new blood is made" if flow.kind == INTERNAL_BLEEDING else "held by pressure"


def begin(case: IPCase, kind: str, wound: Wound[Detail], missed_by: int) -> Condition:
    """Start bleeding at the rate for this miss. Bleeding that is already faster stays as it is."""
    step = min(divide_up(missed_by, 3), 3)
    if kind == INTERNAL_BLEEDING:
        step += STEPS_OFF_THE_TABLE
    else:
        wound.detail.bleeding_die = wound.detail.bleeding_die or case.roll("Rate of severe bleeding")
        case.cure(CLOTTED, wound=wound.number)
        case.cure(TOURNIQUET, wound=wound.number)
    earlier = case.condition(kind, wound=wound.number)
    step = max(step, earlier.degree if earlier else 0)
    return case.afflict(kind, location=case.site(wound), wound=wound.number, degree=step)


def end_severe(case: IPCase, wound: int) -> None:
    case.cure(SEVERE_BLEEDING, wound=wound)
    case.cure(PRESSURE, wound=wound)


def repair(case: IPCase, wound: Wound[Detail]) -> None:
    """What surgery and magic do for a wound's bleeding, of every kind."""
    bleeding.stop_from(case, wound)
    for kind in (SEVERE_BLEEDING, INTERNAL_BLEEDING, PRESSURE, TOURNIQUET, CLOTTED, PUNCTURED_LUNG):
        case.cure(kind, wound=wound.number)


class Onset(SpecialDamage):
    flow: ClassVar[str]
    manner: ClassVar[str]

    def applies(self, case: IPCase) -> bool:
        return case.has_blood and not case.wound(self.wound).detail.no_bleeding

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        wound = case.wound(self.wound)
        bleed = f"bleed {self.manner} from the {case.body[case.site(wound)]}"
        if outcome.success:
            case.aside(f"did not {bleed}", wound=self.wound)
        else:
            flow = begin(case, self.flow, wound, outcome.missed_by)
            case.tell(f"began to {bleed} ({pace(case, flow)})", wound=self.wound)


class SevereBleeding(Onset):
    order = 28
    flow, manner = SEVERE_BLEEDING, "severely"

    penalty: int = 0
    reason: str = ""

    def modifiers(self, case: IPCase) -> list[Modifier]:
        return [Modifier(self.penalty, self.reason)]


class InternalBleeding(Onset):
    order = 30
    flow, manner = INTERNAL_BLEEDING, "internally"


class Clotting(SpecialDamage):
    order = 45
    flow: ClassVar[str]

    def waive(self, case: IPCase) -> None:
        """Nothing waits for this roll, so the bleeding goes on as it was."""

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        flow = case.conditions(self.flow, wound=self.wound)[0]
        what = f"{self.flow.replace('_', ' ')} from the {case.body[flow.location]}"
        if outcome.failure:
            case.aside(f"had no easing of the {what}", wound=self.wound)
        elif flow.degree > 1:
            flow.degree -= 1
            case.tell(f"had the {what} slow down ({pace(case, flow)})", wound=self.wound)
        else:
            end_severe(case, self.wound)
            case.afflict(CLOTTED, location=flow.location, wound=self.wound)
            case.tell(f"had the {what} stop by itself", wound=self.wound)


class Coagulation(Clotting):
    flow = SEVERE_BLEEDING


class InternalCoagulation(Clotting):
    flow = INTERNAL_BLEEDING


class Drain(Timer[IPCase]):
    # Before coagulation, so that a point due in the same second is lost first.
    order = 35
    clotting: ClassVar[type[Clotting]]

    wound: int
    every: int

    def danger(self, case: IPCase) -> Danger | None:
        return bloodloss.danger(case)

    def fire(self, case: IPCase) -> None:
        spill(case, self.clotting.flow, [self.wound], 1)
        bloodloss.lose_a_point(case)
        if self.every >= QUICKEST_COAGULATION:
            case.keep(self.clotting(self.wound))


class SevereLoss(Drain):
    label = "Loses 1 IP to severe bleeding"
    clotting = Coagulation


class InternalLoss(Drain):
    label = "Loses 1 IP to internal bleeding"
    clotting = InternalCoagulation


_DRAINS: dict[str, type[Drain]] = {SEVERE_BLEEDING: SevereLoss, INTERNAL_BLEEDING: InternalLoss}


def reconcile(case: IPCase) -> None:
    """Each flow has a timer for its next point. One that can still slow down has a roll for that too."""
    drains: list[tuple[Event[IPCase], int]] = []
    clots: list[tuple[Event[IPCase], int]] = []
    flows = [each for each in case.injuries.conditions if each.kind in _DRAINS]
    if flows and bloodloss.flows(case):
        pressure = _pressure(case)
        owed = {(type(due.event), due.event.wound) for due in case.pending(Clotting)}
        for flow in flows:
            if flow.wound and (every := interval(case, flow, pressure)):
                drain = _DRAINS[flow.kind]
                drains.append((drain(flow.wound, every), every))
                if every < QUICKEST_COAGULATION or (every < SLOWEST and (drain.clotting, flow.wound) in owed):
                    clots.append((drain.clotting(flow.wound), QUICKEST_COAGULATION))
    case.keep_only(Drain, drains)
    case.keep_only(Clotting, clots)


def _pressure(case: IPCase) -> dict[int | None, int]:
    """By how many steps it slows each wound."""
    return {each.wound: each.degree for each in case.conditions(PRESSURE)}


def _risks(case: IPCase) -> Iterator[Risk]:
    for due in case.injuries.dues:
        if isinstance(due.event, Drain):
            yield Risk(Urgency.of_losses(due.event.every), "blood loss")
        elif isinstance(due.event, Onset):
            yield Risk(Urgency.HOURS, "blood loss")


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(
            SEVERE_BLEEDING,
            "Pressure slows it. A tourniquet on a limb, surgery or magic stops it.",
            State.WOUNDED,
            located=True,
            bleeding=True,
        ),
        ConditionKind(
            INTERNAL_BLEEDING, "Only surgery or magic stops it.", State.WOUNDED, located=True, bleeding=True
        ),
        ConditionKind(
            PRESSURE,
            "Slows severe bleeding while somebody keeps it up.",
            badge=False,
            located=True,
            kept_up=True,
        ),
        ConditionKind(TOURNIQUET, "It has stopped the severe bleeding.", badge=False, located=True),
        ConditionKind(CLOTTED, "Strenuous activity may start the bleeding again.", badge=False, located=True),
    ),
    events=(SevereBleeding, InternalBleeding, Coagulation, InternalCoagulation, SevereLoss, InternalLoss),
    reconcile=reconcile,
    risks=_risks,
)
