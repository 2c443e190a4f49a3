from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions import undo as undoing
from campaign.actions.errors import UndoBlocked, Unseen
from campaign.actions.seen import fingerprint
from campaign.history.descriptions import describe_entries
from campaign.models import Entry, Status
from campaign.views.posting import refusals, submission
from campaign.views.replies import ask_first, board_url, came_from, reply


@require_http_methods(["GET", "POST"])
def undo(request: HttpRequest, entry_id: str) -> HttpResponse:
    """Its page lists the later entries that must go too, and asks."""
    viewer, entry = access.entry_of(signed_in_user(request), entry_id)
    back = came_from(request, board_url(viewer))
    if request.method == "POST":
        return _undo(request, viewer, entry, back)
    later = []
    with refusals() as refusal:
        later = undoing.going_along(entry)
    viewer.require(all(map(viewer.may_undo, [entry, *later])), "You cannot undo that.")
    first, *others = describe_entries(viewer, [entry, *later])
    context = {"viewer": viewer, "entry": first, "later": others, "refusal": refusal, "next": back}
    context["seen"] = fingerprint([each.number for each in later])
    return render(request, "table/undo.html", context)


def _undo(request: HttpRequest, viewer: Viewer, entry: Entry, back: str) -> HttpResponse:
    with refusals() as refusal:
        changed = undoing.undo(viewer, submission(request), entry).cases
        if any(each.status == Status.REMOVED and each.public_id in back for each in changed):
            return redirect(board_url(viewer))
    if isinstance(refusal.error, UndoBlocked | Unseen):
        if isinstance(refusal.error, Unseen):
            messages.warning(request, f"{refusal.message} Nothing was undone. This is what would go now.")
        return ask_first(request, reverse("undo", args=[entry.public_id], query={"_next": back}))
    return reply(request, viewer, refusal, then=back if "_next" in request.POST else "")


@require_POST
def redo(request: HttpRequest, entry_id: str) -> HttpResponse:
    viewer, entry = access.entry_of(signed_in_user(request), entry_id)
    with refusals() as refusal:
        undoing.redo(viewer, submission(request), entry)
    return reply(request, viewer, refusal)
