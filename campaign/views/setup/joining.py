"""From an invitation to a character of one's own."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.access import Viewer
from campaign.accounts.sessions import sign_in, signed_in_user
from campaign.accounts.throttle import INVITATIONS
from campaign.actions.characters import claim_character
from campaign.actions.people import accept_invite, find_invite
from campaign.models import Character, Invite, User
from campaign.views.accounts.forms import SignUpForm
from campaign.views.accounts.repeats import sign_up
from campaign.views.lookups import campaign_view, character_view
from campaign.views.submissions import submission


@login_not_required
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Only sending the form joins, since chat programs open links to preview them."""
    try:
        invite = find_invite(request, code)
    except Http404 as gone:
        return render(request, "setup/invitation_gone.html", {"message": gone}, status=404)
    if not request.user.is_authenticated:
        return _sign_up(request, invite)
    user = signed_in_user(request)
    if request.method == "POST" or invite.campaign.members.filter(user=user).exists():
        return _enter(user, invite)
    return render(request, "setup/join.html", {"invite": invite})


@campaign_view("GET")
def welcome(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    free = [each for each in viewer.characters().filter(npc=False).order_by("name") if viewer.may_claim(each)]
    return render(request, "setup/welcome.html", {"viewer": viewer, "free": free})


@character_view("POST")
def claim(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    claim_character(viewer, submission(request), character)
    messages.success(request, f"{character.name} is yours.")
    return redirect("sheet", character.public_id)


def _sign_up(request: HttpRequest, invite: Invite) -> HttpResponse:
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if not (user := sign_up(request, form)):
        return render(request, "setup/join.html", {"invite": invite, "form": form})
    INVITATIONS.count(request)
    sign_in(request, user)
    return _enter(user, invite)


def _enter(user: User, invite: Invite) -> HttpResponse:
    viewer = accept_invite(user, invite)
    has_character = viewer.characters().active().filter(owner=user).exists()
    return redirect("board" if viewer.is_gm or has_character else "welcome", viewer.campaign.public_id)
