"""The board and the sheets as they were, and a character's own history."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.history import past
from campaign.views.history.reading import show


@require_GET
def past_board(request: HttpRequest, entry_id: str) -> HttpResponse:
    viewer, entry = access.entry_of(signed_in_user(request), entry_id)
    return show(request, viewer, "past_board.html", {"then": past.board_at(viewer, entry)})


@require_GET
def past_sheet(request: HttpRequest, entry_id: str, character_id: str) -> HttpResponse:
    viewer, entry = access.entry_of(signed_in_user(request), entry_id)
    then = past.sheet_at(viewer, entry, past.character_in(viewer, character_id))
    return show(request, viewer, "past_sheet.html", {"then": then})
