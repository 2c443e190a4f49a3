"""A recap to paste into a wiki or a chat."""

import re
from collections.abc import Iterator

from campaign.history.recap import MOST_ENTRIES, Recap

FOR_GMS = "For GMs only: this version includes hidden NPCs and secret notes."

# Marks that count anywhere in a line, those that count at its start, and what makes a bare address a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&@$^{}]|^[-+=]|:(?=\S)(?![0-9]{2})|(?<=www)\.", re.I)
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)])")


def as_markdown(recap: Recap) -> str:
    return "\n\n".join(_blocks(recap)) + "\n"


def _blocks(recap: Recap) -> Iterator[str]:
    yield f"# {_plain(recap.title)}"
    if recap.secret:
        yield f"**{FOR_GMS}**"
    if recap.when:
        yield recap.when
    if not recap.complete:
        yield f"This covers only the latest {MOST_ENTRIES:,} entries."
    sections = {
        "Who was hurt": [
            f"- **{_plain(each.name)}** ({each.label.lower()}): {_plain(each.sentence)}"
            for each in recap.hurt
        ]
        or ["Nobody was hit."],
        "Worst wound": [_plain(recap.worst_wound)],
        "Closest call": [_plain(recap.closest_call)],
        "Still open": [
            f"- **{_plain(each.name)}**: {_plain('; '.join(each.matters))}" for each in recap.still_open
        ],
        "Notes": [
            f"- **{_plain(each.author)}**{' (secret)' if each.secret else ''}: {_plain(each.text)}"
            for each in recap.notes
        ],
    }
    for heading, lines in sections.items():
        if any(lines):
            yield f"## {heading}"
            yield "\n".join(lines)


def _plain(text: str) -> str:
    """One line that every Markdown reader shows as it was typed."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
