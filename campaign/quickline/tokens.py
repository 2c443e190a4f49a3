"""A line as words, numbers and dice, however a keyboard or dictation wrote them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from injuries.rules.typed import comparable, is_mark, plain

_IN_ORDER = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
SMALL, TENS = _IN_ORDER.split()[:20], _IN_ORDER.split()[20:]
IN_WORDS = {word: number for number, word in enumerate(SMALL)}
IN_WORDS |= {word: 20 + 10 * place for place, word in enumerate(TENS)}
COMPOUNDS = {f"{ten}-{unit}": IN_WORDS[ten] + IN_WORDS[unit] for ten in TENS for unit in SMALL[1:10]}

_NOTATION = re.compile(
    r"(?:[0-9]+d[0-9]*|d[0-9]+)(?:[+-][0-9]+(?:x[0-9]+)?|x[0-9]+|(?![^\W_]))"  # Dice
    r"|\((?:[0-9.,/]+|∞)\)"  # An armor divisor
    r"|pi(?:\+\+?|-)(?![^\W\d_])"
    rf"|(?:{'|'.join(TENS)})-(?:{'|'.join(SMALL[1:10])})\b"
    r"|[0-9]*[./][0-9]+|[0-9]+"
)
_NUMBERS_POSSESSIVE = re.compile(rf"([0-9]|\b(?:{'|'.join(IN_WORDS)}))'s\b")
_UNREAD = frozenset(" .,;:!?'\"()#_…。、")
_ACCENTS = re.compile("[\u0300-\u036f]")


class Token(NamedTuple):
    text: str
    gap: str
    """The spaces and punctuation before it."""

    @property
    def word(self) -> str:
        """Without apostrophes, which dictation and haste leave out."""
        return self.text.replace("'", "")

    @property
    def number(self) -> int | None:
        """The whole number that it is, in digits or in words."""
        if self.text.isdecimal():
            return int(self.text)
        return IN_WORDS.get(self.text, COMPOUNDS.get(self.text))


@lru_cache(maxsize=4096)
def tokenize(text: str) -> tuple[Token, ...]:
    """Letters part from digits, so `gob3` is two tokens. Dice such as `2d+1` are one."""
    text = _NUMBERS_POSSESSIVE.sub(r"\1", comparable(plain(text))).replace("×", "x").replace("*", "x")
    tokens: list[Token] = []
    start = last = 0
    while start < len(text):
        end = _end_of_token(text, start)
        if end > start:
            tokens.append(Token(text[start:end], text[last:start]))
            last = end
        start = max(end, start + 1)
    return tuple(tokens)


def unaccented(word: str) -> str:
    return word if word.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", word))


def numbers_at(tokens: Sequence[Token], start: int) -> Iterator[tuple[int, int]]:
    """Each whole number that can begin here, and where it ends: `twenty two` is both 20 and 22."""
    words = [token.text for token in tokens[start : start + 3]]
    if not words:
        return
    number = tokens[start].number
    if number is not None:
        yield number, start + 1
    if compound := COMPOUNDS.get("-".join(words[:2])) if words[1:] else None:
        yield compound, start + 2
    if words[1:2] == ["hundred"] and (count := 1 if words[0] == "a" else number):
        yield 100 * count, start + 2
        rest = start + 2 + (words[2:] == ["and"])
        yield from ((100 * count + more, end) for more, end in numbers_at(tokens, rest) if more < 100)


def in_digits(tokens: Sequence[Token]) -> str:
    """The text again, with each number that was in words as digits."""
    text, place = "", 0
    while place < len(tokens):
        token = tokens[place]
        number, place = max(numbers_at(tokens, place), default=(None, place + 1))
        text += token.gap + (token.text if number is None else str(number))
    return text.strip()


def _end_of_token(text: str, start: int) -> int:
    """It is `start` where there is only punctuation."""
    after_word = start > 0 and text[start - 1].isalnum()
    found = _NOTATION.match(text, start)
    if found and not (after_word and text[start] in "./"):
        return found.end()
    end = start
    while _is_letter(text[end : end + 1]) or (
        end > start and text[end : end + 1] == "'" and _is_letter(text[end + 1 : end + 2])
    ):
        end += 1
    if end > start or text[start] in _UNREAD:
        return end
    # A hyphen that joins a word to anything is no minus sign.
    joins = _is_letter(text[start + 1 : start + 2]) or _is_letter(text[start - 1 : start])
    is_dice = text[:start].rpartition(" ")[2] == "d"
    return start if text[start] == "-" and after_word and joins and not is_dice else start + 1


def _is_letter(character: str) -> bool:
    return bool(character) and (character.isalpha() or is_mark(character))
