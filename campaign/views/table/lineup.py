"""Everyone in a big fight on one screen: the turn order, how each is, and a tap to hit them."""

from collections.abc import Iterable

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from campaign.views.table.cards import Card

CARDS_ON_A_PHONE = 4


def lineup(cards: Iterable[Card], *, to_hit: bool) -> SafeString:
    """Joined here because a template loop is slow."""
    return format_html_join(
        "",
        '<a href="{}" class="state-{}" aria-current="{}"><b><span>{}</span> {}</b> {}</a>',
        (
            (
                card.hit_link if to_hit else card.link,
                int(card.state),
                "step" if card.has_turn else "false",
                *_split_number(card.name),
                card.state.label,
            )
            for card in cards
        ),
    )


def _split_number(name: str) -> tuple[str, str]:
    """A long name is cut short, but must keep the number that tells it from its copies."""
    stem, _, number = name.rpartition(" ")
    return (stem, number) if stem and number.isdigit() else (name, "")
