"""Healer skills."""

import re

from injuries.rules.gurps.character import HIGHEST_LEVEL
from injuries.rules.words import key_of, listed
from injuries.sheets.draft import Notes
from injuries.sheets.values import folded, text

SKILLS = ("first aid", "physician", "surgery")
STAND_INS = {"esoteric medicine": ("first aid", "physician"), "medicine!": SKILLS}
LAST_ESOTERIC_TECH_LEVEL = 4
"""Above it, Esoteric Medicine no longer does a physician's work."""
LEFT_TO_THE_GM = re.compile(r"veterinary|(?:doctor|heal|medic|physician|surge)\w*!")
HEALING_SPELLS = re.compile(
    r"(?:minor|major|great) healing|(?:instant )?(?:regeneration|restoration)|awaken|healing slumber"
    r"|(?:lend|share|recover) (?:energy|vitality)|resist pain|resurrection|stop bleeding|suspended animation"
)


def read_skills(skills: list[tuple[str, int | None]], tech_level: int | None, notes: Notes) -> dict[str, int]:
    """The healer skills. Of several specialties or tech levels, the best counts."""
    known: dict[str, int] = {}
    for written, level in skills:
        name = re.split(r"/|\(| tl ?[0-9]", folded(written))[0].replace("-", " ").strip()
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
    for name, level in known.items():
        if LEFT_TO_THE_GM.fullmatch(name) and name not in STAND_INS:
            notes.skip(f"{name.title()} {level} has no rule here. Type it as the skill of a treatment.")
    if best:
        notes.read.append(f"Skills: {listed([f'{name.title()} {level}' for name, level in best.items()])}.")
    return {key_of(name): level for name, level in best.items()}


def mention_spells(spells: list[tuple[str, int | None]], notes: Notes) -> None:
    healing = [
        f"{name} {level or ''}".strip() for name, level in spells if HEALING_SPELLS.fullmatch(folded(name))
    ]
    if healing:
        notes.skip(f"Spells are left to the GM: {text(listed(healing), 300)}.")
