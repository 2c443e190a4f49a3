"""Putting on or taking off one piece of armor, without the whole character form."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions.characters import edit_character
from campaign.roster import open_cases
from campaign.views.posting import refusals, submission
from campaign.views.replies import reply
from campaign.views.table.sheets import armor_lines
from injuries.rules.body import ALL, GROUPS
from injuries.rules.words import label_of


@require_http_methods(["GET", "POST"])
def armor(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_edit(character)
    case = open_cases(viewer.campaign, [character])[character]
    if request.method == "POST":
        where, dr = request.POST.get("_where", ALL), request.POST.get("_dr", "").strip()
        # What is worn on the parts of a group would otherwise hide the change.
        parts = [each.key for each in case.body.locations if each.kind in GROUPS.get(where, ())]
        with refusals() as refusal:
            worn = dict.fromkeys(parts) | {where: dr or "0"}
            edit_character(viewer, submission(request, armor=worn), character)
        refusal.fields = {"_dr": " ".join(refusal.fields.values())} if refusal.fields else {}
        return reply(request, viewer, refusal, then=reverse("sheet", args=[character_id]))
    kinds = {each.kind for each in case.body.locations}
    places = {
        ALL: "All over",
        **{name: label_of(name) for name, members in GROUPS.items() if members & kinds},
        **{each.key: each.label for each in case.body.locations},
    }
    context = {
        "viewer": viewer,
        "character": character,
        "places": places.items(),
        "usual": case.body.center.key,
        "worn": armor_lines(case),
    }
    return render(request, "table/armor.html", context)
