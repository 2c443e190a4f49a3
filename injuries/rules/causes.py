"""What brought each thing about, in terms of the changes that the engine's caller numbers.

A caller that keeps a history sets `World.change`. Without that, nothing here is kept.
"""

from typing import Annotated

from msgspec import Meta, Struct

ChangeNumber = Annotated[int, Meta(ge=1)]


class Cause(Struct, frozen=True, array_like=True, omit_defaults=True):
    """The blow, effect, treatment or edit that something on a sheet goes back to."""

    change: ChangeNumber
    at: int
    """A roll that is due by then was owed on the spot."""
    effect: str = ""
    """What the harm is from, if it is an effect: `snake venom`."""
    secret: bool = False
    """That effect is secret, so players may learn neither its name nor the change that began it."""


class Agent(Struct, frozen=True, omit_defaults=True):
    """Who or what did some harm or healing. With nothing set, it was time alone, or is not known."""

    change: ChangeNumber | None = None
    """The blow, the start of the effect, or the edit."""
    effect: str = ""
    secret: bool = False
    treatment: bool = False
    healer: int | None = None
    """The number of whoever gave that treatment, if it was a character."""

    @classmethod
    def of(cls, cause: Cause | None) -> "Agent":
        return cls(cause.change, cause.effect, cause.secret) if cause else NOBODY

    def as_players_know_it(self) -> "Agent":
        return UNKNOWN_EFFECT if self.secret else self


NOBODY = Agent()
UNKNOWN_EFFECT = Agent(effect="an unknown cause")
