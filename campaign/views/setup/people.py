"""Who is at the table, what they play, and the invitation that lets more in."""

from dataclasses import dataclass

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions import people as actions
from campaign.actions.characters import edit_character
from campaign.config.address import public_url
from campaign.models import Invite
from campaign.views.posting import refusals, submission
from campaign.views.replies import report


@dataclass(frozen=True)
class Invitation:
    invite: Invite
    url: str
    qr_code: str | None
    """As a data address. None when no phone could open the link."""


@require_GET
def people(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    party = list(viewer.characters().active().exclude(npc=True, owner=None).order_by("name"))
    members = list(viewer.campaign.members.select_related("user").order_by("role", "user__name_key"))
    context = {
        "viewer": viewer,
        "members": members,
        "seats": [(each, [pc for pc in party if pc.owner_id == each.user_id]) for each in members],
        "party": party,
    }
    if viewer.is_gm:
        invites = list(viewer.invites().order_by("-expires"))
        context |= {"invitation": invites and _invitation(request, invites[0]), "older": invites[1:]}
    return render(request, "setup/people.html", context)


@require_POST
def invite(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        actions.invite(viewer, submission(request))
    report(request, refusal)
    return redirect("people", campaign_id)


@require_POST
def revoke_invite(request: HttpRequest, campaign_id: str, code: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        actions.revoke_invite(viewer, submission(request), code)
    report(request, refusal, "That invitation no longer works.")
    return redirect("people", campaign_id)


@require_POST
def set_role(request: HttpRequest, campaign_id: str, member_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        actions.set_role(viewer, submission(request), member_id)
    report(request, refusal, "The role is changed.")
    return redirect("people", campaign_id)


@require_POST
def remove_member(request: HttpRequest, campaign_id: str, member_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        actions.remove_member(viewer, submission(request), member_id)
    if not viewer.campaign.members.filter(user=viewer.user).exists():
        report(request, refusal, f"You have left {viewer.campaign.name}.")
        return redirect("home")
    report(request, refusal, "They are out of the campaign, and every invitation is revoked.")
    return redirect("people", campaign_id)


@require_POST
def hand_out(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_gm("hand out characters")
    with refusals() as refusal:
        edit_character(viewer, submission(request), character)
    report(request, refusal, f"{character.name} is played by {request.POST.get('owner') or 'nobody'}.")
    return redirect("people", viewer.campaign.public_id)


def _invitation(request: HttpRequest, invite: Invite) -> Invitation:
    base, path = public_url(request), invite.get_absolute_url()
    if base is None:
        return Invitation(invite, request.build_absolute_uri(path), None)
    # Dark on light in either theme, since not every camera reads the reverse.
    code = segno.make_qr(base + path).svg_data_uri(light="#fff", omitsize=True)
    return Invitation(invite, base + path, code)
