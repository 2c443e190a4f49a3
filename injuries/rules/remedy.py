"""A remedy is a spell, a power, a potion or a kit that a character keeps ready for use."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from injuries.rules.arithmetic import divide_up
from injuries.rules.effect import amount_of
from injuries.rules.errors import RuleError, quote
from injuries.rules.fields import Role, about, duration
from injuries.rules.typed import comparable

MOST_REMEDIES = 50
MOST_ENERGY = 100
MOST_RESERVE = 10_000
MOST_DOSES = 9999
HIGHEST_SKILL = 100
DISCOUNTED_SKILL = 15
SKILL_STEP = 5

DOES, COST, ROLL = "What it does", "Energy", "The roll"

ReserveSize = Annotated[
    int, about("Energy Reserve", "For spells and powers. Blank is none.", low=1, high=MOST_RESERVE)
]


class RemedyKind(StrEnum):
    """It decides what the roll's result costs."""

    ITEM = "item"
    SPELL = "spell"
    POWER = "power"

    @property
    def label(self) -> str:
        return "Potion or kit" if self is RemedyKind.ITEM else self.capitalize()


class OnSelf(StrEnum):
    FREELY = "freely"
    PENALTY = "penalty"
    NEVER = "never"

    @property
    def label(self) -> str:
        return "-1 for each HP missing" if self is OnSelf.PENALTY else self.capitalize()


def _amount(label: str) -> Meta:
    return about(label, 'A number, or dice such as "2d".', longest=20, role=Role.AMOUNT, section=DOES)


class Remedy(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Annotated[str, about("Name", longest=60)]
    nature: Annotated[RemedyKind, about("Kind", "It decides what a failure or a critical costs.")] = (
        RemedyKind.ITEM
    )
    skill: (
        Annotated[int, about("Skill", "Rolled on 3d. Blank needs no roll.", low=1, high=HIGHEST_SKILL)] | None
    ) = None
    doses: Annotated[int, about("Doses", "Blank never runs out.", low=0, high=MOST_DOSES)] | None = None
    takes: Annotated[int, duration("Takes", "Blank is at once.")] | None = None

    heal: Annotated[str, _amount("HP healed")] = ""
    fatigue: Annotated[str, _amount("FP restored")] = ""
    magic_only: Annotated[bool, about("Restores only energy spent on magic", section=DOES)] = False
    heals_all: Annotated[bool, about("Heals all HP", section=DOES)] = False
    stops_bleeding: Annotated[bool, about("Stops bleeding", section=DOES)] = False
    stabilizes: Annotated[bool, about("Stabilizes a mortal wound", section=DOES)] = False

    cost: Annotated[int, about("Fixed cost", "In FP.", low=0, high=MOST_ENERGY, section=COST)] = 0
    most_energy: (
        Annotated[
            int,
            about(
                "Most energy",
                "Fill this in if the healer chooses the energy. HP and FP are then for each point of it.",
                low=1,
                high=MOST_ENERGY,
                section=COST,
            ),
        ]
        | None
    ) = None
    discount: Annotated[bool, about("High skill makes it cheaper and quicker", section=COST)] = False
    reserve: Annotated[bool, about("Draws on the Energy Reserve first", section=COST)] = True

    repeat_penalty: Annotated[
        int,
        about("Penalty for each repeat", "On one patient in 24 hours.", low=0, high=20, section=ROLL),
    ] = 0
    once_daily: Annotated[bool, about("One try on a patient in 24 hours", section=ROLL)] = False
    on_self: Annotated[OnSelf, about("On oneself", section=ROLL)] = OnSelf.FREELY

    imported: bool = False
    """It came from a character file, so a newer file updates or removes it."""

    def __post_init__(self) -> None:
        if not (self.name.strip() and "\0" not in self.name):
            raise RuleError("Give it a name.", field="name")
        for field in ("heal", "fatigue"):
            try:
                if (text := getattr(self, field)) and amount_of(text).highest < 1:
                    raise RuleError(f"{quote(text)} would restore nothing. Give more, or leave it blank.")
            except RuleError as error:
                raise RuleError(str(error), field=field) from None
        if not (self.heal or self.fatigue or self.heals_all or self.stops_bleeding or self.stabilizes):
            raise RuleError("Say what it does, such as the HP that it heals.", field="heal")
        if self.cost and self.most_energy:
            raise RuleError("Give a fixed cost or the most energy, not both.", field="cost")

    @property
    def energy_saved(self) -> int:
        """1 at skill 15, and 1 more for each further 5 levels."""
        if not (self.discount and self.skill):
            return 0
        return max((self.skill - DISCOUNTED_SKILL) // SKILL_STEP + 1, 0)

    @property
    def seconds(self) -> int:
        """The time halves at skill 20, at 25, and so on, rounded up."""
        return divide_up(self.takes or 0, 2 ** max(self.energy_saved - 1, 0))

    def cost_of(self, energy: int) -> int:
        """What a success costs. `energy` counts only where the healer chooses it."""
        return max((energy if self.most_energy else self.cost) - self.energy_saved, 0)


def find_remedy(remedies: Sequence[Remedy], name: str) -> Remedy | None:
    return next((each for each in remedies if comparable(each.name) == comparable(name)), None)


def check_remedies(remedies: Sequence[Remedy]) -> None:
    if len(remedies) > MOST_REMEDIES:
        raise RuleError(f"A character has at most {MOST_REMEDIES} remedies.")
    if len({comparable(each.name) for each in remedies}) < len(remedies):
        raise RuleError("This character has a remedy of that name already.", field="name")
