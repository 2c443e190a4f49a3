"""Everyone in a campaign: quick NPCs, copies, templates, hiding, archiving and deleting."""

from collections import Counter
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaign.access import Viewer
from campaign.actions.characters import copy_character, create_character, delete_character, edit_character
from campaign.inputs.campaigns import ConfirmInput
from campaign.inputs.characters import CopyInput, NewCharacterInput
from campaign.models import Character, Status
from campaign.views.lookups import campaign_view, character_view
from campaign.views.middleware import removes
from campaign.views.refusals import Refusal, form_page, render_form
from campaign.views.replies import reply, report_added
from campaign.views.submissions import submission
from injuries.rules.fields import fields_of

TABS = {Status.ACTIVE.value: "In play", Status.TEMPLATE.value: "Templates", Status.ARCHIVED.value: "Archived"}


@campaign_view()
def character_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Its form adds NPCs from a name and HP."""

    def save() -> HttpResponse:
        viewer.require_gm("add NPCs")
        report_added(request, create_character(viewer, submission(request)))
        return redirect("cast", viewer.campaign.public_id)

    def show(refusal: Refusal) -> HttpResponse:
        context = _listed(viewer, request.GET.get("status", "")) | {
            "inputs": NewCharacterInput().fields,
            "viewer": viewer,
            "values": {"count": "1", "hidden": "true"} | request.POST.dict(),
            "quick_stats": [field for field in fields_of(viewer.campaign.engine.stats) if field.key == "hp"],
        }
        return render_form(request, "setup/character_list.html", context, refusal)

    return form_page(request, save, show)


@character_view()
def copy(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    viewer.require_gm("copy characters")

    def save() -> HttpResponse:
        result = copy_character(viewer, submission(request), character)
        report_added(request, result)
        return _to_list(viewer, next(iter(result.cases)).status)

    context = {"viewer": viewer, "character": character, "inputs": CopyInput().fields}
    return form_page(request, save, partial(render_form, request, "setup/copy_character.html", context))


@character_view("POST")
def reveal(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    viewer.require_gm("hide or reveal characters")
    edit_character(viewer, submission(request), character)
    return reply(request, viewer)


@character_view("POST")
def archive(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    """Archive a character or bring them back, as the posted `status` says."""
    viewer.require_gm("archive characters")
    edit_character(viewer, submission(request), character)
    now = "back in play" if request.POST.get("status") == Status.ACTIVE else "archived"
    messages.success(request, f"{character.name} is {now}.")
    return redirect("cast", viewer.campaign.public_id)


@removes
@character_view()
def delete(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    viewer.require_gm("delete a character")

    def save() -> HttpResponse:
        delete_character(viewer, submission(request), character)
        messages.success(request, f"{character.name} is deleted.")
        return _to_list(viewer, character.status)

    context = {"viewer": viewer, "character": character, "inputs": ConfirmInput().fields}
    return form_page(request, save, partial(render_form, request, "setup/delete_character.html", context))


def _listed(viewer: Viewer, wanted: str) -> dict[str, Any]:
    """The characters with the wanted status, and a tab for each status."""
    tabs = {status: label for status, label in TABS.items() if viewer.is_gm or status != Status.TEMPLATE}
    status = wanted if wanted in tabs else Status.ACTIVE.value
    counts = Counter(viewer.characters().values_list("status", flat=True))
    characters = (
        viewer.characters()
        .filter(status=status)
        .select_related("owner")
        .only("public_id", "name", "npc", "hidden", "status", "owner__username")
        .order_by("npc", "number")
    )
    return {
        "status": status,
        "tabs": [(key, label, counts[key]) for key, label in tabs.items()],
        "rows": [(each, _caption(each), not viewer.is_gm and viewer.may_claim(each)) for each in characters],
    }


def _caption(character: Character) -> str:
    if character.owner:
        return f"Played by {character.owner_name}"
    kind = "NPC" if character.npc else "Player character"
    if not character.is_active:
        return kind
    if character.hidden:
        return f"{kind}, hidden"
    return kind if character.npc else "No player yet"


def _to_list(viewer: Viewer, status: str) -> HttpResponse:
    query = None if status == Status.ACTIVE else {"status": status}
    return redirect(reverse("cast", args=[viewer.campaign.public_id], query=query))
