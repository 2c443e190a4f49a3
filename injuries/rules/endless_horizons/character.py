"""What a sheet holds, what the GM can set, and what is kept from one moment to the next."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from injuries.rules import about
from injuries.rules.duration import MINUTE
from injuries.rules.fields import duration
from injuries.rules.knockback import KnockbackRule
from injuries.rules.nature import Nature
from injuries.rules.origins import Ledger
from injuries.rules.remedy import ReserveSize

AVERAGE = 5
HIGHEST_RANK = 10
MOST_HP = 1000


class Ability(StrEnum):
    STR = "strength"
    DEX = "dexterity"
    CON = "constitution"
    INT = "intellect"
    PER = "perception"


class Stats(Struct):
    strength: Annotated[int, about("STR", low=1, high=HIGHEST_RANK)] = field(name="str", default=AVERAGE)
    dexterity: Annotated[int, about("DEX", low=1, high=HIGHEST_RANK)] = field(name="dex", default=AVERAGE)
    constitution: Annotated[int, about("CON", low=1, high=HIGHEST_RANK)] = field(name="con", default=AVERAGE)
    intellect: Annotated[int, about("INT", low=1, high=HIGHEST_RANK)] = field(name="int", default=AVERAGE)
    perception: Annotated[int, about("PER", low=1, high=HIGHEST_RANK)] = field(name="per", default=AVERAGE)
    charisma: Annotated[int, about("CHA", low=1, high=HIGHEST_RANK)] = field(name="cha", default=AVERAGE)
    hp: Annotated[int, about("HP", "Leave blank for 25 + CON + STR.", low=1, high=MOST_HP)] | None = None
    morale: Annotated[int, about("Morale", "Added to every check.", low=-3, high=3)] = 0
    energy_reserve: ReserveSize | None = None


class Traits(Nature):
    wound_bonus: Annotated[int, about("Bonus against wounds", "From perks and items.", low=-20, high=20)] = 0


def _rank(skill: str) -> Meta:
    return about(skill, "0 is untrained, unless it is ticked as learned.", low=0, high=HIGHEST_RANK)


def _learned(skill: str) -> Meta:
    return about(f"{skill} learned", "Trained even at rank 0.")


class Skills(Struct):
    """Named as ranks, so that a GURPS skill level left on the sheet is never taken for one."""

    first_aid_rank: Annotated[int, _rank("First Aid")] = 0
    medicine_rank: Annotated[int, _rank("Medicine")] = 0
    first_aid_learned: Annotated[bool, _learned("First Aid")] = False
    medicine_learned: Annotated[bool, _learned("Medicine")] = False

    @property
    def first_aid(self) -> int | None:
        """The rank, or None for the untrained."""
        return self.first_aid_rank if self.first_aid_rank or self.first_aid_learned else None

    @property
    def medicine(self) -> int | None:
        return self.medicine_rank if self.medicine_rank or self.medicine_learned else None


class Settings(Struct):
    wounding_effects: Annotated[
        bool, about("Wounding Effects", "Every fifth wound point rolls for more harm. Makes play deadlier.")
    ] = False
    knockback: KnockbackRule = False
    blinded_speed: Annotated[int, about("Speed lost when blinded", low=0, high=20, ours=True)] = 1
    waking_time: Annotated[int, duration("Time to wake", "Once HP are above 0 again.", ours=True)] = (
        5 * MINUTE
    )


class Detail(Struct, omit_defaults=True):
    """A wound's own points are the HP that are missing because of it."""

    wound_points: int = 0
    threshold: int = 0
    """For the damage from a wounding effect, the wound points that brought it."""


class Track(Ledger, omit_defaults=True):
    sickness: int = 0
    """The wound points that come from being sickened."""
    untended: bool = False
    """Wound points were gained, and nobody has tried a treatment since."""
    effort_spent: int = 0
    effort_planned: int = 0
    """The most that they spend, without being asked, on each daily or weekly check."""
    strenuous_since: int | None = None
    resting_since: int = 0
    spared_at: int | None = None
    """The maximum HP at which the GM overruled a death."""
