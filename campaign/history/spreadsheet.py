"""The history as CSV: a row for each character in each entry, newest first."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import tzinfo

from campaign.history.selection import Selection
from campaign.history.telling import Part
from campaign.history.timeline import Moment, read_all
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
    for moments in read_all(selection):
        yield _written([row for moment in moments for row in _rows(moment, selection.zone)])


def _rows(moment: Moment, zone: tzinfo) -> list[list[str]]:
    return [_row(moment, part, zone) for part in moment.parts] or [_row(moment, None, zone)]


def _row(moment: Moment, part: Part | None, zone: tzinfo) -> list[str]:
    return [
        f"{moment.created.astimezone(zone):%Y-%m-%d %H:%M:%S}",
        game_time(moment.clock),
        str(moment.clock),
        moment.session.name if moment.session else "",
        moment.fight or "",
        str(Kind(moment.kind).label),
        moment.author,
        moment.headline,
        part.name if part else "",
        part.sentence if part else moment.summary,
        " | ".join(part.lines()) if part else "",
        moment.note,
        "yes" if moment.undone else "",
        moment.id,
    ]


def _written(rows: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_FORMULA.sub(r"\1'", cell)[:LONGEST_CELL] for cell in row] for row in rows)
    return text.getvalue()
