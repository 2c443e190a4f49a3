"""What a DR is against, as people and character files write it: `cr`, `pi/cut`, `non-crushing`, `fire`."""

import re
from functools import lru_cache
from typing import NamedTuple

from injuries.rules.damage import DamageType
from injuries.rules.typed import straighten

PIERCING = frozenset(type for type in DamageType if type.is_piercing)

_NEGATION = re.compile(r"(?:non|not|(?:(?:all|anything|everything) )?(?:but|except|other than))[- ]?(.+)")
_BETWEEN = re.compile(r" ?(?:[/,;&]|\b(?:and|or)\b) ?")
_FILLER = re.compile(r"\b(?:vs|versus|against|all|any|attacks?|damage|only)\b|[.:]")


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
    named = {word: DamageType.named(_FILLER.sub("", word)) for word in words}
    types = frozenset(filter(None, named.values()))
    if not types:
        return Threats(written, types, (written,))
    return Threats(
        "/".join(dict.fromkeys(type.value if type else word for word, type in named.items())),
        types | PIERCING if DamageType.PIERCING in types else types,
        tuple(word for word, type in named.items() if not type),
    )
