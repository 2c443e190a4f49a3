"""The editor for a body's hit locations."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions.characters import edit_character
from campaign.views.posting import Refusal, refusals
from campaign.views.setup.body_form import KINDS, BodyForm


def edit_body(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_edit(character)
    form, refusal = BodyForm(request, viewer, character), Refusal()
    if request.method == "POST":
        with refusals() as refusal:
            if form.changed:
                edit_character(viewer, form.changes(), character)
            messages.success(request, "The hit locations are saved.")
            return redirect("edit-body", character_id)
        form.explain(refusal)
    context = {
        "viewer": viewer,
        "character": character,
        "refusal": refusal,
        "form": form,
        "values": form.edit.values,
        "parents": form.parents,
        "kinds": KINDS,
    }
    return render(request, "setup/body.html", context, status=refusal.status)
