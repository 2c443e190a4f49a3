"""Parsing of the loosely typed text and numbers in character files."""

import re
import unicodedata
from decimal import Decimal

LONGEST_NAME = 60
LONGEST_TEXT = 1000
"""No more of any one value is looked at."""

Scalar = str | int | float | bool | None


def text(value: Scalar, longest: int = LONGEST_NAME) -> str:
    """One clean line."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    line = " ".join(("" if value is None else str(value))[:LONGEST_TEXT].split())[:longest]
    printable = "".join(each for each in line if unicodedata.category(each) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", printable).strip()


def folded(value: Scalar) -> str:
    """The form in which names are compared."""
    return text(value, 200).casefold()


def prose(value: Scalar) -> str:
    """Notes as one line, with a separator where each line ended."""
    lines = re.split(r"\n|<br ?/?>", ("" if value is None else str(value))[:LONGEST_TEXT])
    return text("; ".join(line for line in lines if line.strip()), LONGEST_TEXT)


def sentences(notes: str) -> list[str]:
    return [
        each for piece in re.split(r";|(?<!vs)(?<!\bp)\.(?: |$)", notes) if (each := piece.strip(" ,[]{}"))
    ]


def number(value: Scalar) -> Decimal | None:
    """GCA writes a decimal comma on computers that use one, and never a thousands separator."""
    found = re.fullmatch(r"[+-]?[0-9]{1,15}(?:[.,][0-9]+)?", text(value))
    return Decimal(found[0].replace(",", ".")) if found else None


def whole(value: Scalar) -> int | None:
    found = number(value)
    return None if found is None else int(found)


def rolls(value: Scalar) -> tuple[int, ...]:
    """The totals in `9-10` or `5, 17-18`. A dash alone has none."""
    ranges = re.findall(r"([0-9]{1,2})(?: ?[-–] ?([0-9]{1,2}))?", text(value))
    return tuple(total for low, high in ranges for total in range(int(low), int(high or low) + 1))
