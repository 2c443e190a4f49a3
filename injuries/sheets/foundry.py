"""Actors exported from Foundry VTT's GURPS Game Aid.

Up to version 0.18 an actor holds lists of traits, skills and attacks. From 1.0 these are among its items.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from injuries.rules.damage import Damage
from injuries.rules.errors import RuleError
from injuries.rules.words import listed
from injuries.sheets.anatomy import MOST_ROWS
from injuries.sheets.draft import Draft, Notes, Trait, Weapon
from injuries.sheets.foundry_armor import Gear, GearDR, Place
from injuries.sheets.natural_dr import tough_skin
from injuries.sheets.values import Scalar, folded, number, prose, rolls, text, whole

_STATS = {"st": "ST", "dx": "DX", "iq": "IQ", "ht": "HT", "will": "WILL", "perception": "PER"}


class _Score(Struct, frozen=True):
    value: Scalar = None
    max: Scalar = None
    damage: Scalar = None
    imported: Scalar = field(name="import", default=None)

    @property
    def level(self) -> int | None:
        """Foundry works `value` out again on loading, so the file's is often stale."""
        imported = whole(self.imported)
        return whole(self.value) if imported is None else imported

    @property
    def lost(self) -> int:
        if (damage := whole(self.damage)) is not None:
            return damage
        most, left = whole(self.max), whole(self.value)
        return 0 if most is None or left is None else most - left

    @property
    def is_low(self) -> bool:
        """Below a third, where Foundry halves Dodge."""
        return 3 * self.lost > 2 * (whole(self.max) or 0)


class _Entry(Struct):
    """A line in any of an actor's lists, or the body of an item."""

    name: Scalar = None
    notes: Scalar = None
    level: Scalar = None
    mode: Scalar = None
    damage: list[Scalar] | Scalar = None
    where: Scalar = None
    roll: list[Scalar] | Scalar = None
    roll_text: Scalar = field(name="rollText", default=None)
    dodge: Scalar = None
    current: Scalar = None
    imported: Scalar = field(name="import", default=None)
    imported_level: Scalar = field(name="importedLevel", default=None)
    split: dict[str, Scalar] | None = None
    dr_mod: Scalar = field(name="drMod", default=None)
    dr_cap: Scalar = field(name="drCap", default=None)
    bonuses: str | None = None
    location: Scalar = None
    disabled: Scalar = None
    equipped: Scalar = True
    carried: Scalar = True
    stowed_carried: Scalar = field(name="_carried", default=True)
    contained_by: Scalar = field(name="containedBy", default=None)
    contains: "dict[str, _Entry] | None" = None
    collapsed: "dict[str, _Entry] | None" = None
    actions: "dict[str, _Entry] | list[_Entry] | None" = None
    fea: "_Entry | None" = None
    ski: "_Entry | None" = None
    spl: "_Entry | None" = None
    eqt: "_Entry | None" = None
    mel: "_Entry | None" = None
    rng: "_Entry | None" = None

    @property
    def core(self) -> "_Entry":
        """Some versions keep the trait, skill, gear or attack itself one level down."""
        return self.fea or self.ski or self.spl or self.eqt or self.mel or self.rng or self

    @property
    def is_worn(self) -> bool:
        return all(each.equipped and each.carried and each.stowed_carried for each in (self, self.core))


_List = dict[str, _Entry] | list[_Entry] | None


class _Identity(Struct, frozen=True):
    player: Scalar = None
    gender: Scalar = None
    techlevel: Scalar = None


class _Equipment(Struct, frozen=True):
    carried: _List = None


class _Resources(Struct, frozen=True):
    encumbrance: Scalar = field(name="currentEncumbrance", default=None)


class _System(Struct):
    attributes: dict[str, _Score] = {}
    hp: _Score = field(name="HP", default=_Score())
    fp: _Score = field(name="FP", default=_Score())
    basicspeed: _Score = _Score()
    basicmove: _Score = _Score()
    dodge: _Score = _Score()
    currentdodge: Scalar = None
    thrust: Scalar = None
    swing: Scalar = None
    traits: _Identity = _Identity()
    profile: _Identity | None = None
    additionalresources: _Resources = _Resources()
    equipment: _Equipment = _Equipment()
    ads: _List = None
    skills: _List = None
    spells: _List = None
    melee: _List = None
    ranged: _List = None
    hitlocations: _List = None
    hitlocations_v2: _List = field(name="hitlocationsV2", default=None)
    encumbrance: _List = None


class _Item(Struct):
    id: Scalar = field(name="_id", default=None)
    name: Scalar = None
    label: Scalar = None
    type: Scalar = None
    disabled: Scalar = None
    system: _Entry | None = None
    data: _Entry | None = None

    @property
    def body(self) -> _Entry:
        return self.system or self.data or _Entry()

    def is_a(self, kind: str) -> bool:
        return folded(self.type).removesuffix("v2") == kind


class _Actor(Struct):
    name: Scalar = None
    img: Scalar = None
    items: list[_Item] | None = None
    effects: list[_Item] | None = None


def recognizes(document: dict[str, Any]) -> bool:
    """Whether it is a GURPS actor. Those of other games have the same outline, without these keys."""
    system = _system(document)
    return isinstance(system, dict) and "HP" in system and "attributes" in system


