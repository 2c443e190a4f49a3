"""Who is at the table, what they play, and the invitation that lets more in."""

from dataclasses import dataclass

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions import characters
from campaign.actions import people as actions
from campaign.config.address import chosen_url, public_urls
from campaign.models import Character, Invite
from campaign.views.editing import Boxes, Edit
from campaign.views.posting import Refusal, refusals, submission
from campaign.views.removals import removes
from campaign.views.replies import go_on


@dataclass(frozen=True)
class Invitation:
    invite: Invite
    url: str
    qr_code: str | None
    """As a data address. None when no phone could open the link."""
    other_addresses: list[str]


@require_GET
def people(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    return _render(request, viewer, Edit.of(request, _players(viewer)), Refusal())


@require_POST
def invite(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        actions.invite(viewer, submission(request))
    return go_on(request, refusal, reverse("people", args=[campaign_id]))


@require_POST
def revoke_invite(request: HttpRequest, campaign_id: str, code: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        actions.revoke_invite(viewer, submission(request), code)
    return go_on(request, refusal, reverse("people", args=[campaign_id]), "That invitation no longer works.")


@require_POST
def set_role(request: HttpRequest, campaign_id: str, member_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        actions.set_role(viewer, submission(request), member_id)
    return go_on(request, refusal, reverse("people", args=[campaign_id]), "The role is changed.")


@require_POST
@removes
def remove_member(request: HttpRequest, campaign_id: str, member_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        actions.remove_member(viewer, submission(request), member_id)
    if not viewer.campaign.members.filter(user=viewer.user).exists():
        return go_on(request, refusal, reverse("home"), f"You have left {viewer.campaign.name}.")
    return go_on(
        request,
        refusal,
        reverse("people", args=[campaign_id]),
        "They are out of the campaign, and every invitation is revoked.",
    )


@require_POST
def hand_out(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Its boxes go by the characters' ids."""
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    viewer.require_gm("hand out characters")
    edit = Edit.of(request, _players(viewer))
    with refusals() as refusal:
        if edit.typed:
            characters.hand_out(
                viewer, edit.submission(request, _players, lambda: {"characters": edit.typed})
            )
        return go_on(request, refusal, reverse("people", args=[campaign_id]), "Saved who plays whom.")
    edit.explain(refusal, {name: {"": "nobody"} for name in edit.clashes})
    return _render(request, viewer, edit, refusal)


def _party(viewer: Viewer) -> list[Character]:
    return list(viewer.characters().active().exclude(npc=True, owner=None).with_owners().order_by("name"))


def _players(viewer: Viewer) -> Boxes:
    return {each.public_id: each.owner_name for each in _party(viewer)}


def _render(request: HttpRequest, viewer: Viewer, edit: Edit, refusal: Refusal) -> HttpResponse:
    party = _party(viewer)
    members = list(viewer.campaign.members.select_related("user").order_by("role", "user__name_key"))
    context = {
        "viewer": viewer,
        "live_url": reverse("people", args=[viewer.campaign.public_id]),
        "seats": [(each, [pc for pc in party if pc.owner_id == each.user_id]) for each in members],
        "party": party,
        "players": {"": "Nobody"} | {each.user.username: each.user.username for each in members},
        "edit": edit,
        "values": edit.values,
        "refusal": refusal,
    }
    if viewer.is_gm:
        invites = list(viewer.invites().order_by("-expires"))
        context |= {"invitation": invites and _invitation(request, invites[0]), "older": invites[1:]}
    return render(request, "setup/people.html", context, status=refusal.status)


def _invitation(request: HttpRequest, invite: Invite) -> Invitation:
    base, path = chosen_url(request), invite.get_absolute_url()
    if base is None:
        return Invitation(invite, request.build_absolute_uri(path), None, [])
    # Dark on light in either theme, since not every camera reads the reverse.
    code = segno.make_qr(base + path).svg_data_uri(light="#fff", omitsize=True)
    return Invitation(invite, base + path, code, [url for url in public_urls(request) if url != base])
