"""A piece of armor or a natural DR, and what its notes say of it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from injuries.rules.threats import threats
from injuries.rules.words import listed
from injuries.sheets.draft import Notes
from injuries.sheets.protection import EVERYTHING, Layer, stacked
from injuries.sheets.values import sentences, text

_FLEXIBLE = re.compile(r"(?<!not )(?<!non-)\b(?:flexible|tough skin)\b|\bdr:? ?[0-9/]+\*", re.IGNORECASE)
_LOOKS_FLEXIBLE = re.compile(
    r"\b(?:(?:chain)?mail|cloth|padded|gambeson|furs?|jacket|coat|vest|robes?|suit|kevlar)\b", re.IGNORECASE
)
_SPLIT = re.compile(
    r"(?:([+-]?[0-9]{1,7}) dr|dr (?:is )?(?:only )?([+-]?[0-9]{1,7})) (?:vs\.?|versus|against) (.+)",
    re.IGNORECASE,
)
_BEARS_ON_DR = re.compile(
    r"\bdr\b|\b(?:ablative|hardened|protects?|front only|(?:back|rear) only|[1-5](?:/| in )6)\b",
    re.IGNORECASE,
)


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

    def noted(self, layer: Layer) -> Layer:
        """What the notes add to one of its layers. Older files give DR by damage type nowhere else."""
        if layer.keys() - {EVERYTHING}:
            return {}
        usual = layer.get(EVERYTHING, 0)
        if self.only_against:
            return stacked([{EVERYTHING: -usual}, {self.only_against: usual}])
        splits = filter(None, map(_split, sentences(self.notes)))
        return stacked({name: int(dr) - (0 if dr[0] in "+-" else usual)} for name, dr in splits)


def report(pieces: Iterable[Piece], notes: Notes) -> None:
    """Tell of whatever is said about their DR that no number holds."""
    doubtful = []
    for piece in pieces:
        unread = [
            each
            for each in sentences(piece.notes)
            if _BEARS_ON_DR.search(each) and not (piece.layers and _split(each))
        ]
        if unread:
            notes.skip(f'{piece.name} has a note that is left to the GM: "{text("; ".join(unread), 300)}".')
        if not piece.flexible and _LOOKS_FLEXIBLE.search(piece.name):
            doubtful.append(piece.name)
    if doubtful:
        notes.assume(f"Taken as rigid, since the file does not say flexible: {listed(doubtful)}.")


def _split(sentence: str) -> tuple[str, str] | None:
    """The damage types and the DR in `-2 DR vs. crushing`."""
    found = _SPLIT.fullmatch(sentence)
    return (found[3], found[1] or found[2]) if found and not threats(found[3]).switches else None
