"""Spending and regaining FP. What losing them leads to is each ruleset's own."""

from fractions import Fraction
from typing import Annotated, Any, TypeVar

from msgspec import Meta

from injuries.rules import Action, Gauge, Grade, Mechanic, Timer, about
from injuries.rules.corrections import correcting
from injuries.rules.damage import decimal
from injuries.rules.duration import MINUTE
from injuries.rules.edits import Edit
from injuries.rules.gurps import character
from injuries.rules.gurps.character import GurpsCase
from injuries.rules.state import Fatigue

D = TypeVar("D")

MOST_FP = 10_000
BOTTOMLESS = 100 * MOST_FP
REST = 10 * MINUTE

FatiguePoints = Annotated[int, about("FP", low=1, high=MOST_FP)]


class Track(character.Track, omit_defaults=True):
    half_spent: bool = False
    """Half an FP that exertion has cost on top of the whole ones."""
    spent_on_spells: Annotated[int, Meta(ge=0)] = 0
    """The part of the FP lost that fitness does not help to regain."""


class TiringCase(GurpsCase[D]):
    """A case that keeps fatigue. Its methods are the standard rules, for a ruleset to override."""

    track: Track

    @property
    def fp_lost(self) -> int:
        return self.injuries.fatigue.lost if self.injuries.fatigue else 0

    @property
    def fp_left(self) -> int:
        return self.stats.fp - self.fp_lost

    @property
    def resting(self) -> bool:
        """Whether they are set down as resting."""
        return True

    @property
    def rest_time(self) -> int:
        """The seconds in which somebody of average fitness would regain one FP."""
        return REST

    @property
    def most_fp_lost(self) -> int:
        return BOTTOMLESS

    def set_fp_lost(self, lost: int) -> None:
        lost = min(lost, BOTTOMLESS)
        self.injuries.fatigue = Fatigue(lost, *self.measure_fatigue(lost)) if lost > 0 else None

    def measure_fatigue(self, lost: int) -> tuple[int, str]:
        """The points and level of having lost this many FP."""
        left = self.stats.fp - lost
        return lost, "exhausted" if left <= 0 else "very_tired" if 3 * left < self.stats.fp else "tired"

    def tire(self, points: int) -> None:
        """Lose FP, with whatever follows from that."""
        before = self.fp_left
        self.set_fp_lost(min(self.fp_lost + points, self.most_fp_lost))
        self.ruleset.combined.after_fp_loss(self, before, points)

    def deplete(self, points: int) -> int:
        before = self.fp_left
        overdrawn = super().deplete(points)
        self.ruleset.combined.after_fp_loss(self, before, points - overdrawn)
        return overdrawn

    @property
    def fp_spent_on_magic(self) -> int:
        return self.track.spent_on_spells

    def spend_on_magic(self, points: int) -> None:
        self.tell(f"spent {points} FP on a spell or power")
        self.track.spent_on_spells += points
        self.tire(points)
        self.cancel(Rest)

    def regain_fp(self, points: int, *, spent_on_magic: bool = False) -> int:
        points = super().regain_fp(points, spent_on_magic=spent_on_magic)
        if spent_on_magic:
            self.track.spent_on_spells -= points
        return points

    def cost_of_exertion(self, points: int) -> int:
        """More or fewer by fitness. Half an FP is carried to the next time."""
        cost = points * self.traits.fitness.fp_cost + Fraction(self.track.half_spent, 2)
        self.track.half_spent = cost.denominator > 1
        return int(cost)

    def rest_interval(self) -> int | None:
        """The seconds to regain one FP, or None while none come back. Those spent on spells come last."""
        if not (self.resting or self.out_cold or self.helpless):
            return None
        if 0 < self.fp_lost - self.fp_held <= self.track.spent_on_spells:
            return self.rest_time
        return int(self.rest_time * self.traits.fitness.rest_time)


class Rest(Timer[TiringCase[Any]]):
    label = "Regains 1 FP"

    def applies(self, case: TiringCase[Any]) -> bool:
        half = case.track.half_spent and not any(each.definition.fatigue for each in case.effects)
        return (case.fp_lost > case.fp_held or half) and case.rest_interval() is not None

    def fire(self, case: TiringCase[Any]) -> None:
        if case.fp_lost > case.fp_held:
            case.set_fp_lost(case.fp_lost - 1)
            case.tally("regained {} FP")
        else:
            case.track.half_spent = False


class SpendFatigue(Action[TiringCase[Any]]):
    label = "Spend FP"

    points: FatiguePoints = 1
    spell: Annotated[
        bool, about("For a spell or power", "Being fit or unfit then changes neither the cost nor the rest.")
    ] = False

    @classmethod
    def offered(cls, case: TiringCase[Any]) -> bool:
        return case.tires

    def perform(self, case: TiringCase[Any]) -> None:
        if self.spell:
            case.spend_on_magic(self.points)
            return
        fitness = case.traits.fitness
        cost = decimal(self.points * fitness.fp_cost)
        why = "" if fitness.fp_cost == 1 else f" in place of {self.points}, being {fitness.label}"
        case.tell(f"spent {cost} FP{why}")
        case.tire(case.cost_of_exertion(self.points))
        # Exertion starts the rest over.
        case.cancel(Rest)


class RegainFatigue(Action[TiringCase[Any]]):
    label = "Regain FP"
    heals_freely = True

    points: FatiguePoints = 1

    @classmethod
    def offered(cls, case: TiringCase[Any]) -> bool:
        return not case.dead and case.fp_lost > 0

    def perform(self, case: TiringCase[Any]) -> None:
        case.regain_fp(self.points)


class SetFatigue(Edit):
    label = "Set fatigue"

    points: Annotated[int, about("FP lost", low=0, high=MOST_FP)]

    @classmethod
    def initial(cls, case: Any) -> dict[str, Any]:
        return {"points": case.fp_lost}

    def perform(self, case: Any) -> None:
        case.tell(f"had fatigue set to {self.points} FP lost by hand")
        with correcting(case):
            case.set_fp_lost(self.points)
            case.track.half_spent = False


def reconcile(case: TiringCase[Any]) -> None:
    track = case.track
    track.spent_on_spells = min(track.spent_on_spells, case.fp_lost)
    if not (case.fp_lost or track.half_spent):
        return
    case.set_fp_lost(case.fp_lost)
    if interval := case.rest_interval():
        case.keep(Rest(), after=interval)


def gauge(case: TiringCase[Any], *, text: str = "", grade: Grade | None = None) -> Gauge:
    left, most = case.fp_left, case.stats.fp
    if grade is None:
        grade = Grade.SEVERE if left <= 0 else Grade.MODERATE if 3 * left < most else Grade.NONE
    text = text or f"{left - 0.5 if case.track.half_spent else left} of {most} FP"
    if case.fp_lost > case.fp_held and case.tires and case.rest_interval() is None:
        text += ", not resting"
    return Gauge("fatigue", "FP", left, most, text, grade, less=SpendFatigue.key(), more=RegainFatigue.key())


MECHANIC = Mechanic(
    events=(Rest,), actions=(SpendFatigue, RegainFatigue, SetFatigue), order=80, reconcile=reconcile
)
