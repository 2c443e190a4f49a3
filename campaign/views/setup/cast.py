"""Everyone in a campaign: quick NPCs, copies, templates, hiding, archiving and deleting."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions.characters import copy_character, create_character, delete_character, edit_character
from campaign.models import Character, Status
from campaign.views.posting import Refusal, refusals, submission
from campaign.views.removals import removes
from campaign.views.replies import go_on, reply, report_added
from campaign.views.setup.shelves import shelf_context
from injuries.rules.fields import fields_of


def cast(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Its own form adds NPCs from a name and HP."""
    viewer, refusal = access.viewer_of(signed_in_user(request), campaign_id), Refusal()
    if request.method == "POST":
        viewer.require_gm("add NPCs")
        with refusals() as refusal:
            report_added(request, create_character(viewer, submission(request)))
            return redirect("cast", campaign_id)
    context = shelf_context(viewer, request.GET.get("status", "")) | {
        "viewer": viewer,
        "refusal": refusal,
        "values": {"count": "1", "hidden": "true"} | request.POST.dict(),
        "quick_stats": [field for field in fields_of(viewer.campaign.engine.stats) if field.key == "hp"],
    }
    return render(request, "setup/cast.html", context, status=refusal.status)


def copy(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_gm("copy characters")
    refusal = Refusal()
    if request.method == "POST":
        with refusals() as refusal:
            result = copy_character(viewer, submission(request), character)
            report_added(request, result)
            return _to_shelf(viewer, next(iter(result.cases)).status)
    return _render(request, "setup/copy_character.html", viewer, character, refusal)


@require_POST
def reveal(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_gm("hide or reveal characters")
    with refusals() as refusal:
        edit_character(viewer, submission(request), character)
    return reply(request, viewer, refusal)


@require_POST
def archive(request: HttpRequest, character_id: str) -> HttpResponse:
    """Or bring back, as the posted `status` says."""
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_gm("archive characters")
    with refusals() as refusal:
        edit_character(viewer, submission(request), character)
    now = "back in play" if request.POST.get("status") == Status.ACTIVE else "archived"
    return go_on(
        request, refusal, reverse("cast", args=[viewer.campaign.public_id]), f"{character.name} is {now}."
    )


@removes
def delete(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_gm("delete a character")
    refusal = Refusal()
    if request.method == "POST":
        with refusals() as refusal:
            delete_character(viewer, submission(request), character)
            messages.success(request, f"{character.name} is deleted.")
            return _to_shelf(viewer, character.status)
    return _render(request, "setup/delete_character.html", viewer, character, refusal)


def _render(
    request: HttpRequest, template: str, viewer: Viewer, character: Character, refusal: Refusal
) -> HttpResponse:
    values = {"hidden": "true"} | request.POST.dict()
    context = {"viewer": viewer, "character": character, "refusal": refusal, "values": values}
    return render(request, template, context, status=refusal.status)


def _to_shelf(viewer: Viewer, status: str) -> HttpResponse:
    query = None if status == Status.ACTIVE else {"status": status}
    return redirect(reverse("cast", args=[viewer.campaign.public_id], query=query))
