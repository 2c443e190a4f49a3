"""Matching typed words to a name: a character's, an attack's, an effect's or a location's."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import TypeVar

from campaign.quickline.tokens import Token, numbers_at, tokenize, unaccented

MOST_SPELLINGS = 8

T = TypeVar("T")
Word = str | int
"""A number matches only the same number, so `gob 1` is never Goblin 12."""


class Match(IntEnum):
    NONE = 0
    BEGINNINGS = 1
    """Each typed word begins one of the name's words, in any order."""
    WORDS = 2
    """Each is the whole of one."""
    EXACT = 3


def match(typed: Sequence[Token], name: str) -> Match:
    words = words_of(name)
    if len(typed) > 2 * len(words):
        return Match.NONE
    return max((_match(spelling, words) for spelling in _spellings(tuple(typed))), default=Match.NONE)


def best(typed: Sequence[Token], things: Iterable[T], name: Callable[[T], str]) -> tuple[Match, list[T]]:
    """Those that match, and the best that any does. An exact name leaves out all the others."""
    found = [(quality, each) for each in things if (quality := match(typed, name(each)))]
    top = max((quality for quality, _ in found), default=Match.NONE)
    return top, [each for quality, each in found if top is not Match.EXACT or quality is top]


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[Word, ...]:
    tokens = tokenize(name)
    readable = [token for token in tokens if any(map(str.isalnum, token.text))] or tokens
    words = (token.word.strip("()") for token in readable)
    return tuple(int(word) if word.isdecimal() else word for word in words)


@lru_cache(maxsize=1024)
def _spellings(typed: tuple[Token, ...]) -> list[tuple[Word, ...]]:
    """The ways to take them: `six` is a word or a number, `ann's` may be Ann, and `orcs 1` Orc 1."""
    if not typed:
        return [()]
    first = typed[0]
    heads: set[tuple[Word, int]] = set(numbers_at(typed, 0))
    if not first.text.isdecimal():
        heads |= {(word, 1) for word in words_of(first.text) + words_of(first.text.removesuffix("'s"))}
    if typed[1:] and typed[1].number is not None and first.text.endswith("s") and first.text[1:]:
        heads.add((first.word[:-1], 1))
    ways = [(head, *rest) for head, size in sorted(heads, key=repr) for rest in _spellings(typed[size:])]
    return ways[:MOST_SPELLINGS]


def _match(typed: tuple[Word, ...], words: tuple[Word, ...]) -> Match:
    if typed == words:
        return Match.EXACT
    left, quality = list(words), Match.WORDS
    # The longest first, so that a short beginning does not use up the word that a longer one needs.
    for each in sorted(typed, key=lambda word: -len(str(word))):
        if each in left:
            left.remove(each)
        elif begun := next((word for word in left if _begins(each, word)), None):
            left.remove(begun)
            quality = Match.BEGINNINGS
        else:
            return Match.NONE
    return quality


def _begins(typed: Word, word: Word) -> bool:
    return isinstance(typed, str) and isinstance(word, str) and unaccented(word).startswith(unaccented(typed))
