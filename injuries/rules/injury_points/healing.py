"""Healing over time. Each injury has one timer, set for the day or hour that takes off its next point."""

from collections.abc import Iterator
from typing import Annotated, Any

from injuries.rules import Action, Bruise, Mechanic, Timer, about
from injuries.rules.arithmetic import divide_up
from injuries.rules.duration import DAY, HOUR
from injuries.rules.injury_points import bleeding, bloodloss, bones, crippling, permanent
from injuries.rules.injury_points.case import Injury, IPCase
from injuries.rules.injury_points.character import Care, Detail, Regrowth
from injuries.rules.injury_points.conditions import CRIPPLED, FRACTURE, INTERNAL_BLEEDING, PUNCTURED_LUNG
from injuries.rules.injury_points.rates import WHOLE_POINT, rate
from injuries.rules.needs import Activity, Regimen
from injuries.rules.state import Due


def period(injury: Injury | None) -> int:
    return HOUR if isinstance(injury, Bruise) else DAY


def held_open(case: IPCase, injury: Injury) -> bool:
    """A wound keeps its last point for as long as it has something that only surgery or magic ends."""
    return any(
        each.kind in (INTERNAL_BLEEDING, PUNCTURED_LUNG)
        or (each.kind == FRACTURE and bones.gaping(case, each))
        for each in case.injuries.conditions
        if each.wound == injury.number
    )


def reduce(case: IPCase, injury: Injury, points: int) -> None:
    """Take points off a wound or bruise, and with the last of them take it off the sheet."""
    if points < injury.points:
        injury.points -= points
        return
    what = "bruise" if isinstance(injury, Bruise) else "wound"
    case.tell(f"healed fully from the {what}{case.where(injury.location)}", wound=injury.number)
    if not isinstance(injury, Bruise):
        bleeding.stop_from(case, injury)
        crippling.hand_over(case, injury)
        broken = case.condition(FRACTURE, location=case.site(injury))
        for condition in list(case.injuries.conditions):
            if condition.wound != injury.number:
                continue
            if condition.kind == FRACTURE or (condition.kind == CRIPPLED and broken):
                condition.wound = None
            elif condition.kind == CRIPPLED:
                permanent.end_crippling(case, condition)
    case.remove(injury)


class Mending(Timer[IPCase]):
    order = 70

    rate: int
    since: int
    """The end of the last day, or hour, that has been credited."""
    wound: int | None = None

    def credit(self, case: IPCase, injury: Injury | None) -> None:
        _ledger(case, injury).progress += (case.now - self.since) // period(injury) * self.rate

    def whole_points(self, case: IPCase, injury: Injury | None) -> int:
        self.credit(case, injury)
        ledger = _ledger(case, injury)
        points, ledger.progress = divmod(ledger.progress, WHOLE_POINT)
        return points


class Healing(Mending):
    # The sheet gives each injury's own date instead.
    listed = False

    def applies(self, case: IPCase) -> bool:
        injury = case.injury(self.wound or 0)
        return not case.is_held(injury) and (injury.points > 1 or not held_open(case, injury))

    def fire(self, case: IPCase) -> None:
        injury = case.injury(self.wound or 0)
        points = min(self.whole_points(case, injury), injury.points - held_open(case, injury))
        case.tally(f"healed {{}} IP of {'bruises' if isinstance(injury, Bruise) else 'wounds'}", points)
        left = injury.points - points
        if left and (level := case.settings.level(left)) != injury.level:
            case.aside(f"had {case.named(injury)} ease to {level.capitalize()}", wound=injury.number)
        reduce(case, injury, points)


class BloodReturns(Mending):
    label = "Regains blood"

    def applies(self, case: IPCase) -> bool:
        return case.blood_lost > 0 and case.heals_by_rest

    def fire(self, case: IPCase) -> None:
        points = min(self.whole_points(case, None), case.blood_lost)
        bloodloss.record(case, case.blood_lost - points)
        case.tally("regained {} IP of blood", points)
        if not case.blood_lost:
            case.tell("made up the last of the lost blood")


