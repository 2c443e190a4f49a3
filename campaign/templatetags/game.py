"""Game time and penalties, as the table says them."""

from django import template

from injuries.rules import duration

register = template.Library()

register.filter("game_time", duration.game_time)
register.filter("spoken", duration.spoken)


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
