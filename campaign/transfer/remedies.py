"""A character's remedies after an import."""

from collections.abc import Sequence

from msgspec.structs import replace

from injuries.rules.remedy import MOST_REMEDIES, Remedy, find_remedy


def merged(saved: Sequence[Remedy], found: Sequence[Remedy]) -> tuple[Remedy, ...]:
    """Those made by hand stay as they are. Imported ones take the file's levels, or go if it lacks them."""
    kept = []
    for each in saved:
        if not each.imported:
            kept.append(each)
        elif newer := find_remedy(found, each.name):
            most = each.most_energy and (newer.most_energy or each.most_energy)
            kept.append(replace(each, skill=newer.skill, most_energy=most))
    return (*kept, *(each for each in found if not find_remedy(kept, each.name)))[:MOST_REMEDIES]
