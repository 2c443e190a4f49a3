"""Ablative, semi-ablative and hardened DR, where a file says so plainly."""

import re
from collections.abc import Iterable
from contextlib import suppress

from injuries.rules.armor import Armor
from injuries.rules.errors import RuleError
from injuries.sheets.values import folded

_QUALITY = re.compile(
    r"(?:dr is )?((?:semi[- ]?)?ablative|hardened)(?: (?:level )?([0-9])(?: levels?)?)?(?: [-+][0-9]+%)?"
)


def is_quality(words: str) -> bool:
    return bool(_QUALITY.fullmatch(folded(words).strip(" .")))


def qualities_in(texts: Iterable[str]) -> str:
    """In armor's own notation. A word counts only if it stands alone, unlike `ablative against lasers`."""
    written = re.sub(r"hardened ?[(,] ?(?=(?:level )?[0-9])", "hardened ", "; ".join(map(folded, texts)))
    clauses = (_QUALITY.fullmatch(each.strip()) for each in re.split(r"[;,.:()\[\]{}]", written))
    # A level that is given anywhere beats a bare mention.
    levels = dict(sorted((found[1], found[2] or "") for found in clauses if found))
    with suppress(RuleError):
        words = [f"{word} {level}" if word == "hardened" else word for word, level in levels.items()]
        return " ".join(Armor.parse(" ".join(["1", *words])).qualities)
    return ""
