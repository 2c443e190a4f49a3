"""Game time and penalties, as the table says them."""

from django import template

from injuries.rules import duration

register = template.Library()

register.filter("game_time", duration.game_time)
register.filter("spoken", duration.spoken)


@register.filter
def game_minute(moment: int) -> str:
    return duration.game_time(moment - moment % duration.MINUTE)


@register.filter
def game_day(moment: int) -> str:
    return duration.game_time(moment).partition(",")[0]


@register.filter
def days(seconds: int) -> str:
    """Whole days, to the nearest. Less than half of one is `<1`, and not nothing."""
    return f"{round(seconds / duration.DAY):,}" if 2 * seconds > duration.DAY or not seconds else "<1"


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
