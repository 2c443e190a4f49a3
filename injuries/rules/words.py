"""Turning keys and numbers into the table's words."""

from collections.abc import Sequence

from injuries.rules.typed import comparable


def label_of(key: str) -> str:
    return key.replace("_", " ").capitalize()


def key_of(label: str) -> str:
    """`Left  Arm` and `left-arm` are both `left_arm`."""
    return "_".join(label.casefold().replace("-", " ").replace("_", " ").split())


def loose_key(label: str) -> str:
    """For matching only: the same whichever apostrophe, dash or form of a letter was typed."""
    return key_of(comparable(label))


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def article(words: str) -> str:
    """Put "a" or "an" in front, as spoken: "an 8 IP wound", "an open fracture"."""
    first = words.split()[0].lower()
    vowel = first[0] in "aeiou8" or first in ("11", "18")
    return f"{'an' if vowel else 'a'} {words}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
