"""What all of a campaign's patients share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from injuries.rules.dice import Dice
from injuries.rules.effect import Effect
from injuries.rules.fields import build
from injuries.rules.profile import Profile
from injuries.rules.state import Injuries

if TYPE_CHECKING:
    from injuries.rules.case.whole import Case
    from injuries.rules.ruleset import Ruleset

DEFAULT_TECH_LEVEL = 8


class World(Struct):
    ruleset: Ruleset[Any]
    settings: Any
    dice: Dice
    tech_level: int = DEFAULT_TECH_LEVEL
    now: int = 0
    work: int = 0
    """How much the rules have done, in events. One on a crowded sheet counts for several."""
    most_work: int | None = None
    """Once so much is done, the clock halts and the app leaves rolls owed."""
    reports: bool = True
    """Whether to keep logs, and what only a change by hand needs. A future that nobody reads does not."""
    saved_effects: dict[str, Effect] = {}
    """The campaign's own presets, by key, for the effects that the rules start by themselves."""
    change: int | None = None
    """The number of the change that is being made, for a caller that keeps a history. See `chronicle`."""

    @property
    def spent(self) -> bool:
        return self.most_work is not None and self.work >= self.most_work

    def admit(
        self, profile: Profile, injuries: Injuries[Any, Any, Any] | None = None, *, number: int | None = None
    ) -> Case[Any]:
        """Open a case for a patient, who is unhurt unless injuries are given.

        Treatments remember their healer by `number`, which no two patients may share.
        """
        case: Case[Any] = self.ruleset.case(self, profile, injuries or self.ruleset.unhurt())
        case.number = number
        return case


def open_world(
    ruleset: Ruleset[Any],
    dice: Dice,
    *,
    settings: Mapping[str, Any] | None = None,
    tech_level: int = DEFAULT_TECH_LEVEL,
    now: int = 0,
) -> World:
    """A world with these house rules. Settings left out take their defaults."""
    return World(ruleset, build(ruleset.settings, settings or {}), dice, tech_level, now)
