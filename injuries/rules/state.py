"""Everything that has happened to a patient, as plain data that saves and loads as JSON.

Injuries, conditions, effects and due items are numbered by one counter, so a number names one thing for good.
"""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from injuries.rules.causes import Cause
from injuries.rules.damage import DamageType
from injuries.rules.effect import ActiveEffect, Count

SECRET_NUMBERS = 10**12
"""Secret effects and what they queue are numbered from here, since players could count gaps in the ids."""

Detail = TypeVar("Detail")
Track = TypeVar("Track")
Event = TypeVar("Event")


class Wound(Struct, Generic[Detail]):
    number: int
    location: str | None
    type: DamageType
    level: str
    points: int
    at: int
    """When it was taken."""
    detail: Detail
    """What is peculiar to the ruleset."""


class Bruise(Struct):
    number: int
    location: str | None
    level: str
    points: int
    at: int
    original: int
    """Its points when it was taken."""
    progress: int = 0
    """Healing built up toward the next point, in hundredths."""


class Bloodloss(Struct):
    points: int
    level: str


class Fatigue(Struct):
    lost: int
    """FP lost."""
    points: int
    """The same in the ruleset's own measure of injury."""
    level: str


class _Value:
    """Another name for a condition's `value`."""

    def __get__(self, condition: "Condition | None", owner: object) -> int:
        return condition.value if condition else 0

    def __set__(self, condition: "Condition", value: int) -> None:
        condition.value = value


class Condition(Struct, omit_defaults=True):
    number: int
    kind: str
    since: int
    location: str | None = None
    wound: int | None = None
    """The wound that it ends with."""
    value: int = 0
    """The one number that is stored. Rules call it by whichever name below fits the condition's kind."""
    note: str = ""
    healer: int | None = None
    """The number of whoever keeps it up."""

    degree = _Value()
    """How bad it is: a penalty, a rate, a count of lost fingers."""
    stage = _Value()
    """How far it has got: successes in a row, turns left."""
    cause = _Value()
    """What brought it on, where that decides how it ends."""


class Due(Struct, Generic[Event], omit_defaults=True):
    """Something in the queue: a roll to make or a timer to fire, at an absolute game time."""

    number: int
    at: int
    event: Event
    secret: bool = False
    """It is for the GM alone: its target would give away a healer's numbers, or its effect is secret."""
    healer: int | None = None
    """The number of whoever gives this treatment."""
    put_off: bool = False
    """It has been made to wait for a treatment, which happens only once."""


class Injuries(Struct, Generic[Detail, Track, Event], omit_defaults=True):
    track: Track
    """The ruleset's own totals."""
    wounds: list[Wound[Detail]] = []
    bruises: list[Bruise] = []
    bloodloss: Bloodloss | None = None
    fatigue: Fatigue | None = None
    conditions: list[Condition] = []
    effects: list[ActiveEffect] = []
    wear: dict[str, Count] = {}
    """The DR that armor has lost, by location."""
    reserve_spent: Count = 0
    """What is gone from their Energy Reserve."""
    dues: list[Due[Event]] = []
    warned: list[str] = []
    """The dangers that the clock has already halted for."""
    causes: dict[str, Cause] = {}
    """What each injury, condition and due item goes back to, by its number, where that is known."""
    counter: int = 0
    secret_counter: Count = 0

    def count_on_from(self, other: "Injuries[Any, Any, Any]") -> None:
        """Never give out a number that the other state has."""
        self.counter = max(self.counter, other.counter)
        self.secret_counter = max(self.secret_counter, other.secret_counter)
