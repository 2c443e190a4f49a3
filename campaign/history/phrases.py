"""What every sentence about a character needs: choosing facts, timing them, and naming a cause once."""

import re
from collections.abc import Sequence

from injuries.rules.duration import DAY, MINUTE, time_of_day
from injuries.rules.facts import Fact

FACTS_IN_A_SENTENCE = 6
NO_LOCATION = "No location"

_EXPOSED = re.compile(
    r"(?:was exposed to|came under(?: the effects of)?) (?P<cause>.+?)(?:, in secret| \(in secret\))?"
)
_HARMED = re.compile(
    r"(?:took \d+ HP of injury from|lost (?:\d+ \w+|up to \d+ DR of armor) to) (?P<cause>.+)"
)
_GREW = re.compile(r"had (?P<wound>an? .+?) from (?P<cause>.+)")
_ENDED = re.compile(r"(?:resisted|threw off|was no longer under|was rid of) (?P<cause>.+)")


def latest_of_each(facts: Sequence[Fact]) -> list[Fact]:
    """A long step tells only the last of its repeats."""
    return sorted({fact.text: fact for fact in facts}.values(), key=lambda fact: fact.at)


def gravest(facts: Sequence[Fact]) -> list[Fact]:
    """When there is too much to say, the gravest things stay, and how it began and ended."""
    ranked = sorted(
        range(len(facts)), key=lambda index: (facts[index].weight, abs(2 * index - len(facts) + 1))
    )
    return [facts[index] for index in sorted(ranked[-FACTS_IN_A_SENTENCE:])]


def on_day(moment: int) -> str:
    return f" on day {moment // DAY + 1}"


def when(moment: int, since: int) -> str:
    """` on day 4`, or on the same day ` at 14:06`."""
    if moment // DAY != since // DAY:
        return on_day(moment)
    return f" at {time_of_day(moment - moment % MINUTE)}"


def in_telling_order(tallies: Sequence[Fact], events: Sequence[Fact]) -> list[Fact]:
    """Tallies lead, but for an effect's harm, which comes straight after its start."""
    starts = {found["cause"]: fact for fact in events if (found := _EXPOSED.fullmatch(fact.text))}
    told = list(events)
    for tally in reversed(tallies):
        harm = _HARMED.fullmatch(str(tally))
        start = starts.get(harm["cause"]) if harm else None
        told.insert(told.index(start) + 1 if start else 0, tally)
    return told


def naming_causes_once(facts: Sequence[Fact]) -> list[str]:
    """The facts' words: `took 7 HP of injury from Cobra venom`, `was left with a Serious wound`."""
    phrases: list[str] = []
    latest = previous = None
    for phrase in map(str, facts):
        grew = _GREW.fullmatch(phrase)
        found = grew or _EXPOSED.fullmatch(phrase) or _HARMED.fullmatch(phrase) or _ENDED.fullmatch(phrase)
        cause = found["cause"] if found else None
        if grew and cause == latest:
            phrase = f"was left with {grew['wound']}"
        elif found and cause == previous and found.end("cause") == len(phrase):
            phrase = f"{phrase[: found.start('cause')]}it".replace("threw off it", "threw it off")
        phrases.append(phrase)
        # After a wound, "it" would be taken for the wound.
        latest, previous = cause or latest, None if grew else cause
    return phrases
