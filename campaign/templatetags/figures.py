from collections.abc import Iterable, Mapping

from django import template

from campaign.figures import drawing
from campaign.figures.shapes import figure_of
from campaign.views.table.cards import Card
from injuries.rules.body import Body
from injuries.rules.overview import Spot

register = template.Library()


@register.simple_tag
def heat_map(body: Body, counts: Mapping[str, int]) -> str:
    """Nothing for a body with no figure."""
    figure = figure_of(body)
    return drawing.heat(figure, counts) if figure else ""


@register.simple_tag
def legend(spots: Mapping[str, Spot]) -> str:
    return drawing.legend(spots.values())


@register.simple_tag
def shared_shapes(cards: Iterable[Card]) -> str:
    return drawing.shared_shapes(card.body for card in cards)
