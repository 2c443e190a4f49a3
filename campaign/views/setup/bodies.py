"""The editor for a body's hit locations."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions.characters import edit_character
from campaign.inputs.base import flag
from campaign.inputs.characters import BodyInput, LocationInput
from campaign.views.refusals import Refusal, form_page, render_form
from campaign.views.setup.body_form import BodyForm


def edit_body(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_edit(character)
    form = BodyForm(request, viewer, character)

    def save() -> HttpResponse:
        if form.changed:
            edit_character(viewer, form.changes(), character)
        messages.success(request, "The hit locations are saved.")
        return redirect("edit-body", character_id)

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
