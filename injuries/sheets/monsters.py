"""The monsters' traits that name something: a Vulnerability, a resistance, a bane."""

import re
from contextlib import suppress
from typing import NamedTuple

from injuries.rules.effect import Hazard
from injuries.rules.errors import RuleError
from injuries.rules.nature import HAZARDS
from injuries.rules.sources import IMPLIED, MOST_TIMES, named_in
from injuries.sheets.draft import Trait
from injuries.sheets.values import folded, sentences

MOST_WORDS = 4
"""In the name of a source. More are a sentence about it."""
BANES = {
    "regeneration": "regeneration_bane",
    "unkillable": "achilles_heel",
    "supernatural durability": "durability_bane",
}
NAMES_A_SOURCE = re.compile(r"(vulnerab(?:ility|le)|resistan(?:t|ce)|immun(?:ity|e))(?: to .*)?")

_HEAD = re.compile(r"^(?:racial )?[a-z]+(?: to\b)?")
_COST = re.compile(r"\[-?[0-9]+\]|[-+−–] ?[0-9]+ ?%")
_FILLER = re.compile(
    r"\b(?:very common|common|occasional|rare|rarity|wounding|multiplier|(?:damage|injury|wounds) from)\b"
)
_TIMES = re.compile(r"(?:\bx|[×*]) ?([0-9]{1,2})\b|\b([0-9]{1,2}) ?(?:x\b|×)")
_DEGREE = re.compile(r"(?:degree: )?(?:\+ ?([0-9]{1,2})\b(?: to [a-z ]+)?|\b(?:total )?immun(?:ity|e)\b)")
_BANE = re.compile(
    r"\b(?:bane|achilles'? heel|not (?:vs\.?|against|versus)|(?:can be )?killed (?:only )?by)(?![a-z])"
    r"(?: ?\(([^();]*)\)|([^();]*))",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\b(?:only|when|while|except|unless|if|in|accessibility)\b|@|^attacks?$")
_REDUCTION = re.compile(r"damage reduction[ ,:(/÷]*(?:([0-9]{1,3})\b(?! ?%))?")
_BODILY = {name for name, each in HAZARDS.items() if set(each) <= {Hazard.POISON, Hazard.DISEASE}}
_ELEMENTS = frozenset().union(*IMPLIED.values())


class Entry(NamedTuple):
    key: str
    """The trait whose list it joins."""
    text: str


def read_entry(name: str, trait: Trait) -> Entry | None:
    """For a trait that `NAMES_A_SOURCE`. None unless the whole of it can be read."""
    own = [
        _HEAD.sub("", _plain(trait.name)),
        *(_plain(each.name) for each in trait.modifiers if not each.percent),
    ]
    more = [*(each.notes for each in trait.modifiers if not each.percent), *sentences(trait.notes)]
    read = _vulnerability if name.startswith("vuln") else _resistance
    immunity = ["immunity"] * name.startswith("immun")
    # Foundry keeps modifiers in the notes, where the others keep prose.
    return read([*own, *immunity]) or read([*own, *immunity, *map(_plain, more)])


def without_bane(trait: Trait) -> tuple[Trait, list[str]]:
    """The trait less its Bane or Achilles' Heel, and what those name. One that cannot be read stays."""
    banes: list[str] = []

    def take(found: re.Match[str]) -> str:
        names = _sources([_plain(found[1] or found[2])])
        banes.extend(names)
        return "" if names else found[0]

    def without(written: str) -> str:
        return _BANE.sub(take, written.replace("’", "'"))

    modifiers = []
    for each in trait.modifiers:
        before = len(banes)
        without(each.name)
        if len(banes) == before and _BANE.match(_plain(each.name)):
            without(f"bane {each.notes}")
        if len(banes) == before:
            modifiers.append(each)
    notes = ". ".join(filter(None, (without(each).strip(" ;,.") for each in sentences(trait.notes))))
    rest = Trait(without(trait.name), trait.level, modifiers, notes)
    return (rest if banes else trait), banes


def damage_reduction(trait: Trait) -> int | None:
    """The divisor, if the trait is or holds Damage Reduction, and gives one."""
    written = "; ".join(map(_plain, [trait.name, *(each.name for each in trait.modifiers), trait.notes]))
    if not (found := _REDUCTION.search(written)):
        return None
    after = re.match(r"\) ?/?([0-9]{1,3})\b", written[found.end() :])
    divisor = int(found[1] or (after and after[1]) or trait.level or 0)
    return divisor if 1 < divisor <= MOST_TIMES else None


def _vulnerability(clauses: list[str]) -> Entry | None:
    figures = {int(one or other) for clause in clauses for one, other in _TIMES.findall(clause)}
    names = _sources([_TIMES.sub(";", clause) for clause in clauses])
    if len(figures) != 1 or not names or not (times := figures.pop()):
        return None
    return Entry("vulnerability", ", ".join(f"{name} x{times}" for name in names))


def _resistance(clauses: list[str]) -> Entry | None:
    degrees = {bonus for clause in clauses for bonus in _DEGREE.findall(clause)}
    names = _sources([_DEGREE.sub(";", clause) for clause in clauses])
    if len(degrees) != 1 or not names:
        return None
    bonus = degrees.pop()
    if _BODILY.issuperset(names):
        return Entry("resistant", ", ".join(f"{name} {f'+{bonus}' if bonus else 'immune'}" for name in names))
    if not bonus and all(each.types or each.name in _ELEMENTS for each in named_in(", ".join(names))):
        return Entry("immunity", ", ".join(names))
    return None


def _sources(clauses: list[str]) -> list[str]:
    """Nothing if any of them is more than a name."""
    written = re.sub(r"[():\[\]]| [-–] ", ";", _FILLER.sub(";", "; ".join(clauses)))
    with suppress(RuleError):
        names = [each.name for each in named_in(written)]
        if not any(len(name.split()) > MOST_WORDS or _CONDITION.search(name) for name in names):
            return list(dict.fromkeys(names))
    return []


def _plain(written: str) -> str:
    return _COST.sub("", folded(written).replace("’", "'"))
