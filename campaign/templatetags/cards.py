"""The cards of a board. Every change refreshes all of them, and leaves most as they were."""

from collections.abc import Container, Iterable
from functools import cache, lru_cache
from operator import attrgetter

from django import template
from django.template.loader import render_to_string

from campaign.figures.shapes import Figure
from campaign.readmodel.cards import BoardCard, read_card
from campaign.readmodel.characters import VisibleCharacter

register = template.Library()

CARDS_KEPT = 256


@register.simple_tag
def board_card(character: VisibleCharacter, up: Container[str], entry_id: str) -> str:
    """`up` has the ids of those whose turn it is. With `entry_id`, it leads to the sheet as it was then."""
    return _render_card(read_card(character), character.id in up, entry_id)


@register.simple_tag
def outlines(characters: Iterable[VisibleCharacter]) -> str:
    """The shapes that their thumbnails refer to. A page has them once."""
    figures = {each.thumbnail.figure for each in characters}
    return _render_outlines(tuple(sorted(figures, key=attrgetter("name"))))


@cache
def _render_outlines(figures: tuple[Figure, ...]) -> str:
    return render_to_string("figures/outlines.html", {"figures": figures})


@lru_cache(CARDS_KEPT)
def _render_card(card: BoardCard, is_up: bool, entry_id: str) -> str:
    """The template is given nothing but these values, so what is kept cannot go stale or show any more."""
    return render_to_string("table/_card.html", {"card": card, "is_up": is_up, "entry_id": entry_id})
