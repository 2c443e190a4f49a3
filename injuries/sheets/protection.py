"""From DR as other programs give it to armor."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from injuries.rules.armor import DR, Armor
from injuries.rules.damage import MOST_DAMAGE, DamageType
from injuries.rules.typed import words_in
from injuries.sheets.values import folded

# Together these keep a location's armor short enough to type.
MOST_EXCEPTIONS = 12
LONGEST_SWITCH = 20

PIERCING = [type.value for type in DamageType if type.is_piercing]


class Protection(Struct, frozen=True):
    total: int = 0
    against: dict[str, int] = {}
    """The whole DR, by the file's name for a damage type or a circumstance."""
    flexible: bool = False
    doubt: str = ""
    """A sentence on what had to be assumed."""

    @classmethod
    def parse(cls, written: str) -> "Protection":
        """Read `4`, `2*`, `12/5*` or `2+4/2*`. Footnote marks are passed over."""
        bare = re.sub(r"\[[^\]]*\]|[\s*]", "", written)
        terms = [re.fullmatch(r"(-?[0-9]{1,9})(?:/([0-9]{1,9}))?", term) for term in bare.split("+") if term]
        if not all(terms):
            return cls(doubt=f'DR "{written}" could not be read, so it is 0.')
        first = sum(int(term[1]) for term in terms if term)
        second = sum(int(term[2] or term[1]) for term in terms if term)
        if first == second:
            return cls(first, flexible="*" in written)
        doubt = f"DR {first}/{second} does not say what the {second} is against, so it is taken as crushing."
        return cls(first, {DamageType.CRUSHING.value: second}, "*" in written, doubt)

    def armor(self, natural: int) -> Armor:
        """What is worn over so much natural DR."""

        def worn(total: int) -> DR:
            points = min(max(total - natural, 0), MOST_DAMAGE)
            return DR.flexible(points) if self.flexible else DR(points)

        usual = worn(self.total)
        exceptions = (
            (name, worn(total))
            for written, total in self.against.items()
            for name in _names(written)
            if worn(total) != usual
        )
        return Armor(usual, dict(islice(exceptions, MOST_EXCEPTIONS)))


def _names(written: str) -> Iterator[str]:
    """The damage types in `cutting/piercing`, and anything else as a switch."""
    for part in re.split(r"[,;/&]| and | or ", folded(written)):
        if part.strip() == "piercing":
            yield from PIERCING
        elif type := DamageType.named(part):
            yield type.value
        elif switch := " ".join(words_in(re.sub(r"\d", " ", part)))[:LONGEST_SWITCH].strip():
            yield switch
