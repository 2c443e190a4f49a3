"""The board and the sheets as they were, in the same templates as the present ones."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaign.access import Viewer
from campaign.history import past
from campaign.history.story.caption import caption_of
from campaign.models import Character, Entry, Status
from campaign.readmodel.characters import read_character
from campaign.turn_order import turn_order
from campaign.views.history.reading import show
from campaign.views.lookups import entry_view


@entry_view("GET")
def past_board(request: HttpRequest, viewer: Viewer, entry: Entry) -> HttpResponse:
    then = past.board_at(viewer, entry)
    context = _entry_context(
        viewer, entry, past.steps_from(viewer, entry), lambda at: reverse("past-board", args=[at])
    )
    fight = turn_order(then.campaign, then.cases, then.cases)
    context |= {
        "present": reverse("board", args=[viewer.campaign.public_id]),
        "fight": fight,
        "up": fight.up_ids if fight else (),
        "cards": [read_character(viewer, each, case) for each, case in then.cases.items()],
    }
    return show(request, viewer, "past_board.html", context)


@entry_view("GET")
def past_sheet(request: HttpRequest, viewer: Viewer, entry: Entry, character_id: str) -> HttpResponse:
    today = past.character_in(viewer, character_id)
    [(character, case)] = past.sheet_at(viewer, entry, today).cases.items()
    steps = past.steps_from(viewer, entry, today)
    context = _entry_context(
        viewer, entry, steps, lambda at: reverse("past-sheet", args=[at, character_id]), today
    )
    present = reverse("sheet", args=[character_id])
    if today.status == Status.REMOVED:
        present = reverse("board", args=[viewer.campaign.public_id])
    context |= {"present": present, "sheet": read_character(viewer, character, case)}
    return show(request, viewer, "past_sheet.html", context)


def _entry_context(
    viewer: Viewer,
    entry: Entry,
    steps: past.Steps,
    address: Callable[[str], str],
    only: Character | None = None,
) -> dict[str, Any]:
    return {
        "entry_id": entry.public_id,
        "clock": entry.clock,
        "undone": entry.undone,
        "caption": caption_of(viewer, entry, only),
        "note": viewer.note_of(entry),
        "back": steps.back and address(steps.back),
        "forward": steps.forward and address(steps.forward),
    }
