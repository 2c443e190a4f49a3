"""Damage types, and the notation for damage: `9`, `2d+2 cut`, `6d×2(2) pi+`, `4d cr ex [2d]`, `4 cr IV`.

A follow-up comes after a comma: `1d cut, 2 burn`.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules.errors import RuleError, quote
from injuries.rules.typed import NUMBER, parse_number, plain

MOST_DICE = 100
MOST_SIDES = 100
MOST_DAMAGE = 1_000_000
LONGEST_TEXT = 100
SMALLEST_DIVISOR, LARGEST_DIVISOR = Fraction(1, 100), Fraction(1000)
FINEST_DIVISOR = 10_000
IGNORES_DR = Fraction(2 * MOST_DAMAGE)
"""The divisor that is written (∞). It leaves nothing of any DR."""
LETHALITIES = ("I", "II", "III", "IV", "V")


class DamageType(StrEnum):
    CRUSHING = "cr"
    CUTTING = "cut"
    IMPALING = "imp"
    SMALL_PIERCING = "pi-"
    PIERCING = "pi"
    LARGE_PIERCING = "pi+"
    HUGE_PIERCING = "pi++"
    BURNING = "burn"
    CORROSION = "cor"
    TOXIC = "tox"
    FATIGUE = "fat"

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def is_piercing(self) -> bool:
        return self.startswith("pi")

    @property
    def is_sharp(self) -> bool:
        """Cutting, impaling or piercing."""
        return self.is_piercing or self in (DamageType.CUTTING, DamageType.IMPALING)

    @classmethod
    def named(cls, text: str) -> "DamageType | None":
        return _TYPE_NAMES.get(_squeeze(text))

    @classmethod
    def parse(cls, text: str) -> "DamageType":
        if found := cls.named(text):
            return found
        raise RuleError(f"{quote(text)} is not a damage type. Use one of: {', '.join(cls)}.")


class DamageModifier(StrEnum):
    """What may follow the type, besides `ex`."""

    DOUBLE_BLUNT_TRAUMA = "dbt"
    DOUBLE_KNOCKBACK = "dkb"
    INCENDIARY = "inc"
    NO_BLUNT_TRAUMA = "nbt"
    NO_KNOCKBACK = "nkb"
    NO_WOUNDING = "nw"
    RADIATION = "rad"
    SURGE = "sur"
    TIGHT_BEAM = "tbb"

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").lower()


class Unarmed(StrEnum):
    """Blows that a ruleset may rate differently from a character file."""

    PUNCH = "punch"
    KICK = "kick"
    ARMORED_PUNCH = "armored_punch"
    BOOTED_KICK = "booted_kick"


class Amount(Struct, frozen=True):
    """Dice with their adds and multiplier. With no dice, it is the plain number in `adds`."""

    dice: int = 0
    sides: int = 6
    adds: int = 0
    times: int = 1

    def total(self, shown: int) -> int:
        return (shown + self.adds) * self.times

    @property
    def lowest(self) -> int:
        return self.total(self.dice)

    @property
    def highest(self) -> int:
        return self.total(self.dice * self.sides)

    @property
    def average(self) -> Fraction:
        return Fraction(self.lowest + self.highest, 2)

    def __str__(self) -> str:
        if not self.dice:
            return str(self.total(0))
        sides = "" if self.sides == 6 else self.sides
        adds = f"{self.adds:+}" if self.adds else ""
        times = f"×{self.times}" if self.times != 1 else ""
        return f"{self.dice}d{sides}{adds}{times}"


class Damage(Struct, frozen=True):
    amount: Amount
    type: DamageType | None = None
    divisor: Fraction | None = None
    explosion: bool = False
    fragments: Amount | None = None
    modifiers: frozenset[DamageModifier] = frozenset()
    lethality: int | None = None
    """From 1 to 5, written I to V, for a ruleset that has a hit option of this name."""
    follow_up: "Damage | None" = None
    """More damage that this carries with it. It has a type, and no follow-up of its own."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read damage in any letter case or spacing."""
        if len(text) > LONGEST_TEXT:
            raise RuleError(f"Damage can be at most {LONGEST_TEXT} characters.")
        carrier, *follow_up = _BEFORE_FOLLOW_UP.split(text, maxsplit=1)
        damage = cls._parse_one(carrier)
        return damage.followed_by(cls.parse(*follow_up)) if follow_up else damage

    def followed_by(self, follow_up: "Damage") -> Self:
        if self.follow_up not in (None, follow_up) or follow_up.follow_up:
            raise RuleError("A hit has at most one follow-up. Add the other as another hit.")
        if not follow_up.type or follow_up.fragments:
            raise RuleError('A follow-up needs a type, and has no fragments, as in "1d cut, 2 burn".')
        return replace(self, follow_up=follow_up)

    @classmethod
    def _parse_one(cls, text: str) -> Self:
        typed = _squeeze(text)
        if re.match(r"-[0-9]", typed):
            raise RuleError("Damage cannot be negative. To heal, use a treatment.")
        # Spaces go unread, but two numbers side by side are not one number.
        readable = not re.search(r"[0-9] [0-9]", plain(text))
        # A numeral must stand apart, or the end of "pi" could be taken for one.
        marked = _squeeze(_NUMERAL.sub(r"<\g<0>>", plain(text)))
        found = _DAMAGE.fullmatch(marked) if readable else None
        if not found:
            raise RuleError(f'Cannot read {quote(text)}. Try "2d+1 cut".')
        parts: dict[str, str] = {}
        modifiers = set()
        for part in _PART.finditer(found["parts"]):
            kind = part.lastgroup or ""
            if kind == "modifier":
                modifiers.add(_MODIFIER_NAMES[part[kind]])
            elif parts.setdefault(kind, part[kind]) != part[kind]:
                raise RuleError(f"{quote(text)} gives the {kind} twice. Give only one.")
        return cls(
            amount=_amount(found["amount"]),
            type=_TYPE_NAMES.get(parts.get("type", "")),
            divisor=parse_divisor(parts["divisor"]) if "divisor" in parts else None,
            explosion="explosion" in parts,
            fragments=_amount(parts["fragments"]) if "fragments" in parts else None,
            modifiers=frozenset(modifiers),
            lethality=LETHALITIES.index(parts["lethality"].upper()) + 1 if "lethality" in parts else None,
        )

    @property
    def wounds(self) -> bool:
        """Toxic radiation is a dose in place of injury."""
        dose = DamageModifier.RADIATION in self.modifiers and self.type is DamageType.TOXIC
        return not dose and DamageModifier.NO_WOUNDING not in self.modifiers

    def __str__(self) -> str:
        divisor = ""
        if self.divisor not in (None, 1):
            divisor = "(∞)" if self.divisor == IGNORES_DR else f"({decimal(self.divisor)})"
        parts = (
            f"{self.amount}{divisor}",
            self.type,
            *sorted(self.modifiers),
            "ex" if self.explosion else None,
            f"[{self.fragments}]" if self.fragments else None,
            LETHALITIES[self.lethality - 1] if self.lethality else None,
        )
        carrier = " ".join(part for part in parts if part)
        return f"{carrier}, {self.follow_up}" if self.follow_up else carrier


