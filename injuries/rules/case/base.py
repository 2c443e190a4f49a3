"""A patient's profile and state, opened in a world."""

from __future__ import annotations

from copy import copy
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules.armor import DR
from injuries.rules.bodies import OBJECT
from injuries.rules.body import Location
from injuries.rules.case.world import World
from injuries.rules.causes import NOBODY, Cause
from injuries.rules.damage import DamageType
from injuries.rules.dice import Dice
from injuries.rules.facts import Log, Rolled, Weight
from injuries.rules.fields import build
from injuries.rules.nature import ORDINARY, Nature
from injuries.rules.profile import Profile
from injuries.rules.readings import Reading
from injuries.rules.sources import Source
from injuries.rules.state import SECRET_NUMBERS, Condition, Injuries

D = TypeVar("D")

INANIMATE = "inanimate"
AVERAGE = 10


class Charge(Struct, frozen=True):
    """Energy that a healer owes for a remedy."""

    healer: int | None
    points: int
    reserve: bool
    """Their Energy Reserve pays first."""


class Baseline(Struct, frozen=True):
    """How a patient was when the chronicle last looked."""

    reading: Reading
    wounds: dict[int, int]
    """Each one's points, by its number."""


class CaseBase(Generic[D]):
    stats: Any
    traits: Any
    skills: Any
    settings: Any
    track: Any

    def __init__(self, world: World, profile: Profile, injuries: Injuries[D, Any, Any]) -> None:
        self.world = world
        self.ruleset = ruleset = world.ruleset
        self.profile = profile
        self.body = profile.anatomy
        self.stats = build(ruleset.stats, profile.stats)
        implied = {INANIMATE: True} if self.body is OBJECT else {}
        self.traits = build(ruleset.traits, profile.traits | implied)
        self.nature: Nature = self.traits if isinstance(self.traits, Nature) else ORDINARY
        self.source: Source | None = None
        """What the harm that is being done comes from, while it is."""
        self.skills = build(ruleset.skills, profile.skills)
        self.settings = world.settings
        self.number: int | None = None
        self._open(injuries)

    def _open(self, injuries: Injuries[D, Any, Any]) -> None:
        self.injuries = injuries
        self.track = injuries.track
        self.log = Log()
        self.weightiest = Weight.ROUTINE
        self.headline = ""
        self.died = ""
        """How, if it was since the case was opened: "of blood loss"."""
        self.healers_rolls: list[tuple[int, Rolled, bool]] = []
        """For each roll in the log that a healer made: their number, the roll, and whether it succeeded."""
        self.charges: list[Charge] = []
        """What its healers have yet to pay. Whoever holds their cases calls `play.collect_charges`."""
        self.cut_short = False
        """The app left rolls owed that it was to make, because the world's work was spent."""
        self.baseline: Baseline | None = None
        self.cause: Cause | None = None
        self.agent = NOBODY
        self.follows: int | None = None
        """These four are the chronicle's. The last three say what is at work now."""
        self._healer: int | None = None
        self._secret = False

    def copy(self, dice: Dice, *, reports: bool = True) -> Self:
        """The same patient, in a world of their own with these dice, and with an empty log."""
        twin = copy(self)
        twin.world = replace(self.world, dice=dice, work=0, reports=reports, change=None)
        twin._open(self.ruleset.duplicate(self.injuries))
        return twin

    @property
    def now(self) -> int:
        return self.world.now

    @property
    def tech_level(self) -> int:
        return self.world.tech_level

    @property
    def inanimate(self) -> bool:
        """Whether it is a thing. Only a ruleset with this trait tells things from creatures."""
        return getattr(self.traits, INANIMATE, False)

    @property
    def full_hp(self) -> int:
        """The HP of the unhurt patient, which traits measure injury against."""
        return getattr(self.stats, "hp", AVERAGE)

    def clear_sheet(self, *, keep: list[Condition]) -> None:
        fresh = self.ruleset.unhurt()
        fresh.count_on_from(self.injuries)
        fresh.conditions, fresh.causes = keep, self.injuries.causes
        for condition in keep:
            condition.wound = None
        self.injuries, self.track = fresh, fresh.track

    def next_number(self, *, secret: bool = False) -> int:
        if secret:
            self.injuries.secret_counter += 1
            return SECRET_NUMBERS + self.injuries.secret_counter
        self.injuries.counter += 1
        if self.cause:
            self.set_cause(self.injuries.counter, self.cause)
        return self.injuries.counter

    def cause_of(self, number: int) -> Cause | None:
        """What the injury, condition or due item with this number goes back to, if that is known."""
        return self.injuries.causes.get(str(number))

    def set_cause(self, number: int, cause: Cause | None) -> None:
        if cause:
            self.injuries.causes[str(number)] = cause
        else:
            self.injuries.causes.pop(str(number), None)

    def dr(
        self, location: Location, type: DamageType | None = None, switches: frozenset[str] = frozenset()
    ) -> DR:
        """What protects a location, less any wear, and with its natural DR."""
        armor = self.profile.worn(location)
        worn = armor.facing(type, switches) if type else armor.dr
        if self.injuries.wear:
            worn = worn.less(self.wear_at(location))
        return DR(worn.hard + location.natural, worn.soft) if self.ruleset.natural_dr else worn

    def wear_at(self, location: Location) -> int:
        return self.injuries.wear.get(self.profile.wearer(location).key, 0)
