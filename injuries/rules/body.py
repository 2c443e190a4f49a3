"""A body is a list of locations. Rules ask for a location's kind, never its label."""

from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from injuries.rules.dice import Dice
from injuries.rules.errors import RuleError, quote
from injuries.rules.words import label_of, loose_key

MOST_LOCATIONS = 100
RANDOM = "random"
ALL = "all"


class Kind(StrEnum):
    SKULL = "skull"
    EYE = "eye"
    FACE = "face"
    NECK = "neck"
    TORSO = "torso"
    VITALS = "vitals"
    GROIN = "groin"
    SPINE = "spine"
    ARM = "arm"
    ELBOW = "elbow"
    HAND = "hand"
    LEG = "leg"
    KNEE = "knee"
    FOOT = "foot"
    WING = "wing"
    TAIL = "tail"
    FIN = "fin"


HEAD = frozenset({Kind.SKULL, Kind.EYE, Kind.FACE})
LIMBS = frozenset({Kind.ARM, Kind.LEG, Kind.WING, Kind.TAIL, Kind.FIN})
JOINTS = frozenset({Kind.ELBOW, Kind.KNEE})
EXTREMITIES = frozenset({Kind.HAND, Kind.FOOT})
APPENDAGES = LIMBS | JOINTS | EXTREMITIES

# Names under which several locations can wear the same armor.
GROUPS = {
    "head": frozenset({Kind.SKULL, Kind.FACE}),
    "arms": frozenset({Kind.ARM}),
    "hands": frozenset({Kind.HAND}),
    "legs": frozenset({Kind.LEG}),
    "feet": frozenset({Kind.FOOT}),
    "wings": frozenset({Kind.WING}),
}

_WHOLE_KINDS = {Kind.ELBOW: Kind.ARM, Kind.KNEE: Kind.LEG, Kind.SPINE: Kind.TORSO}


class Location(Struct, frozen=True, omit_defaults=True):
    key: str
    label: str
    kind: Kind = Kind.TORSO
    rolls: tuple[int, ...] = ()
    """The totals on the random-hit table that land here."""
    parent: str | None = None
    """Whose armor it wears when it has none of its own."""
    natural: int = 0
    """Rigid DR under any armor, as the skull has."""

    @property
    def whole_kind(self) -> Kind:
        """The kind, for rules that do not tell joints and the spine from what they are part of."""
        return _WHOLE_KINDS.get(self.kind, self.kind)

    def __str__(self) -> str:
        return self.label.lower()


class Body(Struct, frozen=True, omit_defaults=True, dict=True):
    name: str
    locations: tuple[Location, ...]
    dice: int = 3
    """How many six-sided dice pick a random location."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.locations) <= MOST_LOCATIONS:
            raise RuleError(f"A body has 1 to {MOST_LOCATIONS} locations.")
        if len(self.by_key) != len(self.locations):
            raise RuleError("Two locations have the same name. Give each its own.")
        if not 1 <= self.dice <= 10:
            raise RuleError("A random location is rolled on 1 to 10 dice.")
        for location in self.locations:
            if location.key in (RANDOM, ALL, ""):
                raise RuleError(f"A location cannot be called {quote(location.key)}.")
            parent = self.by_key.get(location.parent or "")
            if location.parent and (parent is None or parent.parent):
                raise RuleError(f"{location.label} must be part of a main location of this body.")

    @cached_property
    def by_key(self) -> dict[str, Location]:
        return {location.key: location for location in self.locations}

    @cached_property
    def center(self) -> Location:
        """The torso, or the nearest thing to one."""
        return next((each for each in self.locations if each.kind is Kind.TORSO), self.locations[0])

    def __getitem__(self, key: str | None) -> Location:
        """Where an injury is. One with no location, or one that has since gone, counts as torso."""
        return self.by_key.get(key or "") or Location(key or "", label_of(key or "body"))

    def find(self, text: str) -> Location:
        """The location that somebody means by a key or a label."""
        if text in self.by_key:
            return self.by_key[text]
        wanted = loose_key(text)
        for location in self.locations:
            if wanted in (loose_key(location.key), loose_key(location.label)):
                return location
        raise RuleError(f"This body has no {quote(text)}. Use one of: {', '.join(self.by_key)}.")

    def whole(self, location: Location) -> Location:
        """The limb that a joint belongs to, the torso for the spine, and otherwise the location itself."""
        return self[location.parent] if location.parent and location.kind in _WHOLE_KINDS else location

    def limb(self, location: Location) -> Location:
        """The same, and for a hand or foot the arm or leg that it is on, which only their keys tell."""
        if location.kind not in EXTREMITIES:
            return self.whole(location)
        return self.by_key.get(location.key.replace("hand", "arm").replace("foot", "leg"), location)

    def random(self, dice: Dice) -> Location:
        total = dice.roll(self.dice)
        found = [location for location in self.locations if total in location.rolls] or [self.center]
        if len(found) == 1:
            return found[0]
        sides = 6 if 6 % len(found) == 0 else len(found)
        return found[(dice.roll(1, sides) - 1) * len(found) // sides]
