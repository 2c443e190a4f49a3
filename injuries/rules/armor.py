"""Hard and soft damage resistance, and its notation: `5`, `2/3`, `5*`, `6, cr 2`, `AP 7`, `30 ablative`."""

import re
from collections.abc import Collection, Iterator
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from injuries.rules.arithmetic import divide_up
from injuries.rules.damage import IGNORES_DR, MOST_DAMAGE, DamageType
from injuries.rules.errors import RuleError, quote
from injuries.rules.scale import step_of, typical
from injuries.rules.threats import threats
from injuries.rules.typed import plain

LONGEST_TEXT = 300
SEPARATORS = ",;،؛，；、"
DIVISOR_STEPS = (IGNORES_DR, *map(Fraction, (100, 10, 5, 3, 2, 1)))
"""Each level of hardening moves an armor divisor one step along."""
HARDEST = len(DIVISOR_STEPS) - 1


class Ablation(StrEnum):
    ABLATIVE = "ablative"
    SEMI_ABLATIVE = "semi-ablative"


class DR(Struct, frozen=True, array_like=True):
    hard: int = 0
    soft: int = 0

    @classmethod
    def flexible(cls, total: int) -> Self:
        return cls(total // 2, total - total // 2)

    @classmethod
    def parse(cls, text: str) -> Self:
        typed = plain(text).lower()
        if potential := re.fullmatch(r"ap ?(-?[0-9]{1,2}) ?(\*?)", typed):
            typed = f"{_points_for(int(potential[1]))}{potential[2]}"
        found = re.fullmatch(rf"(?:dr:?)? ?([0-9]{{1,20}}) ?(?:({_FLEXIBLE})|/ ?([0-9]{{1,20}}))?", typed)
        if split := re.fullmatch(r"([0-9]{1,7})/([0-9]{1,7})\*", typed):
            raise RuleError(
                f"Cannot read {quote(text)} as DR: a slash parts hard from soft. "
                f'For a split DR, name the damage type, as in "{split[1]}*, cr {split[2]}".'
            )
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

    def less(self, wear: int) -> "DR":
        """What is left, in which hard and soft keep their shares."""
        left = max(self.total - wear, 0)
        soft = divide_up(self.soft * left, self.total) if left else 0
        return DR(left - soft, soft)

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

    `against` gives the whole DR for damage types, such as "cr" or "pi/cut", or for a switch on the hit,
    such as "fire". Where several cover one type, the one that names the fewest types holds.
    """

    dr: DR = DR()
    against: dict[str, DR] = {}
    ablation: Ablation | None = None
    hardened: Annotated[int, Meta(ge=0, le=HARDEST)] = 0
    living: bool = False
    """It is part of the body, so what it loses heals."""

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > LONGEST_TEXT:
            raise RuleError(f"Armor for one location can be at most {LONGEST_TEXT} characters.")
        text, qualities = _without_qualities(text)
        if re.fullmatch(r"[0-9]+[.,][0-9]+", plain(text)):
            raise RuleError(f'Cannot read {quote(text)}. DR is a whole number, such as "4" or "1000".')
        unbracketed = re.sub(r"^([^(,;]+)\((.+)\)$", r"\1,\2", text.strip().rstrip(SEPARATORS))
        usual, *exceptions = re.split(f"[{SEPARATORS}]", unbracketed)
        armor = cls(DR.parse(usual), {}, **qualities)
        starred = re.search(_FLEXIBLE, plain(usual).lower())
        for written, points in _exceptions(exceptions):
            # Mail is no stiffer against a club than against a sword.
            dr = DR.parse(f"{points}*" if starred and points.isdecimal() else points)
            name = _name(written)
            if armor.against.setdefault(name, dr) != dr:
                raise RuleError(f"There are two DRs against {quote(name)}. Give only one.")
        return armor

    @property
    def switches(self) -> list[str]:
        return list(dict.fromkeys(switch for name in self.against for switch in threats(name).switches))

    @property
    def most(self) -> int:
        """The highest of its DRs."""
        return max(dr.total for dr in (self.dr, *self.against.values()))

    @property
    def qualities(self) -> list[str]:
        words = (self.ablation, self.hardened and f"hardened {self.hardened}", self.living and "living")
        return [str(word) for word in words if word]

    def blunted(self, divisor: Fraction) -> Fraction:
        """What hardening leaves of an armor divisor."""
        lower = [step for step in DIVISOR_STEPS if step < divisor]
        return [divisor, *lower][min(self.hardened, len(lower))]

    def facing(self, type: DamageType, switches: Collection[str] = ()) -> DR:
        covering = (name for name in self.against if type in threats(name).types)
        closest = min(
            covering, key=lambda name: (len(threats(name).types), -self.against[name].total), default=None
        )
        dr = self.dr if closest is None else self.against[closest]
        for name, special in self.against.items():
            if name != closest and any(switch in switches for switch in threats(name).switches):
                dr = DR(dr.hard + special.hard - self.dr.hard, dr.soft + special.soft - self.dr.soft)
        return DR(max(dr.hard, 0), max(dr.soft, 0))

    def __str__(self) -> str:
        usual = " ".join([str(self.dr), *self.qualities])
        return ", ".join([usual, *(f"{name} {dr}" for name, dr in self.against.items())])


def _without_qualities(text: str) -> tuple[str, dict[str, Any]]:
    """Take out words such as `ablative`, which hold for the whole armor wherever they stand."""
    qualities: dict[str, Any] = {}
    for found in _QUALITY.finditer(text):
        value: object
        if found["ablative"]:
            name, value = "ablation", Ablation.SEMI_ABLATIVE if found["semi"] else Ablation.ABLATIVE
        else:
            name, value = ("living", True) if found["living"] else ("hardened", int(found["level"] or 1))
        if qualities.setdefault(name, value) != value:
            raise RuleError(f"{quote(text)} says two things of one quality. Give only one.")
    if not 1 <= qualities.get("hardened", 1) <= HARDEST:
        raise RuleError(f"Armor is hardened by 1 to {HARDEST} levels.")
    if not qualities:
        return text, {}
    rest = re.sub(r"\(\s*\)", "", _QUALITY.sub("", text)).strip()
    if not rest:
        raise RuleError(f'Give the DR first, as in "20 {text.strip()}".')
    return rest, qualities


def _points_for(armor_potential: int) -> int:
    points = typical(armor_potential)
    if step_of(points) != armor_potential:
        raise RuleError(f"No DR is AP {armor_potential}. DR 1 is AP -2, and DR 2 is AP 0.")
    return points


def _name(written: str) -> str:
    """Refuses what would pass for a switch, but was surely not meant as one."""
    if re.fullmatch(r"(?:vs\.? |against )?(?:all |the )?(?:others?|rest|(?:every|any)thing else)", written):
        raise RuleError(f'The DR against {quote(written)} comes first, with no name, as in "5, pi/cut 12".')
    if len(parts := re.split(r" \d[\d/*]* ", written)) > 1 and any(threats(each).types for each in parts):
        raise RuleError(f'Cannot read {quote(written)}. Put a comma between DRs, as in "6, cr 2, pi 9".')
    return threats(written).name


def _exceptions(pieces: list[str]) -> Iterator[tuple[str, str]]:
    """Read `cr 2` or `2 vs cr`, and lists that commas run through: `pi, cut 10` or `10 vs pi, cut`."""
    typed = ",".join(" ".join(piece.lower().split()) for piece in pieces)
    while typed:
        found = _DR_FIRST.match(typed) or _NAME_FIRST.match(typed)
        if not found:
            raise RuleError(f'Cannot read {quote(typed)}. For DR by damage type, try "6, cr 2".')
        yield found["name"].replace(",", "/"), found["dr"].strip()
        typed = typed[found.end() :]


_QUALITY = re.compile(
    rf"[{SEPARATORS}]? *(?<![a-z])(?:(?P<ablative>(?P<semi>semi[-‐‑– ]?)?ablative)"
    r"|hardened(?: ?(?P<level>[0-9]{1,9}))?|(?P<living>living))"
    # Not within the name of a switch, such as "hardened steel 2".
    rf"(?= *(?:$|[{SEPARATORS}()]|semi|ablative|hardened|living))",
    re.IGNORECASE,
)
_FLEXIBLE = r"\*|flex(?:ible)?"
_DR = r"(?:dr ?)?(?P<dr>(?:ap ?-?)?\d[\d/* ]*)"
_DR_FIRST = re.compile(rf"{_DR} (?:vs\.? )?(?P<name>[^\d,][^,]*(?:,[^\d,]+)*)(?:,|$)")
_NAME_FIRST = re.compile(rf"(?:vs\.? )?(?P<name>(?:[^\d,]+,)*[^\d,][^,]*?):? {_DR}(?:,|$)")