class SetActivity(Action[IPCase]):
    label = "Activity and care"
    help = "Sets how fast they heal, and recover from shock. FP come back only with rest."
    for_party = True

    activity: Annotated[Activity, about("Activity")] = Activity.RESTING
    care: Annotated[
        Care, about("Care", "Any care helps against shock. Only a physician's speeds healing.")
    ] = Care.NONE
    poor_conditions: Annotated[
        int, about("Poor conditions", "0 for decent ones, up to 4 for the very worst.", low=0, high=4)
    ] = 0

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not (case.dead or case.inanimate)

    @classmethod
    def initial(cls, case: IPCase) -> dict[str, Any]:
        track = case.track
        return {"activity": track.activity.value, "care": track.care.value, "poor_conditions": track.hardship}

    def perform(self, case: IPCase) -> None:
        track = case.track
        track.activity, track.care, track.hardship = self.activity, self.care, self.poor_conditions
        case.tell(f"was set down as {regimen(case)}")


def regimen(case: IPCase) -> str:
    """`resting, under a physician's care`"""
    track = case.track
    activity = {Activity.RESTING: "resting", Activity.LIGHT: "lightly active"}.get(
        track.activity, "hard at work"
    )
    care = {Care.FIRST_AID: ", with first-aid care", Care.PHYSICIAN: ", under a physician's care"}
    return activity + care.get(track.care, "") + (", in poor conditions" if track.hardship else "")


def healed_at(case: IPCase, injury: Injury | None) -> int | None:
    """When an injury, or with none the bloodloss, will be gone if nothing changes."""
    kind, number = (Healing, injury.number) if injury else (BloodReturns, None)
    events = (due.event for due in case.injuries.dues if type(due.event) is kind)
    timer = next((each for each in events if each.subject == number), None)
    if not timer or (injury and held_open(case, injury)):
        return None
    return _when(case, injury, timer, injury.points if injury else case.blood_lost)


def thaw(case: IPCase, seconds: int) -> None:
    for due in case.pending(Mending):
        due.event.since += seconds
    if case.track.regrowth:
        case.track.regrowth.at += seconds


def reconcile(case: IPCase) -> None:
    timers = {due.event.wound: due for due in case.pending(Mending)}
    everything: list[Injury] = [*case.wounds, *case.injuries.bruises]
    for injury in everything:
        injury.level = case.settings.level(injury.points).value
        _schedule(case, Healing, injury, injury.at, timers.get(injury.number))
    if regrowth := case.track.regrowth:
        _schedule(case, BloodReturns, None, regrowth.at, timers.get(None))


def _schedule(
    case: IPCase, kind: type[Mending], injury: Injury | None, began: int, due: Due[Mending] | None
) -> None:
    current = rate(case, injury)
    if due and due.event.rate == current:
        return
    if due:
        # The days already over keep the rate that they were spent at.
        due.event.credit(case, injury)
        case.injuries.dues.remove(due)
    timer = kind(current, case.now - (case.now - began) % period(injury), injury.number if injury else None)
    if timer.applies(case):
        case.owe(timer, after=max(_when(case, injury, timer, 1) - case.now, 0))


def _when(case: IPCase, injury: Injury | None, timer: Mending, points: int) -> int:
    needed = points * WHOLE_POINT - _ledger(case, injury).progress
    return timer.since + divide_up(needed, timer.rate) * period(injury)


def _ledger(case: IPCase, injury: Injury | None) -> Bruise | Detail | Regrowth:
    if injury is None:
        assert case.track.regrowth
        return case.track.regrowth
    return injury if isinstance(injury, Bruise) else injury.detail


def _regimen(case: IPCase, wanted: Regimen) -> Iterator[SetActivity]:
    yield SetActivity(wanted.activity, Care.PHYSICIAN if wanted.physician else Care.NONE, case.track.hardship)


MECHANIC = Mechanic(
    events=(Healing, BloodReturns),
    actions=(SetActivity,),
    order=40,
    reconcile=reconcile,
    thaw=thaw,
    regimen=_regimen,
)
