"""The result of reading a character file."""

from decimal import Decimal
from typing import Any

from msgspec import Struct

from injuries.rules.armor import Armor
from injuries.rules.body import Body
from injuries.rules.damage import Unarmed
from injuries.rules.remedy import Remedy
from injuries.sheets.draft import Notes


class SheetError(ValueError):
    """A file that cannot be imported. The message says why, and what to do."""


class ImportedAttack(Struct, frozen=True):
    name: str
    damage: str
    """In the hit form's notation, unless it is only a label."""
    label_only: bool = False
    """The damage is as the file has it, and cannot be rolled: `HT-3 aff`."""
    unarmed: Unarmed | None = None


class Inference(Struct, frozen=True):
    """A flag that follows from the file. Rulesets that do not have it ignore it silently."""

    part: str
    key: str
    reason: str


class ImportedSheet(Notes, kw_only=True):
    name: str
    source: str
    """`GCS version 5`"""
    player: str = ""
    tech_level: int | None = None
    basic_speed: Decimal | None = None
    stats: dict[str, int] = {}
    traits: dict[str, Any] = {}
    skills: dict[str, int] = {}
    inferences: list[Inference] = []
    body: str | Body = "humanoid"
    """A preset's name, or the file's own body."""
    armor: dict[str, Armor] = {}
    """By location key, without the skull's own DR."""
    attacks: list[ImportedAttack] = []
    remedies: list[Remedy] = []
    portrait: bytes | None = None
    """A small WebP image."""
    hp_lost: int = 0
    fp_lost: int = 0
    dead: bool = False
    """The HP lost are past what anybody like this survives."""
