"""Finding how things stood at any entry. Each answer is an index look-up, however long the history."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db.models import OuterRef, Subquery

from campaign.models import Campaign, Character, Record
from campaign.models.snapshots import Play, Rules


@dataclass(frozen=True)
class CharacterSnapshot:
    injuries: dict[str, Any]
    profile: dict[str, Any]
    card: dict[str, Any]


def characters_at(characters: Iterable[Character], number: int) -> dict[int, CharacterSnapshot]:
    """By key, each of those that existed just after the entry with this number."""
    so_far = Record.objects.filter(character=OuterRef("pk"), number__lte=number).order_by("-number")
    rows = Character.objects.filter(pk__in=[each.pk for each in characters]).values_list(
        "pk",
        Subquery(so_far.values("injuries")[:1]),
        Subquery(so_far.filter(profile__isnull=False).values("profile")[:1]),
        Subquery(so_far.filter(card__isnull=False).values("card")[:1]),
    )
    return {pk: CharacterSnapshot(injuries, profile, card) for pk, injuries, profile, card in rows if card}


def campaign_at(campaign: Campaign, part: str, number: int) -> dict[str, Any]:
    """Its `play` or its `rules` just after the entry with this number."""
    changes = campaign.entries.filter(number__lte=number, **{f"{part}__isnull": False})
    stored = changes.order_by("-number").values_list(part, flat=True)[0]
    # The shape fills in what an earlier format left out.
    snapshot: dict[str, Any] = msgspec.to_builtins(msgspec.convert(stored, Play if part == "play" else Rules))
    return snapshot
