"""GURPS Character Sheet files, versions 2 to 5. Their keys are looked for, and not their version numbers."""

import re
from collections.abc import Iterator
from math import floor
from typing import Any

import msgspec
from msgspec import Struct, field

from injuries.sheets.draft import Draft, Row, Trait, Weapon
from injuries.sheets.protection import Protection
from injuries.sheets.sheet import SheetError
from injuries.sheets.values import Scalar, folded, number, rolls, text, whole

TOO_OLD = (
    "This GCS file is too old: it has no computed values. Open and save it in the last release of GCS 4, "
    "then in the current GCS, and import that."
)
DODGE_OVER_SPEED = 3

_STATS = {
    **{key: key for key in ("st", "dx", "iq", "ht", "hp", "fp", "will")},
    "perception": "per",
    "move": "basic_move",
}


class _Calc(Struct, frozen=True):
    """What GCS worked out for a row, or for the whole sheet."""

    value: Scalar = None
    level: Scalar = None
    current_level: Scalar = None
    damage: Scalar = None
    dodge_bonus: Scalar = None
    roll_range: Scalar = None
    dr: dict[str, Scalar] | Scalar = None


class _Attribute(Struct):
    attr_id: Scalar = None
    damage: Scalar = None
    calc: _Calc = _Calc()


class _Weapon(Struct):
    usage: Scalar = None
    calc: _Calc = _Calc()


class _Item(Struct):
    """A trait, modifier, skill, spell or piece of equipment."""

    name: Scalar = None
    description: Scalar = None
    levels: Scalar = None
    disabled: bool | None = None
    calc: _Calc = _Calc()
    children: "list[_Item] | None" = None
    modifiers: "list[_Item] | None" = None
    weapons: list[_Weapon] | None = None


class _Location(Struct):
    id: Scalar = None
    table_name: Scalar = None
    dr_bonus: Scalar = None
    calc: _Calc = _Calc()
    sub_table: "_Body | None" = None


class _Body(Struct):
    name: Scalar = None
    roll: Scalar = None
    locations: list[_Location] | None = None


class _Settings(Struct):
    body_type: _Body | None = None
    hit_locations: _Body | None = None


class _Profile(Struct):
    name: Scalar = None
    player_name: Scalar = None
    tech_level: Scalar = None
    portrait: str | None = None


class _File(Struct):
    version: Scalar = None
    profile: _Profile = field(default_factory=_Profile)
    settings: _Settings = field(default_factory=_Settings)
    attributes: list[_Attribute] | None = None
    traits: list[_Item] | None = None
    advantages: list[_Item] | None = None
    skills: list[_Item] | None = None
    spells: list[_Item] | None = None
    equipment: list[_Item] | None = None
    calc: _Calc = _Calc()


def recognizes(document: dict[str, Any]) -> bool:
    """Templates and libraries have neither a profile nor attributes."""
    is_character = document.get("type", "character") == "character"
    return is_character and "version" in document and ("profile" in document or "attributes" in document)


def read(document: dict[str, Any]) -> Draft:
    # Version 1 has other shapes under the same keys, so its age must be told first.
    if not document.get("attributes"):
        raise SheetError(TOO_OLD)
    file = msgspec.convert(document, _File)
    attributes = {folded(each.attr_id): each for each in file.attributes or ()}
    values = {key: each.calc.value for key, each in attributes.items()}
    if all(value is None for value in values.values()):
        raise SheetError(TOO_OLD)
    stats = {ours: whole(values.get(theirs)) for ours, theirs in _STATS.items()}
    speed = number(values.get("basic_speed"))
    if speed is not None:
        # The file's own Move and Dodge are already halved if the character is badly hurt.
        stats["dodge"] = floor(speed) + DODGE_OVER_SPEED + (whole(file.calc.dodge_bonus) or 0)
    lost = {key: whole(each.damage) or 0 for key, each in attributes.items()}
    traits, skills = list(_enabled(file.traits or file.advantages)), list(_enabled(file.skills))
    body = file.settings.body_type or file.settings.hit_locations or _Body()
    dice = re.match(r"([0-9]{1,2})d", folded(body.roll))
    return Draft(
        source=f"GCS version {text(file.version, 10)}",
        name=text(file.profile.name),
        player=text(file.profile.player_name),
        tech_level=text(file.profile.tech_level),
        basic_speed=speed,
        stats=stats,
        traits=[_trait(each) for each in traits if not each.children],
        skills=[(text(each.name), whole(each.calc.level)) for each in skills],
        weapons=[
            Weapon(text(item.name or item.description), text(weapon.usage), text(weapon.calc.damage))
            for item in (*_enabled(file.equipment), *traits, *skills, *_enabled(file.spells))
            for weapon in item.weapons or ()
        ],
        rows=_rows(body),
        body_name=text(body.name),
        dice=int(dice[1]) if dice else 3,
        portrait=file.profile.portrait or "",
        hp_lost=lost.get("hp", 0),
        fp_lost=lost.get("fp", 0),
    )


def _enabled(items: list[_Item] | None) -> Iterator[_Item]:
    for item in items or ():
        if not item.disabled:
            yield item
            yield from _enabled(item.children)


def _trait(item: _Item) -> Trait:
    level = item.levels if item.calc.current_level is None else item.calc.current_level
    return Trait(text(item.name, 200), whole(level), [text(each.name) for each in _enabled(item.modifiers)])


def _rows(body: _Body | None) -> list[Row]:
    return [
        Row(
            label=text(each.table_name or each.id),
            rolls=rolls(each.calc.roll_range),
            protection=_protection(each.calc.dr),
            id=text(each.id),
            own_dr=whole(each.dr_bonus),
            parts=_rows(each.sub_table),
        )
        for each in (body and body.locations) or ()
    ]


def _protection(dr: dict[str, Scalar] | Scalar) -> Protection:
    """`all` is the total, and every other key is a difference from it."""
    if not isinstance(dr, dict):
        return Protection(whole(dr) or 0)
    differences = {folded(name): whole(value) or 0 for name, value in dr.items()}
    total = differences.pop("all", 0)
    return Protection(total, {name: total + difference for name, difference in differences.items()})
