"""What an import could not apply is kept as a block of the character's notes."""

import re

HEADING = "Reminders from the character file:"
BULLET = "• "
BLOCK = re.compile(rf"\s*^{HEADING}((?:\r?\n{BULLET}.*)*)", re.MULTILINE)


def reminders_in(notes: str) -> list[str]:
    lines = (line for block in BLOCK.findall(notes) for line in block.splitlines())
    return [line.removeprefix(BULLET) for line in lines if line]
