"""From any reader's draft to a sheet whose values every GURPS ruleset accepts."""

import re
from base64 import b64decode
from decimal import Decimal

from injuries.rules.damage import MOST_DAMAGE, Damage
from injuries.rules.errors import RuleError
from injuries.rules.gurps.character import HIGHEST_LEVEL
from injuries.rules.gurps.fatigue import MOST_FP
from injuries.rules.words import listed, plural
from injuries.sheets import anatomy, portrait, traits
from injuries.sheets.draft import Draft, Notes, Weapon
from injuries.sheets.sheet import Attack, Sheet, SheetError
from injuries.sheets.values import text

MOST_ATTACKS = 30
HIGHEST_TECH_LEVEL = 12
HIGHEST_SPEED = Decimal(999)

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


def finish(draft: Draft, file_name: str) -> Sheet:
    notes = draft.notes
    if not draft.name:
        notes.assumed.append("The character has no name, so the file's name is used.")
    stats = _stats(draft)
    found_traits = traits.read_traits(draft.traits, notes)
    skills = traits.read_skills(draft.skills, notes)
    body, armor = anatomy.build(draft)
    attacks = _attacks(draft.weapons, notes)
    picture = _portrait(draft.portrait, notes)
    hp_lost, fp_lost = min(max(draft.hp_lost, 0), MOST_DAMAGE), min(max(draft.fp_lost, 0), MOST_FP)
    if losses := [f"{lost} {unit}" for lost, unit in ((hp_lost, "HP"), (fp_lost, "FP")) if lost]:
        notes.read.append(f"The sheet shows {listed(losses)} lost.")
    speed = draft.basic_speed
    return Sheet(
        name=draft.name or text(file_name) or "Unnamed",
        source=draft.source,
        player=draft.player,
        tech_level=_tech_level(draft.tech_level),
        basic_speed=None if speed is None else round(min(max(speed, Decimal(0)), HIGHEST_SPEED), 2),
        stats=stats,
        traits=found_traits,
        skills=skills,
        body=body,
        armor=armor,
        attacks=attacks,
        portrait=picture,
        hp_lost=hp_lost,
        fp_lost=fp_lost,
        read=notes.read,
        assumed=list(dict.fromkeys(notes.assumed)),
        skipped=list(dict.fromkeys(notes.skipped)),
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
            draft.notes.assumed.append(
                f"{label} is {value} in the file, and {stats[key]} is the nearest allowed."
            )
    if missing:
        draft.notes.assumed.append(
            f"The file has no {listed(missing, 'or')}, so the ruleset's average is used."
        )
    if stats:
        draft.notes.read.append(", ".join(f"{STATS[key][0]} {value}" for key, value in stats.items()) + ".")
    if "will" in stats:
        # Injury Points splits Will in two, and its Physical Will follows HT by itself.
        stats["mental_will"] = stats["will"]
    return stats


def _tech_level(written: str) -> int | None:
    """A divergent `5+4` works as TL 9."""
    found = re.search(r"([0-9]+)(?: ?\+ ?([0-9]+))?", written)
    return min(int(found[1]) + int(found[2] or 0), HIGHEST_TECH_LEVEL) if found else None


def _attacks(weapons: list[Weapon], notes: Notes) -> list[Attack]:
    distinct = [weapon for weapon in dict.fromkeys(weapons) if weapon.damage.strip("-–")]
    attacks = list(dict.fromkeys(map(_attack, distinct[:MOST_ATTACKS])))
    if attacks:
        notes.read.append(f"{plural(len(attacks), 'attack')}.")
    if len(distinct) > MOST_ATTACKS:
        notes.skipped.append(f"Only the first {MOST_ATTACKS} of {len(distinct)} attacks are kept.")
    for attack in attacks:
        if attack.label_only:
            notes.skipped.append(f'{attack.name} does "{attack.damage}", which is kept as a label only.')
    return attacks


def _attack(weapon: Weapon) -> Attack:
    name, usage = weapon.name, weapon.usage
    if not name or name.casefold() in ("natural attacks", usage.casefold()):
        name = usage or name or "Attack"
    elif usage:
        name = text(f"{name} ({usage})")
    try:
        return Attack(name, str(Damage.parse(weapon.damage)))
    except RuleError:
        return Attack(name, weapon.damage, label_only=True)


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
