"""Poison and disease, which cost FP unless they destroy flesh."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from injuries.rules import Action, Condition, ConditionKind, DamageType, Mechanic, Who, about
from injuries.rules.effect import Effect
from injuries.rules.effects import course
from injuries.rules.gurps.fatigue import MOST_FP
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import POISONED
from injuries.rules.semi_cumulative.severity import Severity, severity_of


class Onset(StrEnum):
    """When symptoms show: at a share of FP lost, or with a toxic wound of some severity."""

    THIRD_OF_FP = "third_of_fp"
    HALF_OF_FP = "half_of_fp"
    TWO_THIRDS_OF_FP = "two_thirds_of_fp"
    ALL_FP = "all_fp"
    SCRATCH = "scratch"
    MINOR = "minor"
    MODERATE = "moderate"
    MAJOR = "major"
    CRITICAL = "critical"
    MASSIVE = "massive"
    GAWDAWFUL = "gawdawful"

    @property
    def label(self) -> str:
        if self in _SHARES:
            return "All FP lost" if self is Onset.ALL_FP else f"{_SHARES[self]} of FP lost"
        return Severity[self.name].noun

    def reached(self, case: SemiCase) -> bool:
        if self in _SHARES:
            return case.stats.fp - case.fp_left >= _SHARES[self] * case.stats.fp
        return _worst_toxic(case) >= Severity[self.name]


_SHARES = {
    Onset.THIRD_OF_FP: Fraction(1, 3),
    Onset.HALF_OF_FP: Fraction(1, 2),
    Onset.TWO_THIRDS_OF_FP: Fraction(2, 3),
    Onset.ALL_FP: Fraction(1),
}
# A condition's degree is its onset's place here. One added by hand has none.
_ONSETS = (None, *Onset)


class Poison(Action[SemiCase]):
    label = "Poison or disease"
    help = "One dose or cycle that was not resisted."
    who = Who.GM

    points: Annotated[int, about("Damage", low=1, high=MOST_FP)]
    physical: Annotated[
        bool, about("Destroys flesh", "As snake venom or acid does. It makes a wound in place of costing FP.")
    ] = False
    symptoms: Annotated[str, about("Symptoms", "The sheet shows them once they set in.", longest=200)] = ""
    onset: Annotated[Onset, about("Symptoms set in at", "Blank is half of FP, or a Major wound.")] | None = (
        None
    )

    @classmethod
    def offered(cls, case: SemiCase) -> bool:
        return not case.dead and not case.inanimate

    def perform(self, case: SemiCase) -> None:
        before = showing(case)
        case.tell("suffered from poison or disease")
        dose = Effect(name="the toxin", damage=str(self.points), physical=self.physical)
        course.start(case, dose, report=False)
        if symptoms := self.symptoms.strip():
            self._watch_for(case, symptoms)
        for condition in showing(case):
            if condition not in before:
                case.tell(f"showed symptoms: {condition.note}")

    def _watch_for(self, case: SemiCase, symptoms: str) -> None:
        value = _ONSETS.index(self.onset or (Onset.MAJOR if self.physical else Onset.HALF_OF_FP))
        known = {(each.degree, each.note.casefold()) for each in case.conditions(POISONED)}
        if (value, symptoms.casefold()) not in known:
            # Not `afflict`, which would take a second poison for the first.
            condition = Condition(case.next_number(), POISONED, case.now, value=value, note=symptoms)
            case.injuries.conditions.append(condition)


def onset_of(condition: Condition) -> Onset | None:
    return _ONSETS[condition.degree]


def showing(case: SemiCase) -> list[Condition]:
    """The poisons and diseases whose symptoms have set in."""
    return [each for each in case.conditions(POISONED) if (onset := onset_of(each)) and onset.reached(case)]


def reconcile(case: SemiCase) -> None:
    for condition in case.conditions(POISONED):
        if condition.degree and not case.fp_lost and not _worst_toxic(case):
            case.injuries.conditions.remove(condition)
            case.tell("was over the poison or disease")


def _worst_toxic(case: SemiCase) -> int:
    return max((severity_of(wound) for wound in case.wounds if wound.type is DamageType.TOXIC), default=0)


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(POISONED, "Its symptoms show once it has done enough harm.", name="Poisoned or sick"),
    ),
    actions=(Poison,),
    reconcile=reconcile,
)
