"""What a line is read against, and what it can mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from injuries.rules.bodies import HUMANOID
from injuries.rules.body import Body
from injuries.rules.damage import Amount, Damage
from injuries.rules.rolls import Ruling


@dataclass(frozen=True, eq=False)
class Person:
    """A character, as much of them as the speaker may see."""

    id: str
    name: str
    body: Body = HUMANOID
    attacks: Sequence[tuple[str, str]] = ()
    """Each has a name, and its damage."""
    effects: Sequence[str] = ()
    """The names of those that are running."""
    in_party: bool = False


@dataclass(frozen=True)
class Scene:
    people: Sequence[Person]
    presets: Mapping[str, str] = field(default_factory=dict)
    """The labels of the effects that can be started, by key."""


class Simple(Enum):
    NEXT_TURN = auto()
    START_FIGHT = auto()
    END_FIGHT = auto()
    UNDO = auto()
    REDO = auto()


@dataclass(frozen=True)
class PassTime:
    seconds: int


@dataclass(frozen=True)
class Strike:
    targets: tuple[tuple[Person, str], ...]
    """Each with the key of a location, or "random"."""
    damage: Damage | None = None
    """None for a fall that is given by its height."""
    yards: int | None = None
    rolled: int | None = None
    flags: frozenset[str] = frozenset()
    """Fields of `Hit` that are true."""
    attacker: Person | None = None
    attack: int | None = None
    """Its place among the attacker's."""
    preset: str | None = None


@dataclass(frozen=True)
class StartEffect:
    targets: tuple[Person, ...]
    preset: str
    lasts: int | None = None


@dataclass(frozen=True)
class EndEffect:
    target: Person | None
    """None for the whole party."""
    name: str


@dataclass(frozen=True)
class AnswerRoll:
    roller: Person | None = None
    total: int | None = None
    ruling: Ruling | None = None


@dataclass(frozen=True)
class RollAll:
    target: Person | None = None


@dataclass(frozen=True)
class GiveTurn:
    target: Person


class Adjustment(Enum):
    HEAL = auto()
    SPEND_FP = auto()
    REGAIN_FP = auto()


@dataclass(frozen=True)
class Adjust:
    target: Person
    how: Adjustment
    amount: Amount


Command = Simple | GiveTurn | PassTime | Strike | StartEffect | EndEffect | AnswerRoll | RollAll | Adjust
