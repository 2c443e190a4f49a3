"""Text and numbers as keyboards write them: in any script, with a phone's punctuation or a decimal comma."""

import re
import unicodedata
from fractions import Fraction
from itertools import groupby

from injuries.rules.errors import RuleError, quote

JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
# Normalizing can take the square of a text's length.
LONGER_THAN_ANY_NAME = 500

NUMBER = r"(?:[0-9]{1,9} )?[0-9]{1,9}/[1-9][0-9]{0,8}|[0-9]{0,15}[.,][0-9]{1,9}|[0-9]{1,15}"
"""A pattern for what `parse_number` reads, in text that is `plain`."""

_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‚‛′`´", "'") | dict.fromkeys("“”„‟″", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)
_SIGNS = str.maketrans({"\N{FRACTION SLASH}": "/", "\N{ARABIC DECIMAL SEPARATOR}": "."})
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3}|\.000)")


def straighten(text: str) -> str:
    """Curly quotes as straight ones, and every dash as a hyphen."""
    return text.translate(_PUNCTUATION)


def comparable(name: str) -> str:
    """The same for every way to type one name: `O’Neil`, `o'neil` and ` O'NEIL `."""
    folded = unicodedata.normalize("NFKC", straighten(name.strip()[:LONGER_THAN_ANY_NAME])).casefold()
    return " ".join("".join(each for each in folded if each not in JOINERS).split())


def plain(text: str) -> str:
    """Notation with its digits and signs in ASCII and single spaces: `１½` is `1 1/2`."""
    return " ".join("".join(map(_plain, straighten(text))).translate(_SIGNS).split())


def is_mark(character: str) -> bool:
    """It shapes the letter before it, as the vowels of Devanagari do. `\\w` matches none of these."""
    return unicodedata.category(character).startswith("M") or character in JOINERS


def words_in(text: str) -> list[str]:
    """The runs of letters and digits, in any script."""
    runs = groupby(text, lambda each: each.isalnum() or is_mark(each))
    return ["".join(run) for is_word, run in runs if is_word]


def parse_number(text: str) -> Fraction:
    """Read `5.25`, `5,25`, `5¼` or `-3`."""
    typed = plain(text)
    size = re.sub(r"^[-+] ?", "", typed)
    if not re.fullmatch(NUMBER, size):
        raise RuleError(f'Cannot read {quote(text)} as a number. Try "5" or "5.25".')
    if _THOUSANDS.fullmatch(size):
        small = size.replace(",", ".").rstrip("0").rstrip(".")
        raise RuleError(f"{quote(text)} could be {small} or {re.sub('[.,]', '', size)}. Type one of those.")
    number = sum(map(Fraction, size.replace(",", ".").split()), Fraction())
    return -number if typed.startswith("-") else number


def _plain(character: str) -> str:
    """Not NFKC throughout, which would make 22 of `2²`, and 11/2 of `1½`."""
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Cf":
        return ""
    form = unicodedata.decomposition(character).partition(" ")[0]
    if form == "<fraction>":
        return " " + unicodedata.normalize("NFKC", character)
    return unicodedata.normalize("NFKC", character) if form == "<wide>" else character
