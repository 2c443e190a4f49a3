"""From a file's weapons to saved attacks."""

import re
from contextlib import suppress

from injuries.rules.damage import Damage, DamageType, Unarmed
from injuries.rules.errors import RuleError
from injuries.rules.words import plural
from injuries.sheets.draft import Notes, Weapon
from injuries.sheets.sheet import ImportedAttack
from injuries.sheets.values import sentences, text

MOST_ATTACKS = 30

_BARE = re.compile(r"|natural attacks?|unarmed.*|punch|kick|kicking.*|brawling|boxing|karate")
_ARMORED = re.compile(r"\b(boots?|knuckles?|gauntlets?|cestus|sollerets?)\b")
_BEARS_ON_INJURY = re.compile(
    r"\b(?:ignores?\b.*\b(?:dr|armor)|armor divisor|explosion|fragmentation|follow-up|linked|cyclic|poison\w*"
    r"|venom\w*|side effects?|symptoms|malediction|(?:blood|contact|respiratory) agent|area effect|cone"
    r"|(?:double|no) (?:knockback|blunt trauma)|no wounding|incendiary|radiation|surge|tight.beam)\b"
)
_BLOWS = {"punch": Unarmed.PUNCH, "kick": Unarmed.KICK}
_WITH_ARMOR = {Unarmed.PUNCH: Unarmed.ARMORED_PUNCH, Unarmed.KICK: Unarmed.BOOTED_KICK}


def read_attacks(weapons: list[Weapon], notes: Notes) -> list[ImportedAttack]:
    distinct = [weapon for weapon in dict.fromkeys(weapons) if weapon.damage.strip("-–")]
    attacks = list(dict.fromkeys(_attack(weapon, notes) for weapon in distinct[:MOST_ATTACKS]))
    if attacks:
        notes.read.append(f"{plural(len(attacks), 'attack')}.")
    if len(distinct) > MOST_ATTACKS:
        notes.skip(f"Only the first {MOST_ATTACKS} of {len(distinct)} attacks are kept.")
    return attacks


def with_armor(blow: Unarmed | None) -> Unarmed | None:
    """The same blow with a gauntlet or a boot."""
    return blow and _WITH_ARMOR.get(blow, blow)


def unarmed(name: str, usage: str) -> Unarmed | None:
    name = name.casefold()
    blow = _BLOWS.get(usage.casefold() or name)
    if _BARE.fullmatch(name):
        return blow
    return with_armor(blow) if _ARMORED.search(name) else None


def _attack(weapon: Weapon, notes: Notes) -> ImportedAttack:
    name, usage = weapon.name, weapon.usage
    if not name or name.casefold() in ("natural attacks", usage.casefold()):
        name = usage or name or "Attack"
    elif usage:
        name = text(f"{name} ({usage})")
    damage, rest = _readable_start(weapon.damage)
    if effects := _effects(weapon.notes, damage):
        notes.skip(f'{name} has effects that are left to the GM: "{text("; ".join(effects), 300)}".')
    if damage is None:
        notes.skipped.append(f'{name} does "{weapon.damage}", which is kept as a label only.')
        return ImportedAttack(name, weapon.damage, label_only=True)
    if rest:
        notes.skip(f'{name} does "{weapon.damage}". Only {damage} is rolled, and the rest is left to the GM.')
    blow = weapon.unarmed or unarmed(weapon.name, usage)
    return ImportedAttack(name, str(damage), unarmed=blow if damage.type is DamageType.CRUSHING else None)


def _effects(notes: str, damage: Damage | None) -> list[str]:
    """The effects on injury that a weapon's notes mention and its damage does not."""
    held = []
    if damage:
        parts = {
            "armor divisor": damage.divisor,
            "explosion": damage.explosion,
            "fragment": damage.fragments,
            "follow-up": damage.follow_up,
        }
        held = [each.label for each in damage.modifiers] + [name for name, part in parts.items() if part]
    return [
        each
        for each in sentences(notes)
        if any(not found.startswith(tuple(held)) for found in _BEARS_ON_INJURY.findall(each.casefold()))
    ]


def _readable_start(written: str) -> tuple[Damage | None, str]:
    """As much of it as the notation can hold, and the rest."""
    ends = [found.start() for found in re.finditer(r"[ ,;/*†]|$", written)]
    for end in reversed(ends):
        with suppress(RuleError):
            damage = Damage.parse(written[:end])
            if damage.type or end == len(written):
                return damage, written[end:]
    return None, written
