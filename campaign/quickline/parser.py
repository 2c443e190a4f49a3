"""Tries every way to divide a line into phrases, and accepts it only if they come to one meaning."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from campaign.quickline.commands import Command, PassTime, Scene, Simple
from campaign.quickline.meaning import commands_in
from campaign.quickline.phrases import TOO_MANY_WAYS, Phrase, PhraseFinder, spaced
from campaign.quickline.reading import IncompleteError, NonsenseError, Reading, ambiguous
from campaign.quickline.tokens import Token, in_digits, tokenize
from campaign.quickline.wording import describe
from injuries.rules.duration import parse_duration
from injuries.rules.errors import RuleError, quote
from injuries.rules.typed import NUMBER

MOST_WORDS = 40
MOST_READINGS = 200

_SIMPLE = {
    Simple.NEXT_TURN: ("next", "next turn"),
    Simple.START_FIGHT: ("fight", "start fight", "begin fight", "start combat"),
    Simple.END_FIGHT: ("end fight", "stop fight", "fight over", "fight ends", "end combat"),
    Simple.UNDO: ("undo",),
    Simple.REDO: ("redo",),
}
AROUND_A_TIME = ("pass", "passes", "wait", "later")


class _Meaning(NamedTuple):
    loose_words: frozenset[int]
    outcome: Command | RuleError


def parse(text: str, scene: Scene) -> Command:
    """Raises RuleError, which names the candidates if there are several."""
    tokens = tokenize(text)
    if not tokens:
        raise RuleError('Say what happens, as in "ann 5 cut left arm".')
    if len(tokens) > MOST_WORDS:
        raise RuleError(f"A line holds at most {MOST_WORDS} words.")
    if command := _about_nobody(tokens):
        return command
    meanings = list(_meanings(tokens, scene))
    whole = [each for each in meanings if not isinstance(each.outcome, IncompleteError)]
    sensible = [each for each in meanings if not isinstance(each.outcome, NonsenseError)]
    outcomes = _closest(whole or sensible or meanings)
    commands = list(dict.fromkeys(each for each in outcomes if not isinstance(each, RuleError)))
    if errors := [each for each in outcomes if isinstance(each, RuleError)]:
        others = f" Or it could be {describe(commands[0], scene)}." if commands else ""
        raise RuleError(f"{errors[0]}{others}")
    if commands[1:]:
        raise ambiguous(text, [f"“{describe(each, scene)}”" for each in commands])
    return commands[0]


def _about_nobody(tokens: Sequence[Token]) -> Command | None:
    """No such line is also a command about a character, whatever they are called."""
    words = sorted(token.text for token in tokens if token.text not in ("the", "a"))
    for command, spellings in _SIMPLE.items():
        if any(words == sorted(each.split()) for each in spellings):
            return command
    time = in_digits([token for token in tokens if token.text not in AROUND_A_TIME])
    try:
        # Whatever its numbers are, so that "0 min" is refused as a time.
        parse_duration(re.sub(NUMBER, "1", time))
    except RuleError:
        return None
    return PassTime(parse_duration(time))


def _meanings(tokens: Sequence[Token], scene: Scene) -> Iterator[_Meaning]:
    line = PhraseFinder(tokens, scene)
    divisions = list(islice(_divisions(_phrases(line), 0), MOST_READINGS + 1))
    if len(divisions) > MOST_READINGS:
        raise RuleError(TOO_MANY_WAYS)
    for phrases in divisions:
        reading = Reading(phrases, line)
        try:
            yield from [_Meaning(reading.loose_words, command) for command in commands_in(reading)]
        except RuleError as error:
            yield _Meaning(reading.loose_words, error)


def _phrases(finder: PhraseFinder) -> list[list[Phrase]]:
    """By the word that they begin at, those that lie on some way from the first word to the last."""
    tokens, reached = finder.tokens, {0}
    found: list[list[Phrase]] = []
    for start in range(len(tokens)):
        found.append(list(_distinct(finder.at(start))) if start in reached else [])
        reached.update(phrase.end for phrase in found[-1])
    if len(tokens) not in reached:
        word = spaced(tokens[max(reached) :][:1])
        raise RuleError(f"Cannot read {quote(word)}. It is no name, damage, location, attack or effect here.")
    for phrases in reversed(found):
        phrases[:] = [each for each in phrases if each.end == len(tokens) or found[each.end]]
    return found


def _distinct(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    return (each for place, each in enumerate(phrases) if each not in phrases[:place])


def _divisions(phrases: Sequence[Sequence[Phrase]], start: int) -> Iterator[tuple[Phrase, ...]]:
    if start == len(phrases):
        yield ()
        return
    for phrase in phrases[start]:
        yield from ((phrase, *rest) for rest in _divisions(phrases, phrase.end))


def _closest(meanings: Sequence[_Meaning]) -> list[Command | RuleError]:
    """A reading gives way only to one that takes exactly every word that it does, and more besides."""
    kinds = {each.loose_words for each in meanings}
    return [each.outcome for each in meanings if not any(other < each.loose_words for other in kinds)]
