"""The Damage Resistance trait. Its points come from the file's hit table, and the rest from here."""

import re

from injuries.sheets.draft import Notes, Trait
from injuries.sheets.pieces import is_flexible
from injuries.sheets.qualities import is_quality, qualities_in
from injuries.sheets.trait_parsing import (
    NO_MATTER_TO_DR,
    ParsedTrait,
    as_written,
    is_dr,
    is_limited,
    parse_trait,
)

_MATTERS_TO_DR = re.compile(r"ablative|hardened|directional|partial|force field|absorption|reflection")


def is_damage_resistance(trait: Trait) -> bool:
    return is_dr(parse_trait(trait))


def tough_skin(traits: list[Trait]) -> int:
    """The levels of Damage Resistance that are flexible."""
    return sum(
        parsed.level or 1
        for trait in traits
        if is_dr(parsed := parse_trait(trait))
        and is_flexible("; ".join([parsed.name, *parsed.details, *parsed.mentions]))
    )


def special_dr(traits: list[Trait]) -> list[tuple[str, int]]:
    """The qualities of each Damage Resistance, such as `ablative living`, and its level."""
    found = []
    for trait in traits:
        if is_dr(parsed := parse_trait(trait)):
            qualities = qualities_in([trait.name, *(each.name for each in trait.modifiers), trait.notes])
            found.append((f"{qualities} living" if "ablative" in qualities else qualities, parsed.level or 1))
    return found


def check_dr(traits: list[Trait], most: int, notes: Notes) -> None:
    """Report natural DR that only a trait mentions. `most` is the highest DR in the file's hit table."""
    for trait in traits:
        if is_dr(parsed := parse_trait(trait)) and (parsed.level or 0) > most:
            notes.skip(f"{as_written(trait)} is not in the file's hit table, so it is not applied.")


def mention_dr(trait: Trait, parsed: ParsedTrait, notes: Notes) -> None:
    """Note a Damage Resistance trait. Its points are in the hit table already."""
    odd = [each for each in parsed.details if not is_flexible(each) and not NO_MATTER_TO_DR.match(each)]
    unread = (each for each in re.split(r"[;,.()\[\]]", trait.notes) if not is_quality(each))
    if odd or is_limited(trait, parsed) or _MATTERS_TO_DR.search(";".join(unread).casefold()):
        notes.skip(f"Of {as_written(trait)}, only the points of DR are applied.")