def parse_divisor(text: str) -> Fraction:
    """Read an armor divisor: `2`, `(0.5)`, `0,5`, `1/2` or `∞`."""
    typed = plain(text).strip("() ").replace(" /", "/").replace("/ ", "/")
    if typed.lower() in ("∞", "inf", "infinite"):
        return IGNORES_DR
    if re.fullmatch(NUMBER, typed):
        divisor = parse_number(typed)
        if SMALLEST_DIVISOR <= divisor <= LARGEST_DIVISOR and divisor.denominator <= FINEST_DIVISOR:
            return divisor
    raise RuleError(
        f"{quote(text)} is not an armor divisor. "
        f"Give a number from {decimal(SMALLEST_DIVISOR)} to {LARGEST_DIVISOR}, such as 2 or 0.5, or ∞."
    )


def decimal(number: Fraction) -> str:
    """`1.5` where that is exact, and otherwise `1/3`."""
    hundredths = number * 100
    if hundredths.denominator != 1:
        return str(number)
    whole, part = divmod(hundredths.numerator, 100)
    return f"{whole}.{part:02}".rstrip("0").rstrip(".")


def _squeeze(text: str) -> str:
    return "".join(plain(text).lower().translate(_SIGNS).split())


def _any_of(names: Iterable[str]) -> str:
    """The longest first, so that `pi+` is not read as `pi`."""
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


