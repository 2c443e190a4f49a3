"""Users' text as Markdown that shows what they typed, and cutting that to fit a chat message."""

import re
from collections.abc import Iterator

LONGEST_LINK = 1700
"""A longer one could not fit in a message, and is left as text."""

# Marks that count anywhere in a line, those that count at its start, and what makes a bare address a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&@$^{}]|^[-+=]|:(?=\S)(?![0-9]{2})|(?<=www)\.", re.I)
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)])")
# Chat programs find a mention even behind a backslash. An email address is none.
_MENTION = re.compile(r"(?<!\w\\)@|@(?=everyone|here)|@(?![a-z0-9-]+\.)", re.I)
_ZERO_WIDTH_SPACE = "\u200b"
_ADDRESS = re.compile(r"(?<![a-z0-9])(?:https?://|www\.)[\w\[][^\s<>\"`]*", re.I)
_CLOSERS = {")": "(", "]": "["}
_PUNCTUATION = ".,;:!?'*~’”»…。"
# A link, or a character with its backslash and with the accents, joiners and modifiers that follow it.
_UNBREAKABLE = re.compile(
    r"<[^>]*>|\\?.(?:[\u0300-\u036f\u200b\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[^\\<]){0,12}"
)


def plain(text: str) -> str:
    """One line that every Markdown reader shows as it was typed."""
    return _escaped(" ".join(text.split()))


def with_links(text: str) -> str:
    """The same, but web addresses stay links."""
    text, written, done = " ".join(text.split()), [], 0
    for found in _ADDRESS.finditer(text):
        address = _without_punctuation(found[0])
        target = re.sub("@(?=everyone|here)", "%40", re.sub(r"^(?=www\.)", "https://", address, flags=re.I))
        if length(target) <= LONGEST_LINK:
            written += [_escaped(text[done : found.start()]), f"<{target}>"]
            done = found.start() + len(address)
    return "".join([*written, _escaped(text[done:])])


def length(text: str) -> int:
    """In UTF-16 units, where an emoji is two. Some chat programs count those, and the others count fewer."""
    return len(text.encode("utf-16-le")) // 2


def cut(written: str, room: int) -> Iterator[str]:
    """Pieces of escaped text that each fit: cut between words if possible, never in a link or escape."""
    piece, used = "", 0
    for word in re.findall(r" ?[^ ]+", written):
        for unit in [word] if length(word) <= room else _UNBREAKABLE.findall(word):
            if used + length(unit) > room:
                yield piece.strip()
                piece, used = "", 0
            piece, used = piece + unit, used + length(unit)
    yield piece.strip()


def _escaped(text: str) -> str:
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    return _MENTION.sub(f"@{_ZERO_WIDTH_SPACE}", escaped)


def _without_punctuation(address: str) -> str:
    """Less the marks of the sentence around it. A bracket that the address itself opened is its own."""
    while True:
        address = address.rstrip(_PUNCTUATION)
        last = address[-1]
        if last not in _CLOSERS or address.count(last) <= address.count(_CLOSERS[last]):
            return address
        address = address[:-1]
