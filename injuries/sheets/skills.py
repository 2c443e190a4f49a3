"""Healer skills."""

import re

from injuries.rules.gurps.character import HIGHEST_LEVEL
from injuries.rules.words import key_of, listed
from injuries.sheets.draft import Notes
from injuries.sheets.values import folded

SKILLS = ("first aid", "physician", "surgery")
STAND_INS = {"esoteric medicine": ("first aid", "physician"), "medicine!": SKILLS}
LAST_ESOTERIC_TECH_LEVEL = 4
"""Above it, Esoteric Medicine no longer does a physician's work."""
LEFT_TO_THE_GM = ("veterinary",)


def read_skills(skills: list[tuple[str, int | None]], tech_level: int | None, notes: Notes) -> dict[str, int]:
    """Of several specialties or tech levels, the best."""
    known: dict[str, int] = {}
    for written, level in skills:
        name = re.split(r"/|\(", folded(written))[0].strip()
        if level and level > 0:
            known[name] = min(max(level, known.get(name, 0)), HIGHEST_LEVEL)
    best = {name: known[name] for name in SKILLS if name in known}
    for name, replaced in STAND_INS.items():
        modern = name == "esoteric medicine" and (tech_level or 0) > LAST_ESOTERIC_TECH_LEVEL
        level = known.get(name, 0)
        if bettered := [each for each in replaced[: 1 if modern else None] if level > best.get(each, 0)]:
            best |= dict.fromkeys(bettered, level)
            notes.assume(
                f"{name.title()} {level} stands in for {listed([each.title() for each in bettered])}."
            )
    for name in LEFT_TO_THE_GM:
        if name in known:
            notes.skip(f"{name.title()} {known[name]} has no rule here. Type it as the skill of a treatment.")
    if best:
        notes.read.append(f"Skills: {listed([f'{name.title()} {level}' for name, level in best.items()])}.")
    return {key_of(name): level for name, level in best.items()}
