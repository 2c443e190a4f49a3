"""From a file's hit table to a body and its armor."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from injuries.rules.armor import Armor
from injuries.rules.bodies import HUMANOID, PRESETS, SKULL_DR
from injuries.rules.body import ALL, JOINTS, MOST_LOCATIONS, RANDOM, Body, Kind, Location
from injuries.rules.typed import words_in
from injuries.rules.words import label_of, listed
from injuries.sheets.draft import Draft, Notes, Row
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


def build(draft: Draft) -> tuple[str | Body, dict[str, Armor]]:
    notes = draft.notes
    if not draft.rows:
        notes.assumed.append("The file has no hit table, so the body is humanoid, with no armor.")
        return HUMANOID.name, {}
    if len(draft.rows) + sum(len(row.parts) for row in draft.rows) > MOST_ROWS:
        raise SheetError(TOO_MANY)
    dice = draft.dice if 1 <= draft.dice <= 10 else 3
    table = _Table(range(dice, 6 * dice + 1), notes)
    for row in _with_sides(draft.rows):
        key = table.add(row)
        for part in row.parts:
            if kind_of(part) in TELLING_PARTS and key_for(part.label) not in table.locations:
                table.add(replace(part, rolls=()), parent=key)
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
        if row.protection.doubt:
            self.notes.assumed.append(row.protection.doubt)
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
        """Only what a location would not have anyway, so that the vitals go on following the torso."""
        return {
            each.key: self.armor[each.key]
            for each in body.locations
            if self.armor[each.key] != self.armor.get(each.parent or "", Armor())
        }


def _with_sides(rows: list[Row]) -> Iterator[Row]:
    """One row for a limb stands for both sides, and two alike are the right and then the left."""
    alike = Counter(key_for(row.label) for row in rows)
    seen: Counter[str] = Counter()
    for row in rows:
        key = key_for(row.label)
        if kind_of(row) not in PAIRED or key.partition("_")[0] in SIDES or re.search("[0-9]", key):
            yield row
            continue
        sides = [SIDES[seen[key]]] if alike[key] == len(SIDES) else SIDES
        seen[key] += 1
        for side in sides:
            yield replace(row, label=label_of(f"{side}_{key}"))


def _is_like(body: Body, preset: Body) -> bool:
    """Other programs' tables seldom list joints or the spine, and lose nothing by gaining them."""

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
            written = [f"{armor.dr.total}{'*' * armor.dr.is_flexible}"]
            written += [f"{dr.total} against {name}" for name, dr in armor.against.items()]
            wearers.setdefault(", ".join(written), []).append(str(each))
    notes.read += [f"Armor on the {listed(where)}: DR {dr}." for dr, where in wearers.items()]
    if wearers:
        notes.assumed.append(
            "The file has no hard and soft DR: flexible DR (*) is half of each, and the rest is hard."
        )
    covered = {total for each in body.locations for total in each.rolls}
    if len(body.locations) > 1 and (gaps := [str(total) for total in table.totals if total not in covered]):
        notes.assumed.append(
            f"The hit table has nothing for {listed(gaps, 'or')}, which hits the {body.center}."
        )
    if finer := [row.label.lower() for row in draft.rows if row.parts]:
        notes.skipped.append(f"The finer tables within the {listed(finer)} are not rolled on.")
