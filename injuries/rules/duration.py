"""Game time, which is always whole seconds."""

import re

from injuries.rules.errors import RuleError, quote
from injuries.rules.typed import NUMBER, parse_number, plain
from injuries.rules.words import plural

SECOND = 1
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY

LONGEST_STEP = 100 * YEAR
LONGEST_TEXT = 100

_UNITS = {
    name: seconds
    for seconds, names in {
        SECOND: "s sec secs second seconds t turn turns round rounds",
        MINUTE: "m min mins minute minutes",
        HOUR: "h hr hrs hour hours",
        DAY: "d day days",
        WEEK: "w wk wks week weeks",
        MONTH: "mo month months",
        YEAR: "y yr yrs year years",
    }.items()
    for name in names.split()
}
_PART = re.compile(rf"\+? ?({NUMBER}) ?([a-z]+)(?:\.(?![0-9]))?[ ,]*(?:and )?")
_IN_WORDS = {r"\bhalf an? ": "1/2 ", r"\ban? ": "1 "}
_SPOKEN = ((YEAR, "year"), (DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (SECOND, "second"))


def parse_duration(text: str, *, allow_zero: bool = False) -> int:
    """Read a length of time such as `3d 4h`, `10 minutes` or `1,5 h`."""
    if len(text.strip()) > LONGEST_TEXT:
        raise RuleError(f"A length of time can be at most {LONGEST_TEXT} characters.")
    typed = plain(text.strip()).lower()
    if typed == "0":
        typed = "0s"
    if re.fullmatch(NUMBER, typed):
        raise RuleError(f'{quote(text)} could be seconds, minutes or days. Add a unit, as in "10m".')
    for words, figures in _IN_WORDS.items():
        typed = re.sub(words, figures, typed)
    parts = _PART.findall(typed)
    if not parts or _PART.sub("", typed) or any(unit not in _UNITS for _, unit in parts):
        raise RuleError(f'Cannot read {quote(text)}. Try "3d 4h" or "10 minutes".')
    seconds = sum(parse_number(count) * _UNITS[unit] for count, unit in parts)
    if not (SECOND <= seconds <= LONGEST_STEP or (allow_zero and not seconds)):
        raise RuleError(f"Give a time from 1 second to {spoken(LONGEST_STEP)}.")
    if seconds % SECOND:
        raise RuleError(f"{quote(text)} is not a whole number of seconds.")
    return int(seconds)


def spoken(seconds: int) -> str:
    """A length of time in its two largest units: `3 days 4 hours`."""
    parts = []
    for size, name in _SPOKEN:
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(plural(count, name))
    return " ".join(parts[:2]) or "no time"


def time_of_day(moment: int) -> str:
    """`14:06`, with seconds only when there are some."""
    minutes, seconds = divmod(moment % DAY, MINUTE)
    return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")


def game_time(moment: int) -> str:
    """`Day 3, 14:06`. A campaign starts at midnight on day 1."""
    return f"Day {moment // DAY + 1}, {time_of_day(moment)}"


def forecast(moment: int, now: int) -> str:
    """A time to come: `Day 22`, with the hour only when it is less than a day away."""
    return game_time(moment - moment % MINUTE) if moment - now < DAY else f"Day {moment // DAY + 1}"
