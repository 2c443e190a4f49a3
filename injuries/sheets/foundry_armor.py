"""A Foundry actor's DR: what was imported for each location, what gear adds, and what the GM has changed."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from injuries.rules.bodies import SKULL_DR
from injuries.rules.body import Kind
from injuries.rules.words import listed
from injuries.sheets import pieces
from injuries.sheets.anatomy import humanoid_rows, key_for, kind_of
from injuries.sheets.draft import Notes, Row
from injuries.sheets.pieces import Piece
from injuries.sheets.protection import EVERYTHING, Layer, Protection, stacked
from injuries.sheets.values import folded

MOST_GEAR = 300
MOST_BONUSES = 30
EVERYWHERE = ""

# Imported DR is one number for each location. Only its name tells where a piece of it is worn.
_WORN_ON = {
    Kind.SKULL: r"skull|coif|cap|hood|helm(et)?",
    Kind.NECK: r"neck|coif|collar|hood",
    Kind.TORSO: r"torso|body|shirt|vest|jacket|coat|hauberk|suit|(cloth|leather) armor"
    r"|breastplate|cuirass|corselet",
    Kind.GROIN: r"groin|hauberk|pants|suit",
    Kind.ARM: r"arms?|sleeves|jacket|coat|suit",
    Kind.HAND: r"hands?|gloves|gauntlets",
    Kind.LEG: r"legs?|leggings|pants|greaves|suit",
    Kind.FOOT: r"foot|feet|boots|shoes|sollerets",
}
_RIGID = re.compile(r"plate|helm|cuirass|corselet|gauntlet|greave|solleret|scale|steel|bronze")
_STAT_BONUS = re.compile(r"\[?(?:st|dx|iq|ht|will|dodge) ?[+-][0-9]+\]?")


class Gear(NamedTuple):
    name: str
    notes: str
    location: str
    bonuses: str

    @property
    def lines(self) -> list[str]:
        return [folded(line) for line in self.bonuses.splitlines()[:MOST_BONUSES]]

    def lies_on(self, kind: Kind) -> bool:
        words = _WORN_ON.get(Kind.TORSO if kind is Kind.VITALS else kind)
        return bool(words and re.search(rf"\b(?:{words})\b", f"{self.name} {self.location}".casefold()))


class Place(NamedTuple):
    label: str
    rolls: tuple[int, ...]
    imported: str = ""
    split: dict[str, int] = {}
    """The whole DR against each of these."""
    change: int = 0
    cap: int | None = None
    """These two are set by the `/dr` command."""


class GearDR:
    def __init__(self, gear: list[Gear], tough_skin: int, notes: Notes) -> None:
        self.tough_skin, self.notes = tough_skin, notes
        self.pieces: list[Piece] = []
        self.unplaced: list[Gear] = []
        self.placed: set[Gear] = set()
        for each in gear[:MOST_GEAR]:
            if (piece := _piece(each)).layers:
                self.pieces.append(piece)
            else:
                self.unplaced.append(each)
            if bonuses := [line.upper() for line in each.lines if _STAT_BONUS.fullmatch(line)]:
                notes.skip(f"{each.name or 'Gear'} gives {listed(bonuses)}, which is not applied.")
        self.flexible = [each for each in self.unplaced if pieces.is_flexible(each.notes)]

    def dress(self, places: list[Place]) -> list[Row]:
        if not places and self.pieces:
            self.notes.assume("The file has no hit table, so the humanoid one is used.")
            places = [
                Place(row.label, row.rolls, str(SKULL_DR * (kind_of(row) is Kind.SKULL)))
                for row in humanoid_rows()
            ]
        rows = [self._row(place) for place in places]
        torso = next((row.protection for row in rows if key_for(row.label) == "torso"), Protection())
        for place, row in zip(places, rows, strict=True):
            # Foundry adds a row for the vitals to a table that has none, with no DR of its own.
            if (
                key_for(row.label) == "vitals"
                and place.imported in ("", "0")
                and row.protection.total < torso.total
            ):
                row.protection = torso
                self.notes.assumed.append("The vitals have no DR of their own, so they wear the torso's.")
        self._report(places, rows)
        return rows

    def _row(self, place: Place) -> Row:
        row = Row(place.label, place.rolls, Protection.parse(place.imported))
        base, where = row.protection, place.label.casefold()
        added = [
            (piece, stacked([layer, piece.noted(layer)]))
            for piece in self.pieces
            if (layer := stacked(each for name, each in piece.layers.items() if name in where))
        ]
        layer = stacked([base.layer, *(each for _, each in added), {EVERYTHING: place.change}])
        total = layer.get(EVERYTHING, 0)
        if place.change and place.cap:
            total = min(total, place.cap)
        layer = {**({name: dr - total for name, dr in place.split.items()} or layer), EVERYTHING: total}
        if base.flexible or self._is_flexible(row):
            rigid = (
                {name: -points for name, points in each.items()}
                for piece, each in added
                if not piece.flexible
            )
            flexible: Layer = stacked([layer, *rigid])
        else:
            flexible = stacked(
                [{EVERYTHING: self.tough_skin}, *(each for piece, each in added if piece.flexible)]
            )
        protection = Protection(layer, flexible, () if place.split else base.doubts)
        return replace(row, protection=protection.having(piece.special(each) for piece, each in added))

    def _is_armored(self, row: Row) -> bool:
        return row.protection.total > self.tough_skin + SKULL_DR * (kind_of(row) is Kind.SKULL)

    def _is_flexible(self, row: Row) -> bool:
        """Whether the imported DR is that of flexible gear, with nothing rigid over it."""
        kind = kind_of(row)
        flexible = [each for each in self.flexible if each.lies_on(kind)]
        if not flexible or not self._is_armored(row):
            return False
        if any(
            each.lies_on(kind) and _RIGID.search(each.name.casefold())
            for each in self.unplaced
            if each not in flexible
        ):
            return False
        self.placed.update(flexible)
        return True

    def _report(self, places: list[Place], rows: list[Row]) -> None:
        armored = {kind_of(row) for row in rows if self._is_armored(row)}
        imported = [_piece(each) for each in self.unplaced if any(map(each.lies_on, armored))]
        pieces.report([*self.pieces, *imported], self.notes)
        if names := [each.name for each in self.flexible if each in self.placed]:
            self.notes.assume(
                f"The file does not say where flexible gear is worn, so its name decides: {listed(names)}."
            )
        if names := [each.name for each in self.flexible if each not in self.placed]:
            self.notes.skip(f"This gear is flexible, but no DR could be traced to it: {listed(names)}.")
        if changed := [f"{place.label.lower()} {place.change:+}" for place in places if place.change]:
            self.notes.assume(f"DR includes changes made in play, which may not last: {listed(changed)}.")


def _piece(gear: Gear) -> Piece:
    """From lines such as `DR +2 *torso "left arm"`."""
    layers: dict[str, Layer] = {}
    for line in gear.lines:
        if found := re.fullmatch(r"\[?dr ?([+-][0-9]{1,7})(.*?)\]?", line):
            names = [each.strip("\"'*") for each in re.findall(r"\"[^\"]+\"|'[^']+'|[^\s,]+", found[2])]
            for name in names or [EVERYWHERE]:
                layers[name] = stacked([layers.get(name, {}), {EVERYTHING: int(found[1])}])
    return Piece(gear.name or "Gear", gear.notes, pieces.is_flexible(f"{gear.name}; {gear.notes}"), layers)
