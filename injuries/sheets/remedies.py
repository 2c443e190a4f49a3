"""Healing spells, the Healing advantage, and the Energy Reserve that pays for them."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from injuries.rules.remedies.presets import PRESETS, USUAL_SKILL
from injuries.rules.remedy import HIGHEST_SKILL, MOST_ENERGY, MOST_RESERVE, OnSelf, Remedy
from injuries.rules.words import listed
from injuries.sheets.draft import Draft, Trait
from injuries.sheets.values import folded, text

SPELLS = {
    "minor healing": ("minor_healing",),
    "major healing": ("major_healing",),
    "great healing": ("great_healing",),
    "stop bleeding": ("stop_bleeding", "stop_mortal_bleeding"),
    "lend energy": ("lend_energy",),
}
HEALING, RESERVE = "healing", "energy reserve"
TALENTS = ("magery", "power investiture")
# A level may stand before or after the brackets: "Energy Reserve 5 (Magical)", "Magery (Song) 3 [20]".
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\*")
_NAME_AND_LEVEL = re.compile(r"(.*?)(?: ([0-9]{1,5}))?(?: ?[,:].*)?")


class Healer(NamedTuple):
    remedies: list[Remedy]
    reserve: int
    other_traits: list[Trait]
    other_spells: list[tuple[str, int | None]]
    """Both are what this module has not taken."""


def read_healer(draft: Draft) -> Healer:
    talent = max((_level(each) for each in draft.traits if _raises_the_cap(each)), default=0)
    remedies: dict[str, Remedy] = {}
    other_spells = []
    for name, level in sorted(draft.spells, key=lambda spell: spell[1] or 0):
        if level and level > 0 and _bare(name) in SPELLS:
            remedies |= {key: _spell(PRESETS[key], level, talent) for key in SPELLS[_bare(name)]}
        else:
            other_spells.append((name, level))
    if power := next((each for each in draft.traits if _bare(each.name) == HEALING), None):
        remedies[HEALING] = _power(power, draft)
    found = [replace(remedies[key], imported=True) for key in PRESETS if key in remedies]
    if found:
        draft.notes.read.append(f"Remedies: {listed([f'{each.name} {each.skill}' for each in found])}.")
    others = [each for each in draft.traits if _bare(each.name) != HEALING]
    return Healer(found, _reserve(draft), others, other_spells)


def _spell(preset: Remedy, level: int, talent: int) -> Remedy:
    most = preset.most_energy and min(max(preset.most_energy, talent), MOST_ENERGY)
    return replace(preset, skill=min(level, HIGHEST_SKILL), most_energy=most)


def _power(trait: Trait, draft: Draft) -> Remedy:
    skill = min(max(draft.stats.get("iq") or USUAL_SKILL, 1), HIGHEST_SKILL)
    modifiers = (
        f" Check it against its modifiers: {text(listed(names), 200)}." if (names := _names(trait)) else ""
    )
    draft.notes.assumed.append(f"Healing is rolled against {skill}, with no Talent.{modifiers}")
    on_self = OnSelf.FREELY if "affects self" in _details(trait) else OnSelf.NEVER
    return replace(PRESETS[HEALING], skill=skill, on_self=on_self)


def _reserve(draft: Draft) -> int:
    sizes = [size for each in draft.traits if _bare(each.name) == RESERVE and (size := _level(each)) > 0]
    size = min(max(sizes, default=0), MOST_RESERVE)
    if len(sizes) > 1:
        draft.notes.assume(f"Of {len(sizes)} Energy Reserves, only the largest is kept: {size}.")
    elif sizes:
        draft.notes.read.append(f"Energy Reserve {size}.")
    return size


def _raises_the_cap(trait: Trait) -> bool:
    """Magery for one college counts only if that is Healing."""
    details = _details(trait).replace("-", " ")
    return _bare(trait.name) in TALENTS and ("one college" not in details or HEALING in details)


def _split(name: str) -> re.Match[str]:
    found = _NAME_AND_LEVEL.fullmatch(" ".join(_BRACKETS.sub(" ", folded(name)).split()))
    assert found
    return found


def _bare(name: str) -> str:
    return _split(name)[1]


def _level(trait: Trait) -> int:

    written = _split(trait.name)[2]
    return trait.level or int(written or 0)


def _names(trait: Trait) -> list[str]:
    return [each.name for each in trait.modifiers]


def _details(trait: Trait) -> str:
    modifiers = (f"{each.name} {each.notes}" for each in trait.modifiers)
    return "; ".join([trait.name, *modifiers, trait.notes]).casefold()
