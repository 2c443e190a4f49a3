"""Writes what an import could not apply into the notes, where the next import replaces it."""

from collections.abc import Sequence

from campaign.inputs.characters import LONGEST_NOTES
from campaign.readmodel.reminders import BLOCK, BULLET, HEADING

MOST_REMINDERS = 60


def with_reminders(notes: str, reminders: Sequence[str]) -> str:
    """Replace the block in the notes. If there is no room, reminders are dropped, never the user's text."""
    own = BLOCK.sub("", notes).strip()
    for count in range(min(len(reminders), MOST_REMINDERS), 0, -1):
        more = [f"The import listed {len(reminders) - count} more."] * (count < len(reminders))
        block = f"\n{BULLET}".join([HEADING, *reminders[:count], *more])
        if len(whole := f"{own}\n\n{block}".strip()) <= LONGEST_NOTES:
            return whole
    return own
