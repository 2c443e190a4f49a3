"""From a file's hit table to a body and its armor."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from injuries.rules.armor import Armor
from injuries.rules.bodies import HUMANOID, PRESETS, SKULL_DR
from injuries.rules.body import ALL, GROUPS, JOINTS, MOST_LOCATIONS, RANDOM, Body, Kind, Location
from injuries.rules.errors import quote
from injuries.rules.profile import Profile
from injuries.rules.typed import words_in
from injuries.rules.words import label_of, listed
from injuries.sheets.draft import Draft, Notes, Row
from injuries.sheets.protection import Protection
from injuries.sheets.sheet import SheetError

LONGEST_KEY = 30
MOST_ROWS = 2 * MOST_LOCATIONS
SIDES = ("right", "left")
PAIRED = frozenset({Kind.ARM, Kind.LEG, Kind.HAND, Kind.FOOT, Kind.WING})
# The parts of a finer table that some rule tells from the location around them.
TELLING_PARTS = JOINTS | {Kind.EYE, Kind.VITALS, Kind.GROIN, Kind.SPINE}
TOO_MANY = f"This file's body is too large: the limit is {MOST_LOCATIONS} hit locations."

_SYNONYMS = {
    **{f"{kind}s": kind.value for kind in Kind},
    "r": "right",
    "l": "left",
    "feet": "foot",
    "brain": "skull",
    "chest": "torso",
    "hindleg": "hind_leg",
    "forelegs": "foreleg",
}
_KINDS = {
    **{kind.value: kind for kind in Kind},
    "head": Kind.SKULL,
    "foreleg": Kind.LEG,
    "midleg": Kind.LEG,
    "forefoot": Kind.FOOT,
    "tentacle": Kind.ARM,
    "extremity": Kind.HAND,
}


def key_for(label: str) -> str:
    """`R. Knee` is `right_knee`, and `Eyes` is `eye`."""
    words = [_SYNONYMS.get(word, word) for word in words_in(label.casefold())]
    return "_".join(sorted(words, key=lambda word: word not in SIDES))[:LONGEST_KEY].strip("_")


def kind_of(row: Row) -> Kind:
    words = [key_for(row.id), *reversed(key_for(row.label).split("_"))]
    return next((_KINDS[word] for word in words if word in _KINDS), Kind.TORSO)


def humanoid_rows() -> list[Row]:
    """The standard hit table, for a file that has armor but no table."""
    return [
        Row(each.label, each.rolls, Protection())
        for each in HUMANOID.locations
        if each.kind is each.whole_kind
    ]


def build(draft: Draft) -> tuple[str | Body, dict[str, Armor]]:
    notes = draft.notes
    if not draft.rows:
        notes.assume("The file has no hit table, so the body is humanoid, with no armor.")
        return HUMANOID.name, {}
    if sum(1 for _ in _within(draft.rows)) > MOST_ROWS:
        raise SheetError(TOO_MANY)
    dice = draft.dice if 1 <= draft.dice <= 10 else 3
    table = _Table(range(dice, 6 * dice + 1), notes)
    rows = list(_with_sides(list(_ungrouped(draft.rows))))
    main = {key_for(row.label) for row in rows}
    for row in rows:
        key = table.add(row)
        for part in _within(row.parts):
            name = key_for(part.label)
            if kind_of(part) in TELLING_PARTS and name not in main and name not in table.locations:
                table.add(replace(part, rolls=()), parent=key)
            elif part.protection.layer != row.protection.layer:
                dr = _spell(part.protection.armor(0))
                notes.skip(
                    f"DR {dr} on the {part.label.lower()} within the {row.label.lower()} is not applied."
                )
    if len(table.locations) > MOST_LOCATIONS:
        raise SheetError(TOO_MANY)
    body = Body(draft.body_name or "imported", table.finished(), dice)
    preset = next((name for name, each in PRESETS.items() if _is_like(body, each)), None)
    _report(draft, body, preset, table)
    return preset or body, table.worn(body)


class _Table:
    def __init__(self, totals: range, notes: Notes) -> None:
        self.totals, self.notes = totals, notes
        self.locations: dict[str, Location] = {}
        self.armor: dict[str, Armor] = {}

    def add(self, row: Row, parent: str | None = None) -> str:
        kind, key = kind_of(row), key_for(row.label)
        own = SKULL_DR if row.own_dr is None else row.own_dr
        natural = max(min(own, SKULL_DR, row.protection.total), 0) if kind is Kind.SKULL else 0
        armor = row.protection.armor(natural)
        rolls = {total for total in row.rolls if total in self.totals}
        for doubt in row.protection.all_doubts():
            self.notes.assume(doubt)
        if armor.most and not armor.qualities:
            for qualities in row.protection.special:
                named = qualities.removesuffix(" living").title()
                self.notes.skip(f"Where only part of the DR is {named}, that is left to the GM.")
        same = self.locations.get(key)
        if same and same.kind is kind and self.armor[key] == armor:
            self.locations[key] = replace(same, rolls=tuple(sorted(rolls.union(same.rolls))))
            return key
        label = label_of(key) if parent else row.label.capitalize()
        if same or key in (ALL, RANDOM, ""):
            stem = key or "part"
            number = next(n for n in count(2 if same else 1) if f"{stem}_{n}" not in self.locations)
            key, label = f"{stem}_{number}", f"{label or 'Part'} {number}"
        self.locations[key] = Location(key, label, kind, tuple(sorted(rolls)), parent, natural)
        self.armor[key] = armor
        return key

    def finished(self) -> tuple[Location, ...]:
        """The vitals and the spine are part of the torso, if it is a main location."""
        torso = self.locations.get("torso")
        parents = {each.parent for each in self.locations.values()}
        found = []
        for each in self.locations.values():
            inside = each.kind in (Kind.VITALS, Kind.SPINE) and not each.parent and each.key not in parents
            if inside and torso and torso.kind is Kind.TORSO and not torso.parent:
                each = replace(each, parent=torso.key)
            elif each.key in parents:
                each = replace(each, parent=None)
            found.append(each)
        return tuple(found)

    def worn(self, body: Body) -> dict[str, Armor]:
        """The armor of each location that differs from what it would inherit, as vitals do from the torso."""
        worn: dict[str, Armor] = {}
        # A location called "head" dresses the whole group of that name, and a part follows its parent.
        for each in sorted(body.locations, key=lambda each: (each.key not in GROUPS, bool(each.parent))):
            if self.armor[each.key] != Profile(body=body, armor=worn).worn(each):
                worn[each.key] = self.armor[each.key]
        return worn


def _within(rows: list[Row]) -> Iterator[Row]:
    for row in rows:
        yield row
        yield from _within(row.parts)


def _ungrouped(rows: list[Row]) -> Iterator[Row]:
    """Replace a row that only groups others, such as Arms, with the rows in it."""
    keys = {key_for(row.label) for row in rows}
    for row in rows:
        key, kind = key_for(row.label), kind_of(row)
        parts = [
            replace(each, label=label_of(f"{side}_{key}"), id=row.id)
            if (side := key_for(each.label)) in SIDES
            else each
            for each in row.parts
        ]
        members = []
        if key == "head" and any(kind_of(each) is Kind.SKULL for each in parts):
            members = [each for each in parts if kind_of(each) in (Kind.SKULL, Kind.FACE, Kind.NECK)]
        elif kind in PAIRED and not _has_side(key):
            members = [each for each in parts if kind_of(each) is kind and _has_side(key_for(each.label))]
        if members:
            rest = [each for each in parts if each not in members]
            yield from (replace(each, rolls=row.rolls if each.rolls else ()) for each in members[:-1])
            last = members[-1]
            yield replace(last, rolls=row.rolls if last.rolls else (), parts=last.parts + rest)
        elif key != "head" or row.rolls or "skull" not in keys:
            yield row


def _has_side(key: str) -> bool:
    return key.partition("_")[0] in SIDES


def _with_sides(rows: list[Row]) -> Iterator[Row]:
    """Give limbs sides. A single row stands for both, and two alike are the right and then the left."""
    alike = Counter(key_for(row.label) for row in rows)
    seen: Counter[str] = Counter()
    for row in rows:
        key = key_for(row.label)
        if kind_of(row) not in PAIRED or _has_side(key) or re.search("[0-9]", key):
            yield row
            continue
        sides = [SIDES[seen[key]]] if alike[key] == len(SIDES) else SIDES
        seen[key] += 1
        for side in sides:
            yield replace(row, label=label_of(f"{side}_{key}"))


def _is_like(body: Body, preset: Body) -> bool:
    """Whether the body matches a preset. Joints and the spine may be missing, as they usually are."""

    def table(of: Body) -> set[tuple[object, ...]]:
        return {
            (each.key, each.kind, each.rolls, each.natural, each.parent)
            for each in of.locations
            if each.key in body.by_key or each.kind is each.whole_kind
        }

    return body.dice == preset.dice and table(body) == table(preset)


def _report(draft: Draft, body: Body, preset: str | None, table: _Table) -> None:
    notes = draft.notes
    labels = listed([str(each) for each in body.locations])
    notes.read.append(f"Body: {preset}." if preset else f"Body, from the file's own table: {labels}.")
    wearers: dict[str, list[str]] = {}
    for each in body.locations:
        if (armor := table.armor[each.key]) != Armor():
            own = f", on top of its own {each.natural}" if each.natural else ""
            whole = f"{armor.dr.total + each.natural} in all: " if each.natural else ""
            wearers.setdefault(f"{whole}{_spell(armor)}{own}", []).append(str(each))
    notes.read += [f"Armor on the {listed(where)}: DR {dr}." for dr, where in wearers.items()]
    if wearers:
        notes.assumed.append(
            "The file has no hard and soft DR: flexible DR (*) is half of each, and the rest is hard."
        )
    if switches := Profile(armor=table.armor).switches:
        names = listed([quote(name) for name in switches])
        notes.assume(f"DR against {names} counts only when that switch is ticked among a hit's options.")
    covered = {total for each in body.locations for total in each.rolls}
    if len(body.locations) > 1 and (gaps := [str(total) for total in table.totals if total not in covered]):
        notes.assumed.append(
            f"The hit table has nothing for {listed(gaps, 'or')}, which hits the {body.center}."
        )
    if finer := [row.label.lower() for row in draft.rows if row.parts]:
        notes.skipped.append(f"The finer tables within the {listed(finer)} are not rolled on.")


def _spell(armor: Armor) -> str:
    dr = armor.dr
    usual = f"{dr.total} (partly flexible)" if dr.hard > dr.soft > 0 else f"{dr.total}{'*' * dr.is_flexible}"
    usual = " ".join([usual, *armor.qualities])
    return ", ".join([usual, *(f"{each.total} against {name}" for name, each in armor.against.items())])
