from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions import undo as undoing
from campaign.actions.errors import UndoBlocked
from campaign.history.telling import tell
from campaign.views.posting import refusals, submission
from campaign.views.replies import board_url, came_from, go_to, reply


@require_http_methods(["GET", "POST"])
def undo(request: HttpRequest, entry_id: str) -> HttpResponse:
    """Its page lists the later entries that must go too, and asks."""
    viewer, entry = access.entry_of(signed_in_user(request), entry_id)
    back = came_from(request, board_url(viewer))
    if request.method == "POST":
        with refusals() as refusal:
            undoing.undo(viewer, submission(request), entry)
        if isinstance(refusal.error, UndoBlocked):
            return go_to(request, reverse("undo", args=[entry_id], query={"_next": back}))
        return reply(request, viewer, refusal, then=back if "_next" in request.POST else "")
    later = []
    with refusals() as refusal:
        later = undoing.going_along(entry)
    viewer.require(all(map(viewer.may_undo, [entry, *later])), "You cannot undo that.")
    first, *others = tell(viewer, [entry, *later])
    context = {"viewer": viewer, "entry": first, "later": others, "refusal": refusal, "next": back}
    return render(request, "table/undo.html", context)


@require_POST
def redo(request: HttpRequest, entry_id: str) -> HttpResponse:
    viewer, entry = access.entry_of(signed_in_user(request), entry_id)
    with refusals() as refusal:
        undoing.redo(viewer, submission(request), entry)
    return reply(request, viewer, refusal)
