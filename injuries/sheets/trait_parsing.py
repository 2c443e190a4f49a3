"""Taking a trait apart into its name, level and details, and telling whether it is limited."""

import re
from typing import NamedTuple

from injuries.sheets.draft import Trait
from injuries.sheets.pieces import is_flexible
from injuries.sheets.trait_names import (
    FRAGILE,
    GRADED,
    MISSING_PARTS,
    is_simple,
)
from injuries.sheets.values import folded, sentences, text

_NUMERALS = ("i", "ii", "iii", "iv", "v")
# A power's source takes this much off, and seldom stops it from working.
POWER_MODIFIER = -10
_LIMITATION = re.compile(
    r"\b(?:only|accessibility|bane|limited|trigger|costs (?:fatigue|fp|hit points)|requires|unreliable"
    r"|mitigator|environmental|preparation required|maximum duration|fickle|gadget|not (?:vs|against)"
    r"|alternative abilit(?:y|ies)|energy reserve|achilles'? heel"
    r"|gills|oxygen \w+)\b|^(?:not|when|while|except|unless)\b"
)
# Notes also hold the rules' own account of a trait, in which "only" limits nothing.
_LIMIT_IN_NOTES = re.compile(
    r"\bonly (?:in|at|on|if|when|while|during|under|with|vs|against)\b|\bonly$"
    r"|^(?:not (?:vs|against|in|when|while)|except|unless|while|accessibility|bane|limited|mitigator)\b"
    r"|^(?:achilles'? heel|gills|oxygen (?:absorption|combustion|storage))\b"
    r"|^(?:not|when)(?: \S+){1,4}$|^(?:does not|doesn't|cannot|can't) (?:heal|work|regenerate)\b"
)
NO_MATTER_TO_DR = re.compile(
    r"(?:can't|cannot) wear armor|biological|super|(?:semi[- ]?)?ablative$|hardened(?: [0-9])?$"
)


class ParsedTrait(NamedTuple):
    name: str
    details: list[str]
    """Its kinds and modifiers, by name."""
    mentions: list[str]
    """The same from its notes, where they are mixed with prose."""
    level: int | None


def is_dr(parsed: ParsedTrait) -> bool:
    return parsed.name.endswith("damage resistance") or parsed.name in ("dr", "tough skin")


def is_limited(trait: Trait, parsed: ParsedTrait) -> bool:
    costly = (each for each in trait.modifiers if each.percent < POWER_MODIFIER)
    return (
        any(not is_flexible(each.name) and not NO_MATTER_TO_DR.match(folded(each.name)) for each in costly)
        or any(_LIMITATION.search(each) for each in parsed.details)
        or any(_LIMIT_IN_NOTES.search(each) for each in parsed.mentions)
        or any(_LIMITATION.match(each) and len(each.split()) <= 2 for each in parsed.mentions)
    )


def parse_trait(trait: Trait) -> ParsedTrait:
    """`Injury Tolerance (No Blood; Unliving)`, `Hard to Kill (2)`, `Fit, Very` or `Fast Regeneration`."""
    written = re.sub(r"\[-?[0-9]+\]", "", folded(trait.name).replace("’", "'"))
    head, *bracketed = re.split(r"[(\[:,]| [-–] |(?<=^injury tolerance) (?=[a-z])", written, maxsplit=1)
    name, level = _without_level(head.replace("-", " ").strip(" *†").removeprefix("racial "))
    details = _pieces("; ".join([*bracketed, *(each.name for each in trait.modifiers)]))
    if bracketed and (figure := re.match(r" ?(?:level )?\+?([0-9]{1,4}) ?(?:[,;)]|$)", bracketed[0])):
        level = level or int(figure[1])
    if figure := re.match(r"level ([0-9]{1,4})\b", folded(trait.notes)):
        level = level or int(figure[1])
    level = level if trait.level is None else trait.level
    if name in FRAGILE:
        name, details = "fragile", [name, *details]
    if name == "damage reduction":
        name, details = "injury tolerance", [name, *details]
    if rate := re.fullmatch(r"(slow|regular|fast|very fast|extreme) regeneration", name):
        name, details = "regeneration", [rate[1], *details]
    if name in GRADED and ((level or 1) > 1 or {"very", f"very {name}"}.intersection(details)):
        name = f"very {name}"
    # In notes, what is in round brackets explains the word before it.
    prose = re.sub(r"\((?:[^()]|\([^()]*\))*\)", "", trait.notes)
    mentions = [each for sentence in sentences(prose) for each in _pieces(sentence.replace(" and ", ","))]
    if name in ("injury tolerance", "fragile"):
        details, mentions = _kinds(details), _kinds(mentions)
    return ParsedTrait(name, details, mentions, level)


def _kinds(pieces: list[str]) -> list[str]:
    """`Unliving/No Blood` is two kinds, and `No Brain or Vitals` is too."""
    found: list[str] = []
    for piece in pieces:
        parts = [each.strip() for each in re.split(r"[/&]| and | or ", piece)]
        kinds = [f"no {each}" if f"no {each}" in MISSING_PARTS else each for each in parts]
        found += kinds if any(is_simple(each) or each in FRAGILE for each in kinds) else [piece]
    return found


def _pieces(written: str) -> list[str]:
    """The pieces of a name, without levels and costs."""
    pieces = (_without_level(folded(each))[0] for each in re.split(r"[,;:()\[\]]", written))
    return [each for each in pieces if not re.fullmatch(r"(?:level)?[-+0-9% ]*", each)]


def _without_level(name: str) -> tuple[str, int | None]:
    found = re.fullmatch(r"(.*?)(?: (?:level |lvl |[+x×])?|/)([0-9]{1,4}|i{1,3}|iv|v)", name.strip())
    if not found:
        return name.strip(), None
    return found[1], _NUMERALS.index(found[2]) + 1 if found[2] in _NUMERALS else int(found[2])


def as_written(trait: Trait, *, notes: bool = True) -> str:
    """The trait as the file has it, with its level, modifiers and notes."""
    name = trait.name
    if (trait.level or 0) > 1 and str(trait.level) not in name:
        name = f"{name} {trait.level}"
    details = [
        f"{each.name}: {text(each.notes, 80)}" if each.notes and notes else each.name
        for each in trait.modifiers
    ]
    if notes and trait.notes:
        details.append(trait.notes.strip("[]"))
    return f"{name} ({text('; '.join(details), 240)})" if details else name
