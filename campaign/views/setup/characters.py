"""Making and editing a character."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions import characters as actions
from campaign.inputs.base import invalid
from campaign.models import Status
from campaign.views.posting import Refusal, refusals
from campaign.views.replies import report_added
from campaign.views.setup.character_form import CharacterForm
from injuries.rules.typed import plain

TO_BODY = "_to_body"
"""The button that saves, and goes on to the hit locations."""


def new_character(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, refusal = access.viewer_of(signed_in_user(request), campaign_id), Refusal()
    form = CharacterForm.blank(request, viewer, npc=viewer.is_gm and "npc" in request.GET)
    if _saving(request):
        with refusals() as refusal:
            if TO_BODY in request.POST and plain(form.values.get("count", "")) not in ("", "1"):
                raise invalid("Make one, edit its hit locations, and then copy it.", "count")
            result = actions.create_character(viewer, form.everything())
            report_added(request, result)
            character_id = next(iter(result.cases)).public_id
            if TO_BODY in request.POST:
                return redirect("edit-body", character_id)
            return redirect("cast", campaign_id) if viewer.is_gm else redirect("sheet", character_id)
    return _render(request, form, refusal)


def edit_character(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_edit(character)
    form, refusal = CharacterForm.of(request, viewer, character), Refusal()
    if _saving(request):
        with refusals() as refusal:
            if form.edit.typed:
                actions.edit_character(viewer, form.changes(), character)
                messages.success(request, "Saved.")
            if TO_BODY in request.POST:
                return redirect("edit-body", character_id)
            template = character.status == Status.TEMPLATE
            return redirect("copy-character" if template else "sheet", character_id)
        form.explain(refusal)
    return _render(request, form, refusal)


def _saving(request: HttpRequest) -> bool:
    """A form is also sent just to be drawn again, with fresh readings and another body's locations."""
    return request.method == "POST" and "_redraw" not in request.POST


def _render(request: HttpRequest, form: CharacterForm, refusal: Refusal) -> HttpResponse:
    context = {
        "viewer": form.viewer,
        "character": form.character,
        "form": form,
        "values": form.values,
        "refusal": refusal,
    }
    return render(request, "setup/character.html", context, status=refusal.status)
