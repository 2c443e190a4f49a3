"""What a reader finds in a file, still in the file's own words. `finish` makes a sheet of it."""

from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct, field

from injuries.rules.damage import Unarmed
from injuries.sheets.protection import Protection


class Notes(Struct):
    """Sentences for the person who imports a sheet."""

    read: list[str] = []
    assumed: list[str] = []
    skipped: list[str] = []
    reminders: list[str] = []
    """Those of the assumed and the skipped that bear on injury, and so belong on the character's sheet."""

    def assume(self, sentence: str) -> None:
        self.assumed.append(sentence)
        self.reminders.append(sentence)

    def skip(self, sentence: str) -> None:
        self.skipped.append(sentence)
        self.reminders.append(sentence)


class Modifier(NamedTuple):
    """An enhancement, a limitation or a choice among a trait's kinds."""

    name: str
    notes: str = ""
    percent: int = 0
    """What it adds to the trait's cost."""


class Trait(NamedTuple):
    name: str
    level: int | None
    modifiers: list[Modifier]
    notes: str = ""


class Weapon(NamedTuple):
    name: str
    usage: str
    damage: str
    unarmed: Unarmed | None = None
    """Where the file tells this by more than the name."""
    notes: str = ""
    """With the names of its modifiers."""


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
    gender: str = ""
    tech_level: str
    basic_speed: Decimal | None
    stats: dict[str, int | None]
    traits: list[Trait]
    skills: list[tuple[str, int | None]]
    spells: list[tuple[str, int | None]] = []
    weapons: list[Weapon]
    rows: list[Row]
    body_name: str = ""
    dice: int = 3
    portrait: str = ""
    """In base64."""
    hp_lost: int = 0
    fp_lost: int = 0
    encumbrance: int = 0
    """From 0 to 4. The Move and Dodge among the stats are those with none."""
    notes: Notes = field(default_factory=Notes)
