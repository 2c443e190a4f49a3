"""Stats, traits and healer skills. A ruleset subclasses these to add its own."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from msgspec import Struct

from injuries.rules import Case, Check, Modifier, Roll, RollUnder, RuleError, about
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.nature import Nature, flag
from injuries.rules.origins import Ledger
from injuries.rules.remedy import ReserveSize

D = TypeVar("D")

HIGHEST_LEVEL = 100
RAPID_HEALING = 5

Will = Annotated[int, about("Will", low=1, high=HIGHEST_LEVEL)]
Dodge = Annotated[int, about("Dodge", low=0, high=HIGHEST_LEVEL)]


class Tolerance(StrEnum):
    LIVING = "living"
    UNLIVING = "unliving"
    HOMOGENOUS = "homogenous"
    DIFFUSE = "diffuse"


class FitGrade(StrEnum):
    """The grades besides plain Fit, which is true."""

    VERY_FIT = "very_fit"
    UNFIT = "unfit"
    VERY_UNFIT = "very_unfit"


class Fitness(NamedTuple):
    label: str
    to_ht_rolls: int = 0
    fp_cost: Fraction = Fraction(1)
    """What the FP lost to exertion are multiplied by."""
    rest_time: Fraction = Fraction(1)
    """What the time to regain them is multiplied by."""


FITNESS: dict[bool | FitGrade, Fitness] = {
    False: Fitness("Average"),
    True: Fitness("Fit", 1, rest_time=Fraction(1, 2)),
    FitGrade.VERY_FIT: Fitness("Very Fit", 2, fp_cost=Fraction(1, 2), rest_time=Fraction(1, 2)),
    FitGrade.UNFIT: Fitness("Unfit", -1, fp_cost=Fraction(2)),
    FitGrade.VERY_UNFIT: Fitness("Very Unfit", -2, fp_cost=Fraction(2), rest_time=Fraction(2)),
}


class Stats(Struct):
    hp: Annotated[int, about("HP", low=1, high=MOST_DAMAGE)] = 10
    ht: Annotated[int, about("HT", low=1, high=HIGHEST_LEVEL)] = 10
    fp: Annotated[int, about("FP", low=1, high=10_000)] = 10
    move: Annotated[int, about("Move", low=0, high=10_000)] = 5
    dx: Annotated[int, about("DX", low=1, high=HIGHEST_LEVEL)] = 10
    st: Annotated[int, about("ST", "Resists knockback. Blank means HP.", low=0, high=MOST_DAMAGE)] | None = (
        None
    )
    energy_reserve: ReserveSize | None = None


class Traits(Nature):
    high_pain_threshold: Annotated[bool, about("High Pain Threshold")] = False
    low_pain_threshold: Annotated[bool, about("Low Pain Threshold")] = False
    hard_to_kill: Annotated[int, about("Hard to Kill", low=0, high=20)] = 0
    hard_to_subdue: Annotated[int, about("Hard to Subdue", low=0, high=20)] = 0
    rapid_healing: Annotated[bool, about("Rapid Healing")] = False
    fit: Annotated[
        bool | FitGrade, about("Fitness", choices={grade: each.label for grade, each in FITNESS.items()})
    ] = False
    injury_tolerance: Annotated[Tolerance, about("Injury Tolerance")] = Tolerance.LIVING
    no_blood: Annotated[bool, about("No Blood")] = False
    no_brain: Annotated[bool, about("No Brain")] = False
    no_vitals: Annotated[bool, about("No Vitals")] = False
    no_neck: Annotated[bool, about("No Neck")] = False
    hemophilia: Annotated[bool, about("Hemophilia", "Bleeds until it is treated.")] = False
    fragile: Annotated[bool, flag("Fragile (Unnatural)", "Dies at -1×HP or its like, with no roll.")] = False
    brittle: Annotated[bool, flag("Fragile (Brittle)", "A crippled limb breaks off.")] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.high_pain_threshold and self.low_pain_threshold:
            raise RuleError("Choose High or Low Pain Threshold, not both.", field="low_pain_threshold")

    @property
    def fitness(self) -> Fitness:
        return FITNESS[self.fit]

    def felt_pain(self, penalty: int) -> int:
        return (
            penalty // 2 if self.high_pain_threshold else penalty * 2 if self.low_pain_threshold else penalty
        )

    @property
    def against_death(self) -> Modifier:
        return Modifier(self.hard_to_kill, "Hard to Kill")

    @property
    def against_unconsciousness(self) -> Modifier:
        return Modifier(self.hard_to_subdue, "Hard to Subdue")

    @property
    def against_knockdown(self) -> Modifier:
        if self.high_pain_threshold:
            return Modifier(3, "High Pain Threshold")
        return Modifier(-4 if self.low_pain_threshold else 0, "Low Pain Threshold")

    @property
    def to_recover(self) -> Modifier:
        return Modifier(RAPID_HEALING if self.rapid_healing else 0, "Rapid Healing")


class Skills(Struct):
    first_aid: Annotated[int, about("First Aid", low=1, high=HIGHEST_LEVEL)] | None = None
    physician: Annotated[int, about("Physician", low=1, high=HIGHEST_LEVEL)] | None = None
    surgery: Annotated[int, about("Surgery", low=1, high=HIGHEST_LEVEL)] | None = None


class Track(Ledger, omit_defaults=True):
    felled_by: list[int] = []
    """The conditions of the legs that they have already fallen for."""


class GurpsCase(Case[D]):
    rolled_stats: ClassVar[Sequence[str]] = ("HT", "DX", "Will")

    stats: Stats
    traits: Traits
    skills: Skills
    track: Track

    @property
    def helpless(self) -> bool:
        """Whether a rule of the ruleset's own stops all action."""
        return False

    @property
    def physician_level(self) -> int | None:
        return self.skills.physician

    @property
    def diffuse(self) -> bool:
        return self.traits.injury_tolerance is Tolerance.DIFFUSE

    @property
    def has_blood(self) -> bool:
        return not (self.traits.no_blood or self.inanimate or self.diffuse)

    @property
    def mass(self) -> int:
        return self.stats.hp

    @property
    def against_knockback(self) -> tuple[str, int]:
        return ("ST", self.stats.st) if self.stats.st else ("HP", self.mass)

    def ht_roll(self, *modifiers: Modifier) -> RollUnder:
        fitness = self.traits.fitness
        return RollUnder("HT", self.stats.ht, Modifier(fitness.to_ht_rolls, fitness.label), *modifiers)

    def roll_against(self, stat: str, *modifiers: Modifier) -> Check:
        return self.ht_roll(*modifiers) if stat == "HT" else super().roll_against(stat, *modifiers)

    def felt_pain(self, penalty: int) -> int:
        return self.traits.felt_pain(penalty)


C = TypeVar("C", bound=GurpsCase[Any])


class HTRoll(Roll[C]):
    """A roll against plain HT."""

    def check(self, case: C) -> Check:
        return case.ht_roll()


class SurvivalRoll(Roll[C]):
    """A roll against HT, with Hard to Kill."""

    def check(self, case: C) -> Check:
        return case.ht_roll(case.traits.against_death)