def _amount(text: str) -> Amount:
    if found := re.fullmatch(r"([0-9]*)d([0-9]*)([+-][0-9]+)?(?:x([0-9]+))?", text):
        dice, sides, adds, times = found.groups()
        amount = Amount(int(dice or 1), int(sides or 6), int(adds or 0), int(times or 1))
        if not 1 <= amount.dice <= MOST_DICE:
            raise RuleError(f'Roll 1 to {MOST_DICE} dice. For more, multiply them, as in "6dx50".')
        if not 2 <= amount.sides <= MOST_SIDES:
            raise RuleError(f"A die has 2 to {MOST_SIDES} sides.")
        if not amount.times:
            raise RuleError("Multiply the dice by 1 or more.")
    else:
        amount = Amount(adds=int(text))
    if max(amount.highest, -amount.lowest) > MOST_DAMAGE:
        raise RuleError(f"Damage can be at most {MOST_DAMAGE:,}.")
    return amount


# Not a comma within a number, as in "1,000" or "(0,5)".
_BEFORE_FOLLOW_UP = re.compile(r"(?!(?<=[0-9]),[0-9]),(?= *~?[0-9d])(?![^()]*\))", re.IGNORECASE)
_SIGNS = str.maketrans({"×": "x", "*": "x"})
_TYPE_NAMES = {
    **{_squeeze(name): type for type in DamageType for name in (type.value, type.label)},
    "crush": DamageType.CRUSHING,
    "bludgeoning": DamageType.CRUSHING,
    "slashing": DamageType.CUTTING,
    "impale": DamageType.IMPALING,
    "pierce": DamageType.PIERCING,
    "corrosive": DamageType.CORROSION,
}
_MODIFIER_NAMES = {_squeeze(name): each for each in DamageModifier for name in (each.value, each.label)}
_EXPLOSION_NAMES = ("ex", "exp", "explosion", "explosive")
_NUMERAL = re.compile(rf"(?<![a-z])(?:{_any_of(LETHALITIES)})(?![a-z])", re.IGNORECASE | re.ASCII)
_AMOUNT = r"[0-9]*d[0-9]*(?:[+-][0-9]+)?(?:x[0-9]+)?|[0-9]+"
_PART = re.compile(
    r"\((?P<divisor>[^()]+)\)"
    rf"|(?P<type>{_any_of(_TYPE_NAMES)})"
    rf"|(?P<modifier>{_any_of(_MODIFIER_NAMES)})"
    rf"|(?P<explosion>{_any_of(_EXPLOSION_NAMES)})"
    rf"|\[(?P<fragments>{_AMOUNT})(?:cut|cutting)?\]"
    rf"|<(?P<lethality>{_any_of(LETHALITIES).lower()})>"
)
# The group is atomic, so that it takes the parts as `_PART.finditer` will.
_DAMAGE = re.compile(rf"~?(?P<amount>{_AMOUNT})(?P<parts>(?>{_PART.pattern})*)")

BESIDE_THE_TYPE = "|".join(
    [*(each.label for each in DamageModifier), _any_of([*DamageModifier, *_EXPLOSION_NAMES, *LETHALITIES])]
)
"""A pattern for the words of the notation that are not damage types."""
