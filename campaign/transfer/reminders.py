"""What an import could not apply, kept as a block of the character's notes that the next import replaces."""

import re
from collections.abc import Sequence

from campaign.inputs.characters import LONGEST_NOTES

HEADING = "Reminders from the character file:"
BULLET = "• "
MOST_REMINDERS = 60

_BLOCK = re.compile(rf"\s*^{HEADING}((?:\r?\n{BULLET}.*)*)", re.MULTILINE)


def reminders_in(notes: str) -> list[str]:
    lines = (line for block in _BLOCK.findall(notes) for line in block.splitlines())
    return [line.removeprefix(BULLET) for line in lines if line]


def with_reminders(notes: str, reminders: Sequence[str]) -> str:
    """Replace the block in the notes. If there is no room, reminders are dropped, never the user's text."""
    own = _BLOCK.sub("", notes).strip()
    for count in range(min(len(reminders), MOST_REMINDERS), 0, -1):
        more = [f"The import listed {len(reminders) - count} more."] * (count < len(reminders))
        block = f"\n{BULLET}".join([HEADING, *reminders[:count], *more])
        if len(whole := f"{own}\n\n{block}".strip()) <= LONGEST_NOTES:
            return whole
    return own
