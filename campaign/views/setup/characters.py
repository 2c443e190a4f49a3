"""Making and editing a character, and its hit locations."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import Viewer
from campaign.actions import characters as actions
from campaign.inputs.base import flag, invalid
from campaign.inputs.characters import AttackInput, BodyInput, LocationInput, NewCharacterInput
from campaign.models import Character, Status
from campaign.roster import open_case
from campaign.views.lookups import campaign_view, character_view
from campaign.views.refusals import Refusal, form_page, render_form
from campaign.views.replies import report_added
from campaign.views.setup.body_form import BodyForm
from campaign.views.setup.character_form import CharacterForm
from injuries.rules.typed import plain

TO_BODY = "_to_body"
"""The button that saves, and goes on to the hit locations."""


@campaign_view()
def new_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = CharacterForm.blank(request, viewer, npc=viewer.is_gm and "npc" in request.GET)

    def save() -> HttpResponse:
        if TO_BODY in request.POST and plain(form.values.get("count", "")) not in ("", "1"):
            raise invalid("Make one, edit its hit locations, and then copy it.", "count")
        result = actions.create_character(viewer, form.everything())
        report_added(request, result)
        character_id = next(iter(result.cases)).public_id
        if TO_BODY in request.POST:
            return redirect("edit-body", character_id)
        return (
            redirect("cast", viewer.campaign.public_id) if viewer.is_gm else redirect("sheet", character_id)
        )

    return _character_page(request, form, save)


@character_view()
def edit_character(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    viewer.require_edit(character)
    form = CharacterForm(request, viewer, character, open_case(viewer.campaign, character))

    def save() -> HttpResponse:
        if form.edit.typed:
            actions.edit_character(viewer, form.changes(), character)
            messages.success(request, "Saved.")
        if TO_BODY in request.POST:
            return redirect("edit-body", character.public_id)
        return redirect(
            "copy-character" if character.status == Status.TEMPLATE else "sheet", character.public_id
        )

    return _character_page(request, form, save)


@character_view()
def edit_body(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    viewer.require_edit(character)
    form = BodyForm(request, viewer, character)

    def save() -> HttpResponse:
        if form.changed:
            actions.edit_character(viewer, form.changes(), character)
        messages.success(request, "The hit locations are saved.")
        return redirect("edit-body", character.public_id)

    def show(refusal: Refusal) -> HttpResponse:
        form.explain(refusal)
        context = {
            "viewer": viewer,
            "character": character,
            "form": form,
            "values": form.edit.values,
            "inputs": BodyInput().fields,
            "location": {**LocationInput().fields, "remove": flag("Remove")},
        }
        return render_form(request, "setup/body.html", context, refusal)

    return form_page(request, save, show)


def _character_page(
    request: HttpRequest, form: CharacterForm, save: Callable[[], HttpResponse]
) -> HttpResponse:
    def show(refusal: Refusal) -> HttpResponse:
        if form.edit.clashes:
            form.explain(refusal)
        context = {
            "viewer": form.viewer,
            "character": form.character,
            "form": form,
            "values": form.values,
            "inputs": NewCharacterInput().fields,
            "attack": AttackInput().fields,
        }
        return render_form(request, "setup/character.html", context, refusal)

    # As the user types, the script posts the form for fresh notes and another body's locations.
    return show(Refusal()) if "_redraw" in request.POST else form_page(request, save, show)
