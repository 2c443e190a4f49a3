"""GURPS Character Sheet files, versions 2 to 5. Their keys are looked for, and not their version numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import floor
from typing import Any

import msgspec
from msgspec import Struct, field

from injuries.rules.damage import Unarmed
from injuries.sheets import attacks, encumbrance, pieces
from injuries.sheets.draft import Draft, Modifier, Row, Trait, Weapon
from injuries.sheets.natural_dr import is_damage_resistance, tough_skin
from injuries.sheets.pieces import Piece
from injuries.sheets.protection import EVERYTHING, Layer, Protection, stacked
from injuries.sheets.sheet import SheetError
from injuries.sheets.values import LONGEST_TEXT, Scalar, folded, number, prose, rolls, text, whole

TOO_OLD = (
    "This GCS file is too old: it has no computed values. Open and save it in the last release of GCS 4, "
    "then in the current GCS, and import that."
)
DODGE_OVER_SPEED = 3
EVERYWHERE = "all"
MOST_PIECES = 200
# GCS converts as GURPS does, at 2 pounds to the kilogram.
POUNDS = {
    "lb": Decimal(1),
    "oz": Decimal(1) / 16,
    "tn": Decimal(2000),
    "t": Decimal(2000),
    "kg": Decimal(2),
    "g": Decimal("0.002"),
}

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
    basic_lift: Scalar = None
    extended_weight: Scalar = None
    resolved_notes: Scalar = None
    roll_range: Scalar = None
    dr: dict[str, Scalar] | Scalar = None


class _Attribute(Struct):
    attr_id: Scalar = None
    damage: Scalar = None
    calc: _Calc = _Calc()


class _Default(Struct):
    name: dict[str, Any] | Scalar = None


class _Weapon(Struct):
    usage: Scalar = None
    usage_notes: Scalar = None
    hide: bool | None = None
    defaults: list[_Default] | None = None
    calc: _Calc = _Calc()


class _Feature(Struct):
    type: Scalar = None
    amount: Scalar = None
    per_level: bool | None = None
    leveled: bool | None = None
    switchable: bool | None = None
    location: Scalar = None
    locations: list[Scalar] | None = None
    specialization: dict[str, Any] | Scalar = None


class _Item(Struct):
    """A trait, modifier, skill, spell or piece of equipment."""

    name: Scalar = None
    description: Scalar = None
    notes: Scalar = None
    local_notes: Scalar = None
    replacements: dict[str, Scalar] | None = None
    levels: Scalar = None
    level: Scalar = None
    cost: Scalar = None
    cost_type: Scalar = None
    cost_adj: Scalar = None
    disabled: bool | None = None
    equipped: bool | None = None
    switched_on: bool | None = None
    quantity: Scalar = None
    container_type: Scalar = None
    tags: list[Scalar] | None = None
    calc: _Calc = _Calc()
    children: "list[_Item] | None" = None
    modifiers: "list[_Item] | None" = None
    features: list[_Feature] | None = None
    weapons: list[_Weapon] | None = None

    @property
    def title(self) -> str:
        return text(self.fill(self.name or self.description), 200)

    @property
    def remarks(self) -> str:
        return prose(self.fill(self.calc.resolved_notes or self.local_notes or self.notes))

    @property
    def rank(self) -> int | None:
        levels = (self.calc.current_level, self.levels, self.level)
        return next((whole(each) for each in levels if each is not None), None)

    @property
    def active_modifiers(self) -> "list[_Item]":
        return [each for each in _enabled(self.modifiers) if not each.children]

    def fill(self, written: Scalar) -> str:
        """Replace a library's blanks, such as `@Weapon@`, with what the player chose."""
        chosen = self.replacements or {}
        written = "" if written is None else str(written)[:LONGEST_TEXT]
        return re.sub(r"@([^@]+)@", lambda blank: text(chosen.get(blank[1]) or blank[1]), written)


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
    gender: Scalar = None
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
    """Whether it is a character. Templates and libraries have neither a profile nor attributes."""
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
    speed, dodge = number(values.get("basic_speed")), whole(values.get("dodge"))
    # The Move and Dodge in the file's `calc` are already halved if the character is badly hurt.
    if dodge is None and speed is not None:
        dodge = floor(speed) + DODGE_OVER_SPEED
    if dodge is not None:
        stats["dodge"] = dodge + (whole(file.calc.dodge_bonus) or 0)
    if "move" in values:
        stats["move"] = whole(values["move"])
    lost = {key: whole(each.damage) or 0 for key, each in attributes.items()}
    items = file.traits or file.advantages
    traits, skills, gear = list(_enabled(items)), list(_enabled(file.skills)), list(_enabled(file.equipment))
    worn = [each for each in gear if each.equipped and whole(each.quantity) != 0]
    armor = [piece for each in (*traits, *worn) if (piece := _piece(each)).layers][:MOST_PIECES]
    # With no feature to say where it lies, Tough Skin is all over.
    skin = tough_skin([_trait(each) for each in traits if not _piece(each).layers])
    booted = any(_helps_kicks(feature) for each in worn for feature in each.features or ())
    body = file.settings.body_type or file.settings.hit_locations or _Body()
    dice = re.match(r"([0-9]{1,2})d", folded(body.roll))
    draft = Draft(
        source=f"GCS version {text(file.version, 10)}",
        name=text(file.profile.name),
        player=text(file.profile.player_name),
        gender=text(file.profile.gender),
        tech_level=text(file.profile.tech_level),
        basic_speed=speed,
        stats=stats,
        traits=list(_traits(items)),
        skills=[(each.title, whole(each.calc.level)) for each in skills],
        spells=[(each.title, whole(each.calc.level)) for each in _enabled(file.spells)],
        weapons=[
            *(weapon for each in gear for weapon in _weapons(each)),
            *(weapon for each in traits for weapon in _weapons(each, natural=True, booted=booted)),
            *(weapon for each in (*skills, *_enabled(file.spells)) for weapon in _weapons(each)),
        ],
        rows=_rows(body, armor, skin, [EVERYWHERE]),
        body_name=text(body.name),
        dice=int(dice[1]) if dice else 3,
        portrait=file.profile.portrait or "",
        hp_lost=lost.get("hp", 0),
        fp_lost=lost.get("fp", 0),
        encumbrance=_encumbrance(file, stats["st"]),
    )
    pieces.report(armor, draft.notes)
    return draft


