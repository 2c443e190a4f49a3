"""What a patient is like before anything happens to them."""

from typing import Any

from msgspec import Struct

from injuries.rules.armor import Armor
from injuries.rules.bodies import PRESETS
from injuries.rules.body import ALL, GROUPS, Body, Location
from injuries.rules.errors import RuleError, quote
from injuries.rules.nature import nature_in
from injuries.rules.remedy import Remedy

NO_ARMOR = Armor()

PARTS = ("stats", "traits", "skills")
"""What a ruleset declares of a profile."""


class Profile(Struct, frozen=True, omit_defaults=True):
    """Stats, traits and skills are plain values, so that they outlive a change of ruleset."""

    stats: dict[str, Any] = {}
    traits: dict[str, Any] = {}
    skills: dict[str, Any] = {}
    body: str | Body = "humanoid"
    """A preset's name, or a body of the patient's own."""
    armor: dict[str, Armor] = {}
    """By location key, by group ("arms"), or "all" for every other location."""
    auto_roll: bool = False
    remedies: tuple[Remedy, ...] = ()
    mook: bool = False
    """They drop at their first serious injury."""

    def __post_init__(self) -> None:
        if isinstance(self.body, str) and self.body not in PRESETS:
            raise RuleError(f"{quote(self.body)} is not a body. Use one of: {', '.join(PRESETS)}.")

    @property
    def anatomy(self) -> Body:
        return PRESETS[self.body] if isinstance(self.body, str) else self.body

    @property
    def switches(self) -> list[str]:
        """The circumstances, other than damage types, that this patient's armor or traits name."""
        return sorted(
            nature_in(self.traits).switches.union(*(armor.switches for armor in self.armor.values()))
        )

    def wearer(self, location: Location) -> Location:
        """Whose piece of armor covers a location: its own, or that of what it is part of."""
        return (
            self.anatomy[location.parent] if location.parent and location.key not in self.armor else location
        )

    def worn(self, location: Location) -> Armor:
        if location.key in self.armor:
            return self.armor[location.key]
        if location.parent:
            return self.worn(self.anatomy[location.parent])
        return self.armor.get(_GROUP_OF.get(location.kind, ALL)) or self.armor.get(ALL, NO_ARMOR)


_GROUP_OF = {kind: name for name, kinds in GROUPS.items() for kind in kinds}
