"""What a ruleset says about a patient, in shapes that any page can show."""

from enum import IntEnum
from typing import Any

from msgspec import Struct

from injuries.rules.words import label_of


class Grade(IntEnum):
    """How bad an injury is, on one scale for all rulesets, which picks its color and pattern."""

    NONE = 0
    SLIGHT = 1
    LIGHT = 2
    MODERATE = 3
    SEVERE = 4
    GRAVE = 5


class State(IntEnum):
    """A patient in one word, which is all that some viewers may know."""

    UNHURT = 0
    SCRATCHED = 1
    HURT = 2
    WOUNDED = 3
    DOWN = 4
    DYING = 5
    DEAD = 6

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def label(self) -> str:
        return self.name.capitalize()


class ConditionKind(Struct, frozen=True):
    key: str
    help: str = ""
    """What it means at the table, in a sentence."""
    state: State = State.UNHURT
    """The patient is at least this badly off while it lasts."""
    name: str = ""
    """Its label, where the key will not do."""
    badge: bool = True
    """Whether it is urgent enough for the board."""
    located: bool = False
    lasting: bool = False
    """A scar or permanent effect, which does not count as being injured."""
    bleeding: bool = False
    """The clock warns of it before a long step, and the figure marks it."""
    broken: bool = False
    """The figure marks the location as broken or useless."""
    out_cold: bool = False
    """A fight passes over their turn unless something waits for it."""
    kept_up: bool = False
    """It is a healer's work, and ends if they fall."""
    part_of: str = ""
    """The condition that takes it along when that is removed by hand."""

    @property
    def label(self) -> str:
        return self.name or label_of(self.key)


class Penalty(Struct, frozen=True):
    value: int | None
    """None for an effect with no number, such as "Move and Dodge halved"."""
    effect: str
    """`to Move, DX and physical skills`"""
    cause: str
    """`Serious wound to the torso`"""
    general: bool = True
    """False when it touches only one limb or one kind of task. The board sums the general ones."""


class Gauge(Struct, frozen=True):
    key: str
    """`bloodloss`, `fatigue`, `hp`, ..."""
    label: str
    value: int
    limit: int
    text: str
    """`6 IP, Serious`"""
    grade: Grade = Grade.NONE
    less: str = ""
    more: str = ""
    """The keys of actions with a `points` field, for the gauge's − and + buttons."""


class Chart(Struct, frozen=True):
    """A table of the ruleset's own, which the sheet shows. The first cell of a row is its heading."""

    title: str
    columns: list[str]
    rows: list[list[str]]


class Summary(Struct, frozen=True, kw_only=True):
    penalties: list[Penalty] = []
    gauges: list[Gauge] = []
    track: dict[str, int | None] = {}
    """The ruleset's totals, as the API gives them."""
    headline: str = ""
    """For the board, in place of the worst injury: `4 of 10 HP`."""
    move: int | None = None
    """As it stands now. None for somebody who cannot walk, and in a ruleset that keeps no Move."""
    dodge: int | None = None
    """As it stands now. None for somebody who may not dodge, and in a ruleset that keeps no Dodge."""
    warnings: list[str] = []
    """Things for the GM to judge."""


class Description(Struct, frozen=True, kw_only=True):
    """One wound or bruise on the sheet."""

    size: str
    """`6 IP`"""
    notation: str = ""
    """`Torso:CutS6`"""
    notes: list[str] = []
    healed_at: int | None = None
    """When it should be gone, where that can be told."""
    outlook: str = ""
    """How it heals, in a few words: `0.71 IP a day`, `needs surgery`."""
    extra: dict[str, Any] = {}
    """More fields for the API."""