def _enabled(items: list[_Item] | None) -> Iterator[_Item]:
    for item in items or ():
        if not item.disabled:
            yield item
            yield from _enabled(item.children)


def _traits(items: list[_Item] | None, inherited: Sequence[Modifier] = ()) -> Iterator[Trait]:
    for item in items or ():
        if item.disabled:
            continue
        if item.children:
            yield from _traits(item.children, [*_conditions(item), *inherited][:MOST_PIECES])
        else:
            yield _trait(item, inherited)


def _conditions(container: _Item) -> Iterator[Modifier]:
    """The limitations that a container puts on every trait in it."""
    yield from (each for each in _trait(container).modifiers if each.percent < 0)
    if container.container_type == "alternative_abilities":
        yield Modifier("Alternative Ability")
    if folded(container.title).startswith("alternate form"):
        yield Modifier(container.title)


def _trait(item: _Item, inherited: Sequence[Modifier] = ()) -> Trait:
    modifiers = [
        Modifier(
            text(item.fill(f"{each.name or ''} {each.rank or ''}"), 200),
            prose(item.fill(each.local_notes or each.notes)),
            _percent(each),
        )
        for each in item.active_modifiers
    ]
    return Trait(item.title, item.rank, [*modifiers, *inherited][:MOST_PIECES], item.remarks)


def _percent(modifier: _Item) -> int:
    if (adjustment := text(modifier.cost_adj)).endswith("%"):
        return whole(adjustment.removesuffix("%")) or 0
    return (whole(modifier.cost) or 0) if modifier.cost_type in (None, "percentage") else 0


def _weapons(item: _Item, *, natural: bool = False, booted: bool = False) -> Iterator[Weapon]:
    shown = [each for each in item.weapons or () if not each.hide]
    remarks = (
        prose("\n".join([*(each.name for each in _trait(item).modifiers), item.remarks])) if shown else ""
    )
    for weapon in shown:
        name, usage = text(item.title), text(item.fill(weapon.usage))
        blow = attacks.unarmed(name, usage) or (_by_skill(weapon) if natural and len(shown) > 2 else None)
        if booted and blow is Unarmed.KICK:
            blow = Unarmed.BOOTED_KICK
        notes = "; ".join([prose(item.fill(weapon.usage_notes)), remarks])
        yield Weapon(name, usage, text(item.fill(weapon.calc.damage)), blow, notes)


def _by_skill(weapon: _Weapon) -> Unarmed | None:
    """The three natural attacks are named in the user's language, but their skills are not."""
    skills = {_named(each.name) for each in weapon.defaults or ()}
    return Unarmed.KICK if "kicking" in skills else Unarmed.PUNCH if "boxing" in skills else None


def _helps_kicks(feature: _Feature) -> bool:
    return feature.type == "weapon_bonus" and _named(feature.specialization) == "kick"


