"""A piece of armor or a natural DR, and what its notes say of it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from injuries.rules.threats import threats
from injuries.rules.words import listed
from injuries.sheets.draft import Notes
from injuries.sheets.protection import EVERYTHING, Layer, stacked
from injuries.sheets.qualities import is_quality, qualities_in
from injuries.sheets.values import sentences, text

_FLEXIBLE = re.compile(
    r"(?<!not )(?<!non-)(?<!semi-)(?<!with )\b(?:flexible|tough skin)\b|\bdr:? ?[0-9/]+\*|[0-9]/[0-9]+\*",
    re.IGNORECASE,
)
_LOOKS_FLEXIBLE = re.compile(
    r"\b(?:(?:chain)?mail|cloth|padded|gambeson|furs?|jacket|coat|vest|robes?|suit|kevlar|silk"
    r"|light leather|leather, light)\b",
    re.IGNORECASE,
)
_SPLIT = re.compile(
    r"(?:only )?(?:([+-]?[0-9]{1,7}) ?dr|dr:? ?(?:is )?(?:only )?([+-]?[0-9]{1,7}))\*?"
    r" (?:vs\.?|versus|against) (.+)",
    re.IGNORECASE,
)
_BEARS_ON_DR = re.compile(
    r"(?<![a-z])dr(?![a-z])|[0-9] (?:vs|versus|against)\b|^[0-9]+/[0-9]+\*?$"
    r"|\b(?:ablative|hardened|protects?|front|(?:back|rear) only|[1-5](?:/| in )6|combustible|flammable"
    r"|vulnerable|(?:half|double) damage|(?:semi-|with )flexible|directional|force field|accessibility"
    r"|only (?:if|when|while))\b",
    re.IGNORECASE,
)
_TELLING_NAME = re.compile(r"\b(?:front|rear|ablative|[0-9]+/[0-9]+)\b", re.IGNORECASE)


def is_flexible(words: str) -> bool:
    return bool(_FLEXIBLE.search(words))


class Piece(NamedTuple):
    name: str
    notes: str
    flexible: bool
    layers: dict[str, Layer]
    """By the file's name for each place that it covers."""
    only_against: str = ""
    """What a limitation confines it to."""
    natural: bool = False
    """It is a Damage Resistance trait, whose qualities are read with the other traits."""

    def special(self, layer: Layer) -> tuple[str, int]:
        """The qualities that its notes give one of its layers, and the points of that layer."""
        return qualities_in([self.notes]), layer.get(EVERYTHING, 0)

    def noted(self, layer: Layer, counted: Iterable[str] = ()) -> Layer:
        """What the notes add to one of its layers. Older files give DR by damage type nowhere else.

        A type that the layer names, or that is `counted` already, is not added again.
        """
        named = {*layer, *counted} - {EVERYTHING}
        usual = layer.get(EVERYTHING, 0)
        if self.only_against:
            return {} if named else stacked([{EVERYTHING: -usual}, {self.only_against: usual}])
        known = {type for name in named for type in threats(name).types}
        return stacked(
            {name: int(dr) - (0 if dr[0] in "+-" else usual)}
            for name, dr in filter(None, map(_split, _clauses(self.notes)))
            if not threats(name).types & known
        )


def report(pieces: Iterable[Piece], notes: Notes) -> None:
    """Note whatever the pieces say about their DR that cannot be applied as a number."""
    doubtful = []
    for piece in pieces:
        unread = [
            each
            for each in _clauses(piece.notes)
            if _BEARS_ON_DR.search(each) and not (piece.layers and (_split(each) or is_quality(each)))
        ]
        if unread:
            notes.skip(f'{piece.name} has a note that is left to the GM: "{text("; ".join(unread), 300)}".')
        if telling := _TELLING_NAME.search(piece.name):
            notes.skip(f'What "{telling[0]}" means for the DR of {piece.name} is left to the GM.')
        if not piece.flexible and _LOOKS_FLEXIBLE.search(piece.name):
            doubtful.append(piece.name)
    if doubtful:
        notes.assume(f"Taken as rigid, since the file does not say flexible: {listed(doubtful)}.")


def _clauses(notes: str) -> list[str]:
    """A comma may begin another DR, or go on with a list of damage types."""
    return [
        each.strip()
        for sentence in sentences(notes)
        for each in re.split(
            r"(?i), (?=(?:[+-]?[0-9]+ ?dr|dr ?[+-]?[0-9]+)\*? (?:vs|versus|against))", sentence
        )
    ]


def _split(sentence: str) -> tuple[str, str] | None:
    """The damage types and the DR in `-2 DR vs. crushing`."""
    found = _SPLIT.fullmatch(sentence)
    return (found[3], found[1] or found[2]) if found and not threats(found[3]).switches else None
