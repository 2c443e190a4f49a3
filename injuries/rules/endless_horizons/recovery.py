"""What days and weeks do: natural recovery, and major and fatal wounds getting worse."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, ClassVar

from injuries.rules import Action, Danger, Mechanic, Modifier, Outcome, Roll, Timer, about
from injuries.rules.checks import RollOver
from injuries.rules.duration import DAY, WEEK
from injuries.rules.endless_horizons import effort, harm, wounds
from injuries.rules.endless_horizons.case import UNCONSCIOUS, HorizonsCase
from injuries.rules.needs import Regimen, Risk, Urgency

DAYS_OF_MENDING = 7
DIE = 10


class Activity(StrEnum):
    RESTING = "resting"
    STRENUOUS = "strenuous"


class SetActivity(Action[HorizonsCase]):
    help = "Fighting and travel are strenuous. They stop natural recovery, and put a major wound at risk."
    for_party = True

    activity: Annotated[Activity, about("Activity")] = Activity.RESTING

    @classmethod
    def offered(cls, case: HorizonsCase) -> bool:
        return not (case.dead or case.inanimate)

    @classmethod
    def initial(cls, case: HorizonsCase) -> dict[str, Any]:
        return {"activity": (Activity.STRENUOUS if case.strenuous else Activity.RESTING).value}

    def perform(self, case: HorizonsCase) -> None:
        track = case.track
        if self.activity is Activity.STRENUOUS:
            if track.strenuous_since is None:
                track.strenuous_since = case.now
            case.tell("took up strenuous activity")
            return
        if track.strenuous_since is not None:
            # It counts even if the GM passed no time for it.
            track.resting_since, track.strenuous_since = max(case.now, track.strenuous_since + 1), None
        case.tell("settled down to rest")


class HealthCheck(Roll[HorizonsCase]):
    """A daily or weekly constitution check. It takes the effort that was planned, and any more declared."""

    against: ClassVar[str] = "the wound points"

    def dc(self, case: HorizonsCase) -> int:
        return case.wound_points

    def shortfall(self, case: HorizonsCase) -> int:
        """By how much the worst roll would miss with no effort."""
        return RollOver(self.against, self.dc(case), *case.health).judge(1).missed_by

    def planned(self, case: HorizonsCase, available: int) -> int:
        """No more than makes it certain, and none for a check that would still be hopeless."""
        shortfall = self.shortfall(case)
        points = 0 if case.has(UNCONSCIOUS) else min(case.track.effort_planned, available, shortfall)
        return points if shortfall - points < DIE else 0

    def check(self, case: HorizonsCase) -> RollOver:
        planned = Modifier(self.planned(case, case.effort), "planned effort")
        left = 0 if case.has(UNCONSCIOUS) else case.effort - planned.value
        return RollOver(self.against, self.dc(case), *case.health, planned, most_effort=left)

    def resolve(self, case: HorizonsCase, outcome: Outcome) -> None:
        effort.spend(case, self.planned(case, case.effort) + outcome.effort)


class NaturalRecovery(HealthCheck):
    def applies(self, case: HorizonsCase) -> bool:
        return case.hp_mendable > 0 and not case.track.untended and self.within_reach(case)

    def within_reach(self, case: HorizonsCase) -> bool:
        """With the effort that a night's rest gives back."""
        return self.shortfall(case) - self.planned(case, case.effort_pool) < DIE

    def resolve(self, case: HorizonsCase, outcome: Outcome) -> None:
        super().resolve(case, outcome)
        if outcome.success:
            case.tally("recovered {} HP by resting")
            wounds.restore_hp(case, 1, resting=True)
        else:
            case.aside("recovered nothing in a week of rest")


class WeekEnds(Timer[HorizonsCase]):
    label = "Weekly recovery"

    start: int

    def applies(self, case: HorizonsCase) -> bool:
        return NaturalRecovery().applies(case)

    def fire(self, case: HorizonsCase) -> None:
        if case.strained_since(self.start):
            case.aside("recovered nothing in a strenuous week")
        else:
            case.owe(NaturalRecovery())