def _named(value: dict[str, Any] | Scalar) -> str:
    """A name, or a criterion that matches one."""
    return folded(str(value.get("qualifier", "")) if isinstance(value, dict) else value)


def _encumbrance(file: _File, strength: int | None) -> int:
    carried = sum((_pounds(each.calc.extended_weight) for each in file.equipment or ()), Decimal())
    return encumbrance.level_for(carried, _pounds(file.calc.basic_lift) or Decimal(strength or 0) ** 2 / 5)


def _pounds(weight: Scalar) -> Decimal:
    amount, _, unit = folded(weight).replace(",", "").partition(" ")
    return (number(amount) or 0) * POUNDS.get(unit, POUNDS["lb"])


def _piece(item: _Item) -> Piece:
    modifiers = item.active_modifiers
    bonuses = [
        (feature, owner.rank or item.rank)
        for owner in (item, *modifiers)
        for feature in owner.features or ()
        if feature.type == "dr_bonus" and (item.switched_on or not feature.switchable)
    ]
    covered = {place for feature, _ in bonuses for place in _places(feature)}
    layers: defaultdict[str, list[Layer]] = defaultdict(list)
    for feature, rank in bonuses[:MOST_PIECES]:
        points = (whole(feature.amount) or 0) * ((rank or 0) if feature.per_level or feature.leveled else 1)
        written = feature.specialization
        against = folded(item.fill(written if isinstance(written, str) else "")) or EVERYTHING
        # A bonus that names no place is for wherever the piece is.
        for place in _places(feature) or covered:
            layers[place].append({against: points})
    words = "; ".join([item.title, *(each.title for each in modifiers), *map(text, item.tags or ())])
    # The modifiers of Damage Resistance are reported with the trait. One with a feature is applied already.
    described = [] if not bonuses or is_damage_resistance(_trait(item)) else modifiers
    said = [item.remarks, *(each.title for each in described if not each.features)]
    notes = "; ".join(filter(None, [*said, *(each.remarks for each in described if item.equipped)]))
    flexible = pieces.is_flexible(f"{words}; {notes}")
    by_place = {place: stacked(each) for place, each in layers.items()}
    return Piece(
        text(item.title), notes, flexible, by_place, _limit(item), is_damage_resistance(_trait(item))
    )


def _limit(item: _Item) -> str:
    """What `Limited (Fire)` names, in the modifier's name or else in its notes."""
    for each in item.active_modifiers:
        if found := re.fullmatch(
            r"limited(?: defenses?)?(?:[,:]| ?\(|$)(.*?)\)?", folded(item.fill(each.name))
        ):
            return found[1].strip() or folded(item.fill(each.local_notes or each.notes)) or "limited"
    return ""


def _places(feature: _Feature) -> list[str]:
    return [folded(each) for each in (*(feature.locations or ())[:MOST_PIECES], feature.location) if each]


def _rows(body: _Body | None, armor: list[Piece], skin: int, around: list[str]) -> list[Row]:
    """A location in a finer table also has the DR of those `around` it."""
    rows = []
    for each in (body and body.locations) or ():
        places = [*around, folded(each.id)]
        rows.append(
            Row(
                label=text(each.table_name or each.id),
                rolls=rolls(each.calc.roll_range),
                protection=_protection(each, armor, skin, places),
                id=text(each.id),
                own_dr=whole(each.dr_bonus),
                parts=_rows(each.sub_table, armor, skin, places),
            )
        )
    return rows


def _protection(location: _Location, armor: list[Piece], skin: int, places: list[str]) -> Protection:
    """The points are as GCS added them up. The pieces tell which are flexible, and what their notes add."""
    worn = [
        (piece, stacked(piece.layers.get(place, {}) for place in places))
        for piece in armor
        if piece.layers.keys() & places
    ]
    dr = location.calc.dr
    if isinstance(dr, dict):
        given = [{folded(name): whole(points) or 0} for name, points in dr.items()]
    elif dr is None:
        given = [{EVERYTHING: whole(location.dr_bonus) or 0}, *(dict(layer) for _, layer in worn)]
    else:
        given = [{EVERYTHING: whole(dr) or 0}]
    # A difference that no piece accounts for may be the very one that their notes tell of.
    unexplained = stacked(given).keys() - {EVERYTHING, *(name for _, layer in worn for name in layer)}
    noted = [(piece, piece.noted(layer, unexplained)) for piece, layer in worn]
    flexible = (layer for piece, layer in (*worn, *noted) if piece.flexible)
    return Protection(
        stacked([*given, *(layer for _, layer in noted)]), stacked([{EVERYTHING: skin}, *flexible])
    ).having(piece.special(layer) for piece, layer in worn if not piece.natural)
