"""What a DR is against, as people and character files write it: `cr`, `pi/cut`, `non-crushing`, `fire`."""

import re
from functools import lru_cache
from typing import NamedTuple

from injuries.rules.damage import DamageType
from injuries.rules.typed import straighten

PIERCING = frozenset(type for type in DamageType if type.is_piercing)

_NEGATION = re.compile(r"(?:non|not|(?:(?:all|anything|everything) )?(?:but|except|other than))[- ]?(.+)")
_BETWEEN = re.compile(r" ?(?:[/,;&]|\b(?:and|or)\b) ?")
_FILLER = re.compile(r"\b(?:vs?|versus|against|all|any|attacks?|damage|dmg|dr|only)\b|[.:()]")


class Threats(NamedTuple):
    name: str
    """The short way to write it, which reads back the same."""
    types: frozenset[DamageType]
    switches: tuple[str, ...]
    """The words that are not damage types. Each is a switch on the hit."""


@lru_cache(maxsize=1024)
def threats(text: str) -> Threats:
    """Piercing stands for all its sizes, since no armor tells them apart unless it names one."""
    written = " ".join(text.lower().split())
    if negation := _NEGATION.fullmatch(straighten(written)):
        excepted = _listed(negation[1])
        if excepted.switches:
            return Threats(written, frozenset(), (written,))
        return Threats(f"non-{excepted.name}", frozenset(DamageType) - excepted.types, ())
    return _listed(written)


def _listed(written: str) -> Threats:
    """A list with no damage type in it, such as `heat/fire`, is one switch."""
    words = [word for word in _BETWEEN.split(written) if word]
    named = {word: _types(word) for word in words}
    types = frozenset(type for each in named.values() for type in each)
    if not types:
        return Threats(written, types, (written,))
    return Threats(
        "/".join(dict.fromkeys(name for word, each in named.items() for name in [*map(str, each)] or [word])),
        types | PIERCING if DamageType.PIERCING in types else types,
        tuple(word for word, each in named.items() if not each),
    )


def _types(phrase: str) -> list[DamageType]:
    """`large piercing`, or `pi cut` if it holds nothing but damage types."""
    bare = _FILLER.sub("", phrase).strip()
    for names in ([bare], re.split(r"(?: \+)? +|\+(?=[a-z])", bare)):
        found = [DamageType.named(name) or DamageType.named(name.removesuffix("s")) for name in names]
        if all(found):
            return list(filter(None, found))
    return []