class Mending(Timer[HorizonsCase]):
    """The week that follows a successful treatment of lost HP."""

    label = "Regains 1 HP from treatment"
    order = 40

    days_left: int = DAYS_OF_MENDING

    def applies(self, case: HorizonsCase) -> bool:
        return bool(case.wounds) and case.heals_by_rest

    def fire(self, case: HorizonsCase) -> None:
        if case.hp_lost:
            case.tally("recovered {} HP through treatment")
            wounds.restore_hp(case, 1)
        if self.days_left > 1:
            case.owe(Mending(self.days_left - 1), after=DAY)


class Worsening(HealthCheck):
    """A daily check that costs a wound point when it fails."""

    deadly = True

    def danger(self, case: HorizonsCase) -> Danger | None:
        if case.dies_of(wound_points=1):
            return harm.MAY_DIE
        return Danger(f"has a {self.title().lower()} that may get worse")

    def resolve(self, case: HorizonsCase, outcome: Outcome) -> None:
        super().resolve(case, outcome)
        if outcome.success:
            case.aside(f"got through a day with a {self.title().lower()}")
        else:
            harm.worsen(case, wounds.worst(case), 1, f" as a {self.title().lower()} got worse")


class MajorWound(Worsening):
    order = 60
    against = "half the wound points"

    start: int

    def applies(self, case: HorizonsCase) -> bool:
        return case.has_major_wound and case.strained_since(self.start)

    def dc(self, case: HorizonsCase) -> int:
        return case.wound_points // 2


class FatalWound(Worsening):
    order = 61

    def applies(self, case: HorizonsCase) -> bool:
        return case.has_fatal_wound


def fight(case: HorizonsCase) -> None:
    """Fighting is strenuous whatever activity is set, and rest starts over from it."""
    if case.has(UNCONSCIOUS):
        return
    case.track.resting_since = max(case.track.resting_since, case.now)
    case.keep(MajorWound(case.now - 1), after=DAY)
    case.cancel(WeekEnds)
    case.cancel(effort.EffortReturns)


def end_fight(case: HorizonsCase) -> None:
    """Bystanders hear of a fight's end too. Whoever was hurt in its last round was in it, turn or no turn."""
    if any(wound.at >= case.now - 1 for wound in case.wounds):
        fight(case)


def thaw(case: HorizonsCase, seconds: int) -> None:
    case.track.resting_since += seconds
    if case.track.strenuous_since is not None:
        case.track.strenuous_since += seconds
    for due in case.injuries.dues:
        if isinstance(due.event, WeekEnds | MajorWound):
            due.event.start += seconds


def reconcile(case: HorizonsCase) -> None:
    if case.strenuous:
        case.keep(MajorWound(case.now), after=DAY)
    else:
        case.keep(WeekEnds(case.now), after=WEEK)
    case.keep(FatalWound(), after=DAY)


def _risks(case: HorizonsCase) -> Iterator[Risk]:
    if case.has_fatal_wound:
        yield Risk(Urgency.DAYS, "a fatal wound")
    elif case.pending(MajorWound):
        yield Risk(Urgency.DAYS, "a major wound")


def _regimen(case: HorizonsCase, wanted: Regimen) -> Iterator[SetActivity]:
    yield SetActivity(Activity.STRENUOUS if wanted.activity == Activity.STRENUOUS.value else Activity.RESTING)


MECHANIC = Mechanic(
    events=(WeekEnds, NaturalRecovery, Mending, MajorWound, FatalWound),
    actions=(SetActivity,),
    reconcile=reconcile,
    begin_turn=fight,
    end_fight=end_fight,
    thaw=thaw,
    risks=_risks,
    regimen=_regimen,
)
