"""Who is at the table, what they play, and the invitation that lets more in."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaign.access import Viewer
from campaign.actions import characters
from campaign.actions import people as actions
from campaign.inputs.characters import HandOutInput
from campaign.models import Character
from campaign.views.editing import Edit, FormValues
from campaign.views.links import shared_link
from campaign.views.lookups import campaign_view
from campaign.views.middleware import removes
from campaign.views.refusals import Refusal, form_page, render_form
from campaign.views.submissions import submission


@campaign_view("GET")
def people(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _render(request, viewer, Edit.of(request, _players(viewer)), Refusal())


@campaign_view("POST")
def invite(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    actions.invite(viewer, submission(request))
    return redirect("people", viewer.campaign.public_id)


@campaign_view("POST")
def revoke_invite(request: HttpRequest, viewer: Viewer, code: str) -> HttpResponse:
    actions.revoke_invite(viewer, submission(request), code)
    messages.success(request, "That invitation no longer works.")
    return redirect("people", viewer.campaign.public_id)


@campaign_view("POST")
def set_role(request: HttpRequest, viewer: Viewer, member_id: str) -> HttpResponse:
    actions.set_role(viewer, submission(request), member_id)
    messages.success(request, "The role is changed.")
    return redirect("people", viewer.campaign.public_id)


@removes
@campaign_view("POST")
def remove_member(request: HttpRequest, viewer: Viewer, member_id: str) -> HttpResponse:
    actions.remove_member(viewer, submission(request), member_id)
    if not viewer.campaign.members.filter(user=viewer.user).exists():
        messages.success(request, f"You have left {viewer.campaign.name}.")
        return redirect("home")
    messages.success(request, "They are out of the campaign, and every invitation is revoked.")
    return redirect("people", viewer.campaign.public_id)


@campaign_view("POST")
def hand_out(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The form has a field for each character, named by its id."""
    viewer.require_gm("hand out characters")
    edit = Edit.of(request, _players(viewer))

    def save() -> HttpResponse:
        if edit.typed:
            sent = edit.submission(request, _players, lambda: {"characters": edit.typed})
            characters.hand_out(viewer, sent)
        messages.success(request, "Saved who plays whom.")
        return redirect("people", viewer.campaign.public_id)

    return form_page(request, save, partial(_render, request, viewer, edit))


def _party(viewer: Viewer) -> list[Character]:
    return list(viewer.characters().active().exclude(npc=True, owner=None).with_owners().order_by("name"))


def _players(viewer: Viewer) -> FormValues:
    return {each.public_id: each.owner_name for each in _party(viewer)}


def _render(request: HttpRequest, viewer: Viewer, edit: Edit, refusal: Refusal) -> HttpResponse:
    edit.explain(refusal, {name: {"": "nobody"} for name in edit.clashes})
    party = _party(viewer)
    members = list(viewer.campaign.members.select_related("user").order_by("role", "user__name_key"))
    context = {
        "viewer": viewer,
        "live_url": reverse("people", args=[viewer.campaign.public_id]),
        "members": [(each, [pc for pc in party if pc.owner_id == each.user_id]) for each in members],
        "party": party,
        "inputs": HandOutInput().fields,
        "players": {"": "Nobody"} | {each.user.username: each.user.username for each in members},
        "edit": edit,
        "values": edit.values,
    }
    if viewer.is_gm:
        invites = list(viewer.invites().order_by("-expires"))
        link = invites and shared_link(request, invites[0].get_absolute_url())
        context |= {"invitation": invites and invites[0], "link": link, "older": invites[1:]}
    return render_form(request, "setup/people.html", context, refusal)
