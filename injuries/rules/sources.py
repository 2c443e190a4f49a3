"""What harm comes from, and the lists in which traits name it: `fire, acid` or `cr x2, silver x4`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from injuries.rules.armor import SEPARATORS
from injuries.rules.damage import DamageType
from injuries.rules.errors import RuleError, quote
from injuries.rules.threats import threats
from injuries.rules.typed import straighten

MOST_TIMES = 100
LONGEST_SWITCH = 80
IMPLIED = {DamageType.BURNING: frozenset({"fire", "heat"}), DamageType.CORROSION: frozenset({"acid"})}

_BETWEEN = re.compile(r"[/&]| (?:and|or) ")
_FILLER = re.compile(r"^(?:(?:to|from|vs\.?|against) )+| (?:attacks?|damage|weapons?)$")
_TIMES = re.compile(r"(?:^|[ (:]|(?=[×*]))(?:[x×*] ?([0-9]{1,9})|([0-9]{1,9}) ?[x×])(?:$|[ )])")


class Source(NamedTuple):
    """Of one blow, one cycle of an effect, or one wound."""

    type: DamageType
    switches: frozenset[str] = frozenset()
    explosion: bool = False


class Named(NamedTuple):
    """One entry of a trait's list: some damage types, or a switch."""

    name: str
    types: frozenset[DamageType]
    times: int = 1

    def covers(self, source: Source) -> bool:
        if self.types:
            return source.type in self.types
        return self.name in source.switches or self.name in IMPLIED.get(source.type, ())


@lru_cache(maxsize=1024)
def named_in(text: str) -> tuple[Named, ...]:
    """Read `fire, acid`."""
    return tuple(each for piece in pieces(text) for each in _names(piece))


@lru_cache(maxsize=1024)
def multipliers_in(text: str) -> tuple[Named, ...]:
    """Read `cr x2, silver x4`. In `fire, acid x2`, the figure is for both."""
    found: list[Named] = []
    waiting: list[Named] = []
    for piece in pieces(text):
        figure = _TIMES.search(piece)
        waiting += _names(_TIMES.sub(" ", piece, count=1))
        if figure:
            times = int(figure[1] or figure[2])
            if not (waiting and 1 <= times <= MOST_TIMES):
                raise RuleError(f"Cannot read {quote(piece)}. Give a source, then x1 to x{MOST_TIMES}.")
            found += [each._replace(times=times) for each in waiting]
            waiting = []
    if waiting:
        raise RuleError(f'Give a multiplier for {quote(waiting[-1].name)}, as in "cr x2, silver x4".')
    return tuple(found)


def covering(text: str, source: Source) -> str:
    """The first entry of the list that the source falls under, or nothing."""
    return next((each.name for each in named_in(text) if each.covers(source)), "")


def pieces(text: str) -> list[str]:
    typed = " ".join(straighten(text).lower().split())
    return [each.strip() for each in re.split(f"[{SEPARATORS}]", typed) if each.strip()]


def _names(piece: str) -> Iterator[Named]:
    whole = threats(piece := piece.strip(" :."))
    if whole.types and not whole.switches:
        yield Named(whole.name, whole.types)
        return
    for part in _BETWEEN.split(piece):
        name = _FILLER.sub("", part.strip()).strip()
        if re.search(r"[0-9]", name) or len(name) > LONGEST_SWITCH:
            raise RuleError(f'Cannot read {quote(name)}. Name a damage type, or a word such as "silver".')
        if name:
            found = threats(name)
            yield Named(found.name if found.types else name, found.types)
