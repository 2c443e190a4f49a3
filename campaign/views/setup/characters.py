"""Making and editing a character."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from rest_framework import status

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions import characters as actions
from campaign.models import Status
from campaign.views.posting import Refusal, refusals, submission
from campaign.views.replies import report, report_added
from campaign.views.setup.character_form import CharacterForm


def new_character(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, refusal = access.viewer_of(signed_in_user(request), campaign_id), Refusal()
    form = CharacterForm.blank(viewer, request.POST or None, npc=viewer.is_gm and "npc" in request.GET)
    if _saving(request):
        with refusals() as refusal:
            result = actions.create_character(viewer, submission(request, **form.gathered()))
            report_added(request, result)
            if viewer.is_gm:
                return redirect("cast", campaign_id)
            return redirect("sheet", next(iter(result.cases)).public_id)
    return _render(request, form, refusal)


def edit_character(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_edit(character)
    form, refusal = CharacterForm.of(viewer, character, request.POST or None), Refusal()
    if _saving(request):
        with refusals() as refusal:
            actions.edit_character(viewer, submission(request, **form.gathered()), character)
            report(request, refusal, "Saved.")
            template = character.status == Status.TEMPLATE
            return redirect("copy-character" if template else "sheet", character_id)
        if refusal.status == status.HTTP_409_CONFLICT:
            refusal.fields = form.catch_up()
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
