"""A prognosis as plain data. Shares run from 0 to 1, and times are seconds from now."""

from enum import StrEnum

from msgspec import Struct

ENOUGH_RUNS = 200


class Help(StrEnum):
    HEALER = "healer"
    """One of the healers that were given treats them now."""
    MEDIC = "medic"
    """A hired one does, since none of those can."""
    SURGERY = "surgery"
    END_EFFECT = "end_effect"


class Option(Struct, frozen=True, kw_only=True):
    help: Help
    healer: int | None = None
    """The number of the healer who treats them, or who does until the surgeon comes."""
    effect: str = ""
    """The name of the effect that is ended."""
    runs: int = 0
    dead: float = 0
    in_danger: float = 0
    """Alive at the end, but not yet safe."""
    curve: list[float] = []


class Span(Struct, frozen=True):
    """When something happens to the middle eight in ten. None is not within a year, if ever."""

    soonest: int | None
    latest: int | None


class Prognosis(Struct, frozen=True, kw_only=True):
    within: int
    runs: int
    dead: float
    in_danger: float
    curve: list[float]
    """The share alive at even steps, from now to the end of `within`."""
    cause: str = ""
    """The commonest, which reads after "die": `of shock`."""
    cause_share: float = 0
    """Of the deaths."""
    half_dead_by: int | None = None
    """When half of the deaths have come."""
    wakes: Span | None = None
    """For somebody who is out cold, if enough futures survive to tell."""
    fit: Span | None = None
    options: list[Option] = []
    """The best first."""
    shortened: bool = False
    """Too much happens to play the time that was asked for, so `within` is less."""
    being_treated: bool = False
    """A treatment is under way, and was played to its end."""
    inanimate: bool = False
    too_late: bool = False
    """The patient is dead now."""

    @property
    def rough(self) -> bool:
        """So much happens in each future that there was time for too few."""
        return min([self.runs, *(each.runs for each in self.options)]) < ENOUGH_RUNS
