"""The effect that a reading starts or ends."""

from collections.abc import Sequence

from campaign.quickline.commands import Command, EndEffect, StartEffect
from campaign.quickline.matching import Match, best, match, words_of
from campaign.quickline.phrases import KEYWORDS, Role, spaced
from campaign.quickline.reading import IncompleteError, Reading, ambiguous
from campaign.quickline.tokens import Token
from injuries.rules.effect import common_name
from injuries.rules.errors import RuleError, quote
from injuries.rules.words import listed


def preset_in(reading: Reading) -> str | None:
    if not (typed := reading.value(Role.EFFECT)):
        return None
    names = [(key, name) for key, label in reading.scene.presets.items() for name in (label, key)]
    quality, found = best(typed, names, lambda each: each[1])
    if quality is not Match.EXACT:
        found = [each for each in found if _leads(typed, each[1])] or (found if found[2:] else [])
    keys = list(dict.fromkeys(key for key, _ in found))
    if not keys:
        raise IncompleteError(f"No effect is called {quote(spaced(typed))}.")
    if keys[1:]:
        raise ambiguous(spaced(typed), [reading.scene.presets[key] for key in keys])
    return keys[0]


def start_effect(reading: Reading) -> Command:
    reading.allow(Role.EFFECT, Role.LASTS)
    reading.check_targets(reading.who)
    preset = preset_in(reading)
    assert preset
    return StartEffect(reading.targets(reading.who), preset, reading.value(Role.LASTS))


def end_effect(reading: Reading) -> Command:
    reading.allow(Role.EFFECT, Role.END)
    typed = reading.value(Role.EFFECT)
    for_party = [(each.role, each.value) for each in reading.who] == [(Role.GROUP, None)]
    people = reading.targets(reading.who) if for_party else [reading.one(reading.who)]
    running = list(dict.fromkeys(name for person in people for name in person.effects))
    # A preset's key stands for its label, as `no sleep` does for Missed sleep.
    labels = [label for key, label in reading.scene.presets.items() if match(typed, key) is Match.EXACT]
    names = best(typed, running, str)[1] or best(typed, running, common_name)[1]
    names = names or [name for name in running if name in labels]
    if not names:
        nobody = "Nobody in the party is" if for_party else f"{people[0].name} is not"
        others = f" Running now: {listed(running)}." if running else ""
        raise RuleError(f"{nobody} under {quote(spaced(typed))}.{others}")
    if names[1:]:
        raise ambiguous(spaced(typed), names)
    return EndEffect(None if for_party else people[0], names[0])


def _leads(typed: Sequence[Token], name: str) -> bool:
    """`fire` starts On fire, but `sleep` does not start Missed sleep."""
    first = next((word for word in words_of(name) if word not in KEYWORDS), None)
    return match(typed, name) >= Match.WORDS and any(token.word == first for token in typed)
