"""Hard and soft damage resistance, and its notation: `5`, `2/3`, `5*`, `6, cr 2`."""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import Self

from msgspec import Struct

from injuries.rules.damage import MOST_DAMAGE, DamageType
from injuries.rules.errors import RuleError, quote
from injuries.rules.typed import plain

LONGEST_TEXT = 300
SEPARATORS = ",;،؛，；、"


class DR(Struct, frozen=True, array_like=True):
    hard: int = 0
    soft: int = 0

    @classmethod
    def flexible(cls, total: int) -> Self:
        return cls(total // 2, total - total // 2)

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"(?:dr)?\s*([0-9]{1,7})\s*(?:(\*)|/\s*([0-9]{1,7}))?", plain(text).lower())
        if not found:
            raise RuleError(f'Cannot read {quote(text)} as DR. Try "4", "2/3" (hard/soft) or "5*".')
        dr = cls.flexible(int(found[1])) if found[2] else cls(int(found[1]), int(found[3] or 0))
        if dr.total > MOST_DAMAGE:
            raise RuleError(f"DR can be at most {MOST_DAMAGE:,}.")
        return dr

    @property
    def total(self) -> int:
        return self.hard + self.soft

    @property
    def is_flexible(self) -> bool:
        return self.soft > 0

    def divided(self, divisor: Fraction) -> "DR":
        """Hard and soft DR, each divided by itself."""
        if divisor < 1 and not self.total:
            return DR(1)
        return DR(self.hard // divisor, self.soft // divisor)

    def total_against(self, divisor: Fraction) -> int:
        """The sum, divided as one number."""
        return DR(self.total).divided(divisor).hard

    def __str__(self) -> str:
        return f"{self.hard}/{self.soft}" if self.soft else str(self.hard)


class Armor(Struct, frozen=True, omit_defaults=True):
    """What one location wears.

    `against` gives the whole DR for a damage type, or for a switch on the hit, such as "fire".
    """

    dr: DR = DR()
    against: dict[str, DR] = {}

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > LONGEST_TEXT:
            raise RuleError(f"Armor for one location can be at most {LONGEST_TEXT} characters.")
        if re.fullmatch(r"[0-9]+[.,][0-9]+", plain(text)):
            raise RuleError(f'Cannot read {quote(text)}. DR is a whole number, such as "4" or "1000".')
        usual, *exceptions = re.split(f"[{SEPARATORS}]", text.strip().rstrip(SEPARATORS))
        return cls(DR.parse(usual), dict(map(_exception, exceptions)))

    @property
    def switches(self) -> list[str]:
        return [name for name in self.against if not DamageType.named(name)]

    def facing(self, type: DamageType, switches: Collection[str] = ()) -> DR:
        dr = self.against.get(type, self.dr)
        for name in self.against.keys() & switches:
            special = self.against[name]
            dr = DR(dr.hard + special.hard - self.dr.hard, dr.soft + special.soft - self.dr.soft)
        return DR(max(dr.hard, 0), max(dr.soft, 0))

    def __str__(self) -> str:
        return ", ".join([str(self.dr), *(f"{name} {dr}" for name, dr in self.against.items())])


def _exception(text: str) -> tuple[str, DR]:
    """Read `cr 2`, or `2 vs cr`."""
    typed = " ".join(text.lower().split())
    dr = r"(?P<dr>\d[\d/* ]*)"
    found = re.fullmatch(rf"{dr} (?:vs\.? )?(?P<name>\D.*)", typed) or re.fullmatch(
        rf"(?:vs\.? )?(?P<name>\D.*?):? {dr}", typed
    )
    if not found:
        raise RuleError(f'Cannot read {quote(text)}. For DR by damage type, try "6, cr 2".')
    type = DamageType.named(found["name"])
    return type.value if type else found["name"], DR.parse(found["dr"])