def read(document: dict[str, Any]) -> Draft:
    actor, system = msgspec.convert(document, _Actor), msgspec.convert(_system(document), _System)
    items, notes, identity = _enabled(actor.items or []), Notes(), system.profile or system.traits
    traits = [
        Trait(text(name, 200), whole(each.level) or None, [], prose(each.notes))
        for name, each in _listed(system.ads, items, "feature")
    ]
    dodge, encumbrance = _dodge(system)
    gear_dr = GearDR(list(_gear(system, items)), tough_skin(traits), notes)
    if actor.img:
        notes.skipped.append("The portrait is not in the file, which has only its address.")
    if effects := [text(each.name or each.label) for each in actor.effects or () if not each.disabled]:
        notes.skipped.append(f"The actor's present effects are not taken: {text(listed(effects), 200)}.")
    return Draft(
        source="Foundry VTT",
        name=text(actor.name),
        player=text(identity.player),
        gender=text(identity.gender),
        tech_level=text(identity.techlevel),
        basic_speed=number(system.basicspeed.value),
        stats={
            **{ours: system.attributes.get(theirs, _Score()).level for ours, theirs in _STATS.items()},
            "hp": whole(system.hp.max),
            "fp": whole(system.fp.max),
            "move": whole(system.basicmove.value),
            "dodge": dodge,
        },
        traits=traits,
        skills=_levels(system.skills, items, "skill"),
        spells=_levels(system.spells, items, "spell"),
        weapons=[
            Weapon(text(name), text(each.mode), _damage(each, system), notes=prose(each.notes))
            for name, each in _attacks(system, items)
        ],
        rows=gear_dr.dress([_place(each) for each in islice(_locations(system), MOST_ROWS + 1)]),
        hp_lost=system.hp.lost,
        fp_lost=system.fp.lost,
        encumbrance=encumbrance,
        notes=notes,
    )


def _system(document: dict[str, Any]) -> Any:
    return document.get("system") or document.get("data")


def _walk(entries: _List) -> Iterator[_Entry]:
    for entry in [entries[key] for key in sorted(entries)] if isinstance(entries, dict) else entries or ():
        if not entry.disabled:
            yield entry
            yield from _walk(entry.contains)
            yield from _walk(entry.collapsed)


def _enabled(items: list[_Item]) -> list[_Item]:
    off = {each.id for each in items if each.body.disabled} - {None}
    return [each for each in items if not each.body.disabled and each.body.contained_by not in off]


def _listed(entries: _List, items: list[_Item], kind: str) -> list[tuple[Scalar, _Entry]]:
    """The entries of one list, with their names. An actor that has the list may repeat it among its items."""
    return [(each.name, each) for each in _walk(entries)] or [
        (each.name, each.body.core) for each in items if each.is_a(kind)
    ]


def _levels(entries: _List, items: list[_Item], kind: str) -> list[tuple[str, int | None]]:
    return [
        (text(name), whole(each.imported_level) or whole(each.imported) or whole(each.level))
        for name, each in _listed(entries, items, kind)
    ]


def _attacks(system: _System, items: list[_Item]) -> list[tuple[Scalar, _Entry]]:
    return [(each.name, each) for each in (*_walk(system.melee), *_walk(system.ranged))] or [
        (action.name or action.core.name or item.name, action.core)
        for item in items
        for action in _walk(item.body.actions)
    ]


def _dodge(system: _System) -> tuple[int | None, int]:
    """Dodge with no load and no injury, and the level of encumbrance."""
    levels = list(_walk(system.encumbrance))
    for level, each in enumerate(levels):
        if each.current and (dodge := whole(each.dodge)):
            return dodge + level, level
    if dodge := whole(system.dodge.value):
        return dodge, whole(system.additionalresources.encumbrance) or 0
    return None if system.hp.is_low or system.fp.is_low else whole(system.currentdodge), 0


def _damage(weapon: _Entry, system: _System) -> str:
    """Gear gives its damage as `sw+2 cut`, which the actor's own swing turns into dice."""
    damage = weapon.damage
    written = text(", ".join(map(text, damage[:5])) if isinstance(damage, list) else damage)
    found = re.fullmatch(r"(sw|thr)(?:ing|ust)? ?([+-][0-9]+)?(.*)", written.lower())
    if not found:
        return written
    try:
        amount = Damage.parse(text(system.swing if found[1] == "sw" else system.thrust)).amount
    except RuleError:
        return written
    return text(f"{replace(amount, adds=amount.adds + int(found[2] or 0))}{found[3]}")


def _gear(system: _System, items: list[_Item]) -> Iterator[Gear]:
    for item in items:
        body = item.body
        if body.is_worn and (body.bonuses or item.is_a("equipment")):
            yield Gear(text(item.name), prose(body.core.notes), text(body.core.location), body.bonuses or "")
    names = {text(item.name) for item in items}
    for each in _walk(system.equipment.carried):
        if each.is_worn and text(each.name) not in names:
            yield Gear(text(each.name), prose(each.notes), text(each.location), "")


def _locations(system: _System) -> Iterator[_Entry]:
    return (each for each in _walk(system.hitlocations_v2 or system.hitlocations) if text(each.where))


def _place(entry: _Entry) -> Place:
    """The entry's `dr` is a stale copy: Foundry works it out again on loading."""
    roll = entry.roll_text or entry.roll
    return Place(
        label=text(entry.where),
        rolls=rolls(", ".join(map(text, roll[:20])) if isinstance(roll, list) else roll),
        imported=text(entry.imported),
        split={
            # The Game Aid writes "undefined" for whatever it has no damage type for, such as fire.
            "special attack" if name == "undefined" else folded(name): dr
            for name, value in (entry.split or {}).items()
            if (dr := whole(value)) is not None
        },
        change=whole(entry.dr_mod) or 0,
        cap=whole(entry.dr_cap),
    )
