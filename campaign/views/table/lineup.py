"""Everyone in a big fight on one screen: the turn order, how each is, and a tap to hit them."""

from collections.abc import Iterable
from html import escape

from django.utils.safestring import SafeString

from campaign.views.table.cards import Card

CARDS_ON_A_PHONE = 4


def lineup(cards: Iterable[Card], *, to_hit: bool) -> SafeString:
    """Joined here because a template loop is slow."""
    return SafeString("".join(_tile(card, card.hit_link if to_hit else card.link) for card in cards))


def _tile(card: Card, link: str) -> str:
    stem, number = _split_number(escape(card.name))
    current = ' aria-current="step"' if card.has_turn else ""
    name = f"<b><span>{stem}</span> {number}</b>"
    return f'<a href="{escape(link)}" class="state-{card.state:d}"{current}>{name} {card.label}</a>'


def _split_number(name: str) -> tuple[str, str]:
    """A long name is cut short, but must keep the number that tells it from its copies."""
    stem, _, number = name.rpartition(" ")
    return (stem, number) if stem and number.isdigit() else (name, "")
