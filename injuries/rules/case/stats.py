"""What the rules that all rulesets share need of a patient's stats. Each ruleset overrides some."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from injuries.rules.case.base import AVERAGE, CaseBase, D
from injuries.rules.checks import Check, Modifier, RollUnder
from injuries.rules.effect import StatRoll
from injuries.rules.errors import RuleError, quote
from injuries.rules.words import listed


class StatsMixin(CaseBase[D]):
    rolled_stats: ClassVar[Sequence[str]] = ()
    """The stats that an effect can call for a roll against, as they are typed."""
    stand_ins: ClassVar[Mapping[str, str]] = {}
    """What a preset rolls against here, in place of HT, DX or Will."""

    @classmethod
    def stat_named(cls, typed: str, *, field: str | None = None) -> str:
        """The rolled stat that was typed in any letter case. Nothing stays nothing, for a plain level."""
        for name in ("", *cls.rolled_stats):
            if name.casefold() == typed.casefold():
                return name
        stats = f"{listed(cls.rolled_stats, 'or')}, or " if cls.rolled_stats else ""
        raise RuleError(f'These rules keep no {quote(typed)}. Use {stats}a number such as "12".', field=field)

    @classmethod
    def stand_in(cls, roll: StatRoll) -> StatRoll:
        """A roll against HT, DX or Will, as these rules would make it."""
        stat = cls.stand_ins.get(roll.stat, roll.stat)
        return (
            StatRoll(stat, roll.number) if stat in cls.rolled_stats else StatRoll("", AVERAGE + roll.number)
        )

    def stat_roll(self, roll: StatRoll, *modifiers: Modifier) -> Check:
        if not roll.stat:
            return self.level_roll(roll.number, *modifiers)
        return self.roll_against(
            self.stat_named(roll.stat), Modifier(roll.number, "its strength"), *modifiers
        )

    def level_roll(self, level: int, *modifiers: Modifier) -> Check:
        return RollUnder("Level", level, *modifiers)

    def roll_against(self, stat: str, *modifiers: Modifier) -> Check:
        """For each of the `rolled_stats`."""
        return RollUnder(stat, getattr(self.stats, stat.lower()), *modifiers)

    @property
    def mass(self) -> int:
        """The HP that a fall or a collision is worked out from, where a person has about 10."""
        return AVERAGE

    @property
    def against_knockback(self) -> tuple[str, int] | None:
        """The name and level of what resists it, where a person has about 10. None for no knockback."""
        return None

    @property
    def physician_level(self) -> int | None:
        """Their skill at the daily care of others, in a ruleset that has one."""
        return None
