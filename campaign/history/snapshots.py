"""Finding how things stood at any entry. Each answer is an index look-up, however long the history."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db.models import OuterRef, Q, QuerySet, Subquery
from msgspec import Struct

from campaign.models import Campaign, Character, Kind, Record
from campaign.models.history import UNDO_KINDS
from campaign.models.snapshots import Play, Rules
from injuries.rules.causes import Cause
from injuries.rules.ruleset import Ruleset
from injuries.rules.state import Wound
from injuries.rules.words import label_of

CARD_ONLY = Q(
    entry__kind=Kind.CHARACTER,
    entry__play__isnull=True,
    entry__holds_roll=False,
    card__isnull=False,
    profile__isnull=True,
)
"""A record of an edit such as a claim. Archiving a fighter can be more, since it passes the turn."""


class Marks(Struct, frozen=True):
    """What is on a sheet in a snapshot, as plain values, since an old one may be of another ruleset."""

    wounds: list[dict[str, Any]] = []
    bruises: list[dict[str, Any]] = []
    conditions: list[dict[str, Any]] = []
    causes: dict[str, Cause] = {}
    counter: int = 0

    def find(self, number: int) -> dict[str, Any]:
        """The wound, bruise or condition with this number, or nothing."""
        things = (*self.wounds, *self.bruises, *self.conditions)
        return next((each for each in things if each["number"] == number), {})


read_marks = msgspec.json.Decoder(Marks).decode


@dataclass(frozen=True)
class CharacterSnapshot:
    injuries: dict[str, Any]
    profile: dict[str, Any]
    card: dict[str, Any]


def standing(records: QuerySet[Record]) -> QuerySet[Record]:
    """Without undone entries, or the undos and redos themselves."""
    return records.filter(entry__undone_by=None).exclude(entry__kind__in=UNDO_KINDS)


def with_true_injuries(records: QuerySet[Record]) -> QuerySet[Record]:
    """Those that stand, less any that an undo can go around and leave stale: secret ones, and claims."""
    return standing(records).filter(secret=False).exclude(CARD_ONLY)


def characters_at(
    characters: Iterable[Character], number: int, *, hindsight: bool = False
) -> dict[int, CharacterSnapshot]:
    """By key, each of those that existed just after the entry with this number.

    With `hindsight`, it is as if nothing that has been undone since had ever happened.
    """
    so_far = sheets = Record.objects.filter(character=OuterRef("pk"), number__lte=number).order_by("-number")
    if hindsight:
        so_far, sheets = standing(so_far), with_true_injuries(so_far)
    rows = Character.objects.filter(pk__in=[each.pk for each in characters]).values_list(
        "pk",
        Subquery(sheets.values("injuries")[:1]),
        Subquery(so_far.filter(profile__isnull=False).values("profile")[:1]),
        Subquery(so_far.filter(card__isnull=False).values("card")[:1]),
    )
    return {pk: CharacterSnapshot(injuries, profile, card) for pk, injuries, profile, card in rows if card}


def campaign_at(campaign: Campaign, part: str, number: int, *, hindsight: bool = False) -> dict[str, Any]:
    """Its `play` or its `rules` just after the entry with this number. `hindsight` is as for characters."""
    changes = campaign.entries.filter(number__lte=number, **{f"{part}__isnull": False})
    if hindsight:
        changes = changes.filter(undone_by=None).exclude(kind__in=UNDO_KINDS)
    stored = changes.order_by("-number").values_list(part, flat=True)[0]
    # The shape fills in what an earlier format left out.
    snapshot: dict[str, Any] = msgspec.to_builtins(msgspec.convert(stored, Play if part == "play" else Rules))
    return snapshot


def name_in_snapshot(ruleset: Ruleset[Any], injury: dict[str, Any]) -> str:
    """`Serious wound`, for a wound or bruise in a snapshot, which may be from before a change of ruleset."""
    if "type" not in injury:
        return f"{label_of(injury['level'])} bruise"
    if injury["level"] in ruleset.levels:
        generic: Any = Wound
        with suppress(msgspec.ValidationError):
            return ruleset.name_injury(msgspec.convert(injury, generic[ruleset.detail]))
    return f"{label_of(injury['level'])} wound"
