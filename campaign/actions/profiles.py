"""Applying edits to a profile, and saying what they changed."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace
from rest_framework.exceptions import ValidationError

from campaign.inputs.base import invalid
from campaign.inputs.declared import checked
from injuries.rules.armor import Armor
from injuries.rules.body import ALL, GROUPS, Body
from injuries.rules.case import Case
from injuries.rules.errors import RuleError
from injuries.rules.fields import fields_of, spell
from injuries.rules.profile import PARTS, Profile
from injuries.rules.ruleset import Ruleset
from injuries.rules.words import key_of


def edited(profile: Profile, values: dict[str, Any], ruleset: Ruleset[Any]) -> Profile:
    """Stats, traits, skills and armor change only where named. Armor that names "all" starts afresh."""
    changes = {part: getattr(profile, part) | values[part] for part in PARTS if part in values}
    for part, merged in changes.items():
        checked(part, getattr(ruleset, part), merged)
    profile = replace(
        profile, **changes, **{name: values[name] for name in ("body", "auto_roll", "mook") if name in values}
    )
    named = {_armor_key(name, profile.anatomy): armor for name, armor in values.get("armor", {}).items()}
    renamed = values.get("renamed", {})
    if not profile.anatomy.by_key.keys() >= set(renamed.values()):
        raise invalid("Each new key must be that of a location of the body.", "renamed")
    worn = named if ALL in named else _moved(profile.armor, renamed) | named
    places = {ALL, *GROUPS, *profile.anatomy.by_key}
    return replace(profile, armor={key: armor for key, armor in worn.items() if armor and key in places})


def relocated(saved: Any, renamed: Mapping[str, str]) -> Any:
    """Injuries as plain data, with each `location` in them under its new key."""
    if isinstance(saved, dict):
        return {
            name: renamed.get(value, value) if name == "location" else relocated(value, renamed)
            for name, value in saved.items()
        }
    return [relocated(each, renamed) for each in saved] if isinstance(saved, list | tuple) else saved


def _moved(armor: dict[str, Armor], renamed: Mapping[str, str]) -> dict[str, Armor]:
    taken = set(renamed.values()) - renamed.keys()
    return {renamed.get(key, key): worn for key, worn in armor.items() if key not in taken}


def _armor_key(name: str, body: Body) -> str:
    key = key_of(name).removeprefix("both_")
    try:
        return key if key == ALL or key in GROUPS else body.find(name).key
    except RuleError as error:
        raise ValidationError({"armor": [f'{error} Or "all", or a group: {", ".join(GROUPS)}.']}) from None


def differences(old: Case[Any], new: Case[Any], renamed: Mapping[str, str]) -> Iterator[str]:
    """`HP 10 → 12`, and so on."""
    for part in PARTS:
        yield from changed_fields(getattr(old, part), getattr(new, part))
    if old.body != new.body:
        yield f"body {old.body.name} → {new.body.name}" if old.body.name != new.body.name else "hit locations"
    before, after = _moved(old.profile.armor, renamed), new.profile.armor
    for key in before | after:
        if before.get(key) != after.get(key):
            yield f"armor on {new.body[key]} {_armor(before.get(key))} → {_armor(after.get(key))}"
    if old.profile.auto_roll != new.profile.auto_roll:
        yield f"automatic rolls {'on' if new.profile.auto_roll else 'off'}"
    if old.profile.mook != new.profile.mook:
        yield "now a mook" if new.profile.mook else "no longer a mook"


def changed_fields(old: msgspec.Struct, new: msgspec.Struct) -> Iterator[str]:
    for field in fields_of(type(new)):
        before, after = getattr(old, field.attribute), getattr(new, field.attribute)
        if before != after:
            yield f"{field.label} {spell(field, before)} → {spell(field, after)}"


def _armor(armor: Armor | None) -> str:
    return str(armor) if armor else "none"
