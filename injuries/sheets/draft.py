"""What a reader finds in a file, still in the file's own words. `finish` makes a sheet of it."""

from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct, field

from injuries.sheets.protection import Protection


class Notes(Struct):
    read: list[str] = []
    assumed: list[str] = []
    skipped: list[str] = []


class Trait(NamedTuple):
    name: str
    level: int | None
    modifiers: list[str]


class Weapon(NamedTuple):
    name: str
    usage: str
    damage: str


class Row(Struct):
    """A line of the file's hit table."""

    label: str
    rolls: tuple[int, ...]
    protection: Protection
    """The skull's own DR is included."""
    id: str = ""
    own_dr: int | None = None
    """How much of the DR is the location's own, where the file says."""
    parts: list["Row"] = []
    """A finer table within it."""


class Draft(Struct, kw_only=True):
    source: str
    name: str
    player: str
    tech_level: str
    basic_speed: Decimal | None
    stats: dict[str, int | None]
    traits: list[Trait]
    skills: list[tuple[str, int | None]]
    weapons: list[Weapon]
    rows: list[Row]
    body_name: str = ""
    dice: int = 3
    portrait: str = ""
    """In base64."""
    hp_lost: int = 0
    fp_lost: int = 0
    notes: Notes = field(default_factory=Notes)
