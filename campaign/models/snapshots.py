"""The shapes of what history keeps. They hold no database keys: characters go by their numbers."""

from decimal import Decimal
from itertools import takewhile
from typing import Any

from msgspec import Struct

from injuries.rules.effect import Effect
from injuries.rules.party_care import PartyCare

FORMAT = 2
"""The version of these shapes, and of the engine's state, that new entries are written in.

Whatever a version adds is optional, so these shapes also read every earlier one.
"""


class Fight(Struct):
    number: int
    """The number of the entry that started it."""
    order: list[int]
    turn: int
    """The character whose turn it is. Any who share it are up too."""
    round: int = 1
    shared: list[list[int]] = []
    """The groups of fighters who take one turn together."""
    begun: list[int] = []
    """Those whose turn has begun this round."""
    done: list[int] = []
    """Those whose turn has ended this round, or has been passed over."""

    def __post_init__(self) -> None:
        # Format 1 kept only the place in the order.
        if not self.begun:
            self.done = list(takewhile(lambda number: number != self.turn, self.order))
            self.begun = [*self.done, self.turn]

    def group_of(self, number: int) -> list[int]:
        """Everyone who shares this fighter's turn, themselves included."""
        return next((group for group in self.shared if number in group), [number])

    @property
    def up(self) -> list[int]:
        """Those who are taking the present turn, its holder first."""
        others = (each for each in self.group_of(self.turn) if each != self.turn and each in self.begun)
        return [self.turn, *others]


class Play(Struct):
    """A campaign's clock, its fight if one is under way, and the party's care if it has been set."""

    clock: int
    fight: Fight | None
    care: PartyCare | None = None


class Lot(Struct, omit_defaults=True):
    """So many copies of one template."""

    template: int
    count: int
    mook: bool = False
    """The copies are mooks, even if the template is not."""


class Encounter(Struct):
    number: int
    """The number of the entry that made it."""
    name: str
    lots: list[Lot]


class BaseRules(Struct):
    """The settings that every format holds, and that the API shows to every member."""

    name: str
    ruleset: str
    tech_level: int
    settings: dict[str, Any]
    halt: str
    players_edit: bool
    players_hit: bool
    players_see_party: bool


class Rules(BaseRules):
    """A campaign's name, ruleset and settings."""

    effects: list[Effect] = []
    """Those that the GM has saved."""
    encounters: list[Encounter] = []
    players_see_prognosis: bool = True
    players_propose: bool = True


class SavedAttack(Struct, omit_defaults=True):
    name: str
    damage: str
    """Empty for an imported attack whose damage could not be read."""
    effect: Effect | None = None


class Card(Struct):
    """The columns of a `Character`. Stats, armor and injuries are the patient's."""

    name: str
    npc: bool
    hidden: bool
    status: str
    frozen_at: int | None
    basic_speed: Decimal
    attacks: list[SavedAttack]
    notes: str
    gm_notes: str
    portrait: str
    owner_name: str
    encounter: int | None = None
