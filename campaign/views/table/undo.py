from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaign.access import Viewer
from campaign.actions import undo as undoing
from campaign.actions.errors import UndoBlocked, Unseen
from campaign.actions.seen import fingerprint
from campaign.history.descriptions import describe_entries
from campaign.models import Entry, Status
from campaign.views.lookups import entry_view
from campaign.views.refusals import Refusal, attempt, refuse
from campaign.views.replies import ask_first, board_url, came_from, reply
from campaign.views.submissions import submission


@entry_view("GET", "POST")
def undo(request: HttpRequest, viewer: Viewer, entry: Entry) -> HttpResponse:
    """Its page lists the later entries that must go too, and asks."""
    back = came_from(request, board_url(viewer))

    def save() -> HttpResponse:
        changed = undoing.undo(viewer, submission(request), entry).cases
        if any(each.status == Status.REMOVED and each.public_id in back for each in changed):
            return redirect(board_url(viewer))
        return reply(request, viewer, then=back if "_next" in request.POST else "")

    def refused(refusal: Refusal) -> HttpResponse:
        if not isinstance(refusal.error, UndoBlocked | Unseen):
            return refuse(request, refusal)
        if isinstance(refusal.error, Unseen):
            messages.warning(request, f"{refusal.message} Nothing was undone. This is what would go now.")
        return ask_first(request, reverse("undo", args=[entry.public_id], query={"_next": back}))

    def show(later: list[Entry], refusal: Refusal | None = None) -> HttpResponse:
        viewer.require(all(map(viewer.may_undo, [entry, *later])), "You cannot undo that.")
        first, *others = describe_entries(viewer, [entry, *later])
        context = {"viewer": viewer, "entry": first, "later": others, "refusal": refusal, "next": back}
        context["seen"] = fingerprint([each.number for each in later])
        return render(request, "table/undo.html", context)

    if request.method == "POST":
        return attempt(save, refused)
    return attempt(lambda: show(undoing.going_along(viewer, entry)), partial(show, []))


@entry_view("POST")
def redo(request: HttpRequest, viewer: Viewer, entry: Entry) -> HttpResponse:
    undoing.redo(viewer, submission(request), entry)
    return reply(request, viewer)
