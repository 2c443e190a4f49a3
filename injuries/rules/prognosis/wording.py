"""A prognosis in plain sentences. They come from a sample, so none of them says that anything is certain."""

from injuries.rules.duration import DAY, HOUR, MINUTE, WEEK, spoken
from injuries.rules.prognosis.blows import Course, Outcome
from injuries.rules.prognosis.results import Help, Option, Prognosis, Span
from injuries.rules.words import plural

SLIGHT = 0.05
NOTICEABLE = 0.15
ENOUGH_FOR_A_BLOW = 100
# Each unit serves from twice its size, so that rounding loses little.
_UNITS = ((WEEK, "week"), (DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"))


def odds(share: float) -> str:
    """`6 in 10`"""
    if share < 0.01:
        return "almost none"
    if share < SLIGHT:
        return "under 1 in 20"
    return "nearly all" if share >= 1 - SLIGHT else f"{int(share * 10 + 0.5)} in 10"


def outlook(prognosis: Prognosis) -> str:
    """`Left alone, 6 in 10 die within 40 minutes, mostly of shock.`"""
    if prognosis.too_late:
        return "It is destroyed already." if prognosis.inanimate else "They are dead already."
    lead = "With only the treatment under way" if prognosis.being_treated else "Left alone"
    die = _die(prognosis.inanimate)
    text = f"{lead}, {odds(prognosis.dead)} {die} within {spoken(prognosis.within)}{_cause(prognosis)}."
    half = prognosis.half_dead_by
    if half is not None and prognosis.dead >= NOTICEABLE and 4 * half <= prognosis.within:
        when = f"in the first {_about(half).removeprefix('1 ')}" if half else "at once"
        text += f" At least half of the {'losses' if prognosis.inanimate else 'deaths'} come {when}."
    if prognosis.in_danger >= NOTICEABLE:
        text += f" {odds(prognosis.in_danger).capitalize()} are still in danger then."
    return text


def label(option: Option, healer: str = "") -> str:
    """`If Doc treats them now`. `healer` is the name of the option's healer."""
    match option.help:
        case Help.HEALER:
            return f"If {healer} treats them now"
        case Help.MEDIC:
            return "If a medic treats them now"
        case Help.SURGERY:
            return (
                f"With {healer} now and surgery within the hour" if healer else "With surgery within the hour"
            )
        case Help.END_EFFECT:
            return f"If “{option.effect}” is ended now"


def result(option: Option, *, inanimate: bool = False) -> str:
    """`2 in 10 die`, to follow its label."""
    text = f"{odds(option.dead)} {_die(inanimate)}"
    if option.in_danger < NOTICEABLE:
        return text
    link = "but" if option.dead < SLIGHT else "and"
    return f"{text}, {link} {odds(option.in_danger)} are still in danger then"


def recovery(prognosis: Prognosis) -> str:
    """`Survivors wake in 2 to 5 hours, and are fit again in 3 to 4 weeks.`"""
    fit = "be sound again" if prognosis.inanimate else "be fit again"
    parts = [_span(verb, span) for verb, span in (("wake", prognosis.wakes), (fit, prognosis.fit)) if span]
    return f"{'Survivors' if prognosis.dead else 'They'} {', and '.join(parts)}." if parts else ""


def basis(prognosis: Prognosis) -> str:
    """How far to trust it."""
    runs = min([prognosis.runs, *(each.runs for each in prognosis.options)])
    text = f"From {plural(prognosis.runs, 'future')}, played by the rules."
    if prognosis.rough:
        text = f"Rough figures: so much is going on that there was time for only {plural(runs, 'future')}."
    return text + (" Too much happens to look further ahead." if prognosis.shortened else "")


def spread(outcome: Outcome) -> str:
    """`6 IP. From Light wound to Critical wound.`, to follow the usual wound's name."""
    mild, bad = outcome.mild.name, outcome.bad.name
    parts = outcome.usual.size, f"From {mild} to {bad}" if mild != bad else ""
    return " ".join(f"{part}." for part in parts if part)


def deaths(course: Course) -> str:
    """`6 in 10`"""
    return "too long to play" if course.unfinished >= NOTICEABLE else odds(course.dead)


def healing(course: Course) -> str:
    """`about 3 weeks`"""
    if course.harmed is None:
        return "too few live to tell" if course.dead >= 0.5 else "too long to play"
    if course.heals_in is None:
        return "not within a year"
    return f"about {_about(course.heals_in)}" if course.heals_in else "no time"


def lasting_harm(course: Course) -> str:
    """`4 in 10 still harmed after a year`, or nothing if hardly any are."""
    if course.heals_in is None or course.harmed is None or course.harmed < SLIGHT:
        return ""
    return f"{odds(course.harmed)} still harmed after a year"


def roughness(course: Course) -> str:
    return f"rough: {plural(course.runs, 'future')}" if course.runs < ENOUGH_FOR_A_BLOW else ""


def _die(inanimate: bool) -> str:
    return "are destroyed" if inanimate else "die"


def _cause(prognosis: Prognosis) -> str:
    if prognosis.inanimate or prognosis.dead < SLIGHT:
        return ""
    share = prognosis.cause_share
    return f", {'' if share >= 1 - SLIGHT else 'mostly ' if share > 0.5 else 'most often '}{prognosis.cause}"


def _span(verb: str, span: Span) -> str:
    if span.soonest is None:
        return f"are unlikely to {verb} without help"
    soonest = _about(span.soonest)
    if span.latest is None:
        return f"may {verb} in {soonest}, or not without help"
    latest = _about(span.latest)
    if soonest == latest:
        return f"should {verb} in about {latest}"
    count, unit = soonest.split()
    return f"should {verb} in {count if latest.endswith(unit) else soonest} to {latest}"


def _about(seconds: int) -> str:
    size, unit = next(
        ((size, unit) for size, unit in _UNITS if seconds >= 2 * size or seconds == size), (1, "second")
    )
    return plural(max(round(seconds / size), 1), unit)
