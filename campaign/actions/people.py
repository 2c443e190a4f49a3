"""Invitations and members."""

from django.http import Http404, HttpRequest
from msgspec import Struct

from campaign.access import Viewer, first_or_404, viewer_of
from campaign.accounts.throttle import INVITATIONS
from campaign.actions.change import Change
from campaign.actions.errors import Conflict
from campaign.actions.write import Submission, writes
from campaign.inputs.base import Input
from campaign.inputs.campaigns import RoleInput
from campaign.models import Audience, Invite, Kind, Member, Status, User


class Invitation(Struct):
    code: str


@writes(Kind.PEOPLE, under_lock=True)
def invite(change: Change) -> Invitation:
    change.viewer.require_gm("invite people")
    change.read(Input)
    change.announce("made an invitation", Audience.GM)
    return Invitation(change.campaign.invites.create().code)


@writes(Kind.PEOPLE, under_lock=True)
def revoke_invite(change: Change, code: str) -> None:
    change.viewer.require_gm("revoke an invitation")
    if not change.campaign.invites.filter(code=code).delete()[0]:
        raise Http404
    change.announce("revoked an invitation", Audience.GM)


def find_invite(request: HttpRequest, code: str) -> Invite:
    """Wrong codes count against the sender's address."""
    INVITATIONS.check(request)
    if found := Invite.objects.open().select_related("campaign").filter(code=code.strip().lower()).first():
        return found
    INVITATIONS.count(request)
    raise Http404("This invitation has expired or been revoked. Ask the GM for a new one.")


def accept_invite(user: User, invite: Invite) -> Viewer:
    """Somebody who is in the campaign already stays as they are."""
    if not invite.campaign.members.filter(user=user).exists():
        _join(Viewer(user, invite.campaign, is_gm=False), Submission())
    return viewer_of(user, invite.campaign.public_id)


@writes(Kind.PEOPLE, under_lock=True)
def _join(change: Change) -> None:
    change.campaign.members.get_or_create(user=change.viewer.user)
    change.announce("joined the campaign")


@writes(Kind.PEOPLE, under_lock=True)
def set_role(change: Change, member_id: str) -> None:
    change.viewer.require_gm("change roles")
    member = _member(change, member_id)
    member.role = change.read(RoleInput)["role"]
    member.save(update_fields=["role"])
    _keep_a_gm(change)
    role = "a GM" if member.role == Member.Role.GM else "a player"
    change.announce(f"made {member.user} {role}")


@writes(Kind.PEOPLE, under_lock=True)
def remove_member(change: Change, member_id: str) -> None:
    """Their characters stay, free to claim. Anyone may remove themselves."""
    member = _member(change, member_id)
    leaving = member.user == change.viewer.user
    if not leaving:
        change.viewer.require_gm("remove other people")
        # Or they could walk straight back in.
        change.campaign.invites.all().delete()
    member.delete()
    _keep_a_gm(change)
    for character in change.open(change.viewer.characters().filter(owner=member.user)):
        character.owner = None
        change.case(character).tell("was left without a player")
    change.campaign.characters.filter(owner=member.user, status=Status.REMOVED).update(owner=None)
    change.announce("left the campaign" if leaving else f"removed {member.user} from the campaign")


def _member(change: Change, member_id: str) -> Member:
    return first_or_404(change.campaign.members.select_related("user").filter(public_id=member_id))


def _keep_a_gm(change: Change) -> None:
    if not change.campaign.members.filter(role=Member.Role.GM).exists():
        raise Conflict("A campaign needs a GM. Make somebody else one first.")
