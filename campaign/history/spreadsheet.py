"""The history as CSV: a row for each character in each entry, newest first."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import tzinfo

from campaign.history.descriptions import EntryPart
from campaign.history.selection import Selection
from campaign.history.timeline import TimelineEntry, read_all
from campaign.models import Kind
from injuries.rules.duration import game_time

COLUMNS = (
    "Real time",
    "Game time",
    "Game seconds",
    "Session",
    "Fight",
    "Kind",
    "By",
    "Action",
    "Character",
    "Result",
    "Working and dice",
    "Note",
    "Undone",
    "Entry",
)
LONGEST_CELL = 32_000
"""Excel splits the row at a cell of 32,768 characters."""

# Where the list separator is a semicolon, a spreadsheet starts new cells in the middle of ours.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-+=@＝＋－＠])""")


def as_csv(selection: Selection) -> Iterator[str]:
    # Without the byte-order mark, Excel reads UTF-8 as the computer's own code page.
    yield "\ufeff" + _written([list(COLUMNS)])
    for entries in read_all(selection):
        yield _written([row for entry in entries for row in _rows(entry, selection.zone)])


def _rows(entry: TimelineEntry, zone: tzinfo) -> list[list[str]]:
    return [_row(entry, part, zone) for part in entry.parts] or [_row(entry, None, zone)]


def _row(entry: TimelineEntry, part: EntryPart | None, zone: tzinfo) -> list[str]:
    return [
        f"{entry.created.astimezone(zone):%Y-%m-%d %H:%M:%S}",
        game_time(entry.clock),
        str(entry.clock),
        entry.session.name if entry.session else "",
        entry.fight or "",
        str(Kind(entry.kind).label),
        entry.author,
        entry.headline,
        part.name if part else "",
        part.sentence if part else entry.summary,
        " | ".join(part.lines()) if part else "",
        entry.note,
        "yes" if entry.undone else "",
        entry.id,
    ]


def _written(rows: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_FORMULA.sub(r"\1'", cell)[:LONGEST_CELL] for cell in row] for row in rows)
    return text.getvalue()
