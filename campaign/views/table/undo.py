from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions import undo as undoing
from campaign.actions.errors import UndoBlocked, Unseen
from campaign.actions.seen import fingerprint
from campaign.history.descriptions import describe_entries
from campaign.models import Entry, Status
from campaign.views.refusals import Refusal, attempt, refuse
from campaign.views.replies import ask_first, board_url, came_from, reply
from campaign.views.submissions import submission


@require_http_methods(["GET", "POST"])
def undo(request: HttpRequest, entry_id: str) -> HttpResponse:
    """Its page lists the later entries that must go too, and asks."""
    viewer, entry = access.entry_of(signed_in_user(request), entry_id)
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
    return attempt(lambda: show(undoing.going_along(entry)), partial(show, []))


@require_POST
def redo(request: HttpRequest, entry_id: str) -> HttpResponse:
    viewer, entry = access.entry_of(signed_in_user(request), entry_id)
    undoing.redo(viewer, submission(request), entry)
    return reply(request, viewer)
