"""From any reader's draft to a sheet whose values every GURPS ruleset accepts."""

import re
from base64 import b64decode
from collections.abc import Iterator
from decimal import Decimal

from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.gurps.character import HIGHEST_LEVEL
from injuries.rules.gurps.fatigue import MOST_FP
from injuries.rules.words import key_of, listed
from injuries.sheets import anatomy, encumbrance, natural_dr, portrait, traits
from injuries.sheets.attacks import read_attacks
from injuries.sheets.draft import Draft, Notes
from injuries.sheets.remedies import read_healer
from injuries.sheets.sheet import ImportedSheet, Inference, SheetError
from injuries.sheets.skills import mention_spells, read_skills
from injuries.sheets.values import folded, text

HIGHEST_TECH_LEVEL = 12
HIGHEST_SPEED = Decimal(999)
CERTAIN_DEATH = 5
"""So many times HP below zero."""
NOT_MALE = ("female", "f", "woman", "girl", "none", "neuter", "sexless")

# Perception is not `per`, which in Endless Horizons is a rank on another scale.
STATS = {
    "st": ("ST", 0, MOST_DAMAGE),
    "dx": ("DX", 1, HIGHEST_LEVEL),
    "iq": ("IQ", 0, HIGHEST_LEVEL),
    "ht": ("HT", 1, HIGHEST_LEVEL),
    "hp": ("HP", 1, MOST_DAMAGE),
    "fp": ("FP", 1, MOST_FP),
    "will": ("Will", 1, HIGHEST_LEVEL),
    "perception": ("Per", 0, HIGHEST_LEVEL),
    "move": ("Move", 0, 10_000),
    "dodge": ("Dodge", 0, HIGHEST_LEVEL),
}


def finish(draft: Draft, file_name: str) -> ImportedSheet:
    notes = draft.notes
    if not draft.name:
        notes.assumed.append("The character has no name, so the file's name is used.")
    encumbrance.weigh_down(draft)
    stats = _stats(draft)
    tech_level = _tech_level(draft.tech_level)
    healer = read_healer(draft)
    found_traits = traits.read_traits(healer.other_traits, notes)
    skills = read_skills(draft.skills, tech_level, notes)
    mention_spells(healer.other_spells, notes)
    special = natural_dr.special_dr(draft.traits)
    for row in draft.rows:
        row.protection = row.protection.having(special)
    body, armor = anatomy.build(draft)
    natural_dr.check_dr(draft.traits, max((row.protection.most for row in draft.rows), default=0), notes)
    attacks = read_attacks(draft.weapons, notes)
    picture = _portrait(draft.portrait, notes)
    hp_lost, fp_lost = min(max(draft.hp_lost, 0), MOST_DAMAGE), min(max(draft.fp_lost, 0), MOST_FP)
    if losses := [f"{lost} {unit}" for lost, unit in ((hp_lost, "HP"), (fp_lost, "FP")) if lost]:
        notes.read.append(f"The sheet shows {listed(losses)} lost.")
    depth = 1 if found_traits.get("fragile") else CERTAIN_DEATH
    dead = hp_lost >= (depth + 1) * stats.get("hp", MOST_DAMAGE) and not traits.is_unkillable(draft.traits)
    if dead:
        notes.read.append(f"At -{depth}×HP or below, they are dead if the injuries are kept.")
    speed = draft.basic_speed
    return ImportedSheet(
        name=draft.name or text(file_name) or "Unnamed",
        source=draft.source,
        player=draft.player,
        tech_level=tech_level,
        basic_speed=None if speed is None else round(min(max(speed, Decimal(0)), HIGHEST_SPEED), 2),
        stats=stats | ({"energy_reserve": healer.reserve} if healer.reserve else {}),
        traits=found_traits,
        skills=skills,
        inferences=list(_inferences(draft, skills)),
        body=body,
        armor=armor,
        attacks=attacks,
        remedies=healer.remedies,
        portrait=picture,
        hp_lost=hp_lost,
        fp_lost=fp_lost,
        dead=dead,
        read=notes.read,
        assumed=list(dict.fromkeys(notes.assumed)),
        skipped=list(dict.fromkeys(notes.skipped)),
        reminders=list(dict.fromkeys(notes.reminders)),
    )


def _stats(draft: Draft) -> dict[str, int]:
    stats, missing = {}, []
    for key, (label, low, high) in STATS.items():
        value = draft.stats.get(key)
        if value is None:
            missing.append(label)
            continue
        stats[key] = min(max(value, low), high)
        if stats[key] != value:
            draft.notes.assume(f"{label} is {value} in the file, and {stats[key]} is the nearest allowed.")
    if missing:
        # A reminder shows on every hit's preview, where only these two matter.
        note = draft.notes.assume if {"HP", "HT"}.intersection(missing) else draft.notes.assumed.append
        note(f"The file has no {listed(missing, 'or')}, so the ruleset's average is used.")
    if stats:
        draft.notes.read.append(", ".join(f"{STATS[key][0]} {value}" for key, value in stats.items()) + ".")
    if "will" in stats:
        # Injury Points splits Will in two, and its Physical Will follows HT by itself.
        stats["mental_will"] = stats["will"]
    return stats


def _inferences(draft: Draft, skills: dict[str, int]) -> Iterator[Inference]:
    if folded(draft.gender) in NOT_MALE:
        reason = f'The file gives the gender as "{draft.gender}", so the groin is no weak spot.'
        yield Inference("traits", "ordinary_groin", reason)
    for name, sources in (("First Aid", {"first_aid"}), ("Medicine", {"physician", "surgery"})):
        if sources & skills.keys():
            reason = f"{name} is ticked as learned. Its rank is not in the file."
            yield Inference("skills", f"{key_of(name)}_learned", reason)


def _tech_level(written: str) -> int | None:
    """A divergent `5+4` works as TL 9."""
    found = re.search(r"([0-9]+)(?: ?\+ ?([0-9]+))?", written)
    return min(int(found[1]) + int(found[2] or 0), HIGHEST_TECH_LEVEL) if found else None


def _portrait(encoded: str, notes: Notes) -> bytes | None:
    if not encoded.strip():
        return None
    try:
        picture = portrait.reencode(b64decode(encoded))
    except ValueError as error:
        notes.skipped.append(str(error) if isinstance(error, SheetError) else portrait.UNREADABLE)
        return None
    notes.read.append("A portrait.")
    return picture
