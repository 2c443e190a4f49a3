"""The cards of a board. Every change refreshes all of them, and leaves most as they were."""

from collections.abc import Container
from functools import lru_cache

from django import template
from django.template.loader import render_to_string

from campaign.history.descriptions import EntryDescription
from campaign.readmodel.cards import BoardCard, read_card
from campaign.readmodel.characters import VisibleCharacter

register = template.Library()

CARDS_KEPT = 256


@register.simple_tag
def board_card(character: VisibleCharacter, up: Container[str], entry: EntryDescription | None) -> str:
    """`up` has the ids of those whose turn it is. With `entry`, it leads to the sheet as it was then."""
    return _render(read_card(character), character.id in up, entry.id if entry else "")


@lru_cache(CARDS_KEPT)
def _render(card: BoardCard, is_up: bool, entry_id: str) -> str:
    """The template is given nothing but these values, so what is kept cannot go stale or show any more."""
    return render_to_string("table/_card.html", {"card": card, "is_up": is_up, "entry_id": entry_id})
