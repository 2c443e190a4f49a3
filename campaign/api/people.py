from datetime import datetime

from django.http import Http404
from msgspec import Struct
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import models
from campaign.actions import people
from campaign.api.base import Endpoint, Page, paged
from campaign.api.replies import Campaign, Change, change_response, show_campaign
from campaign.api.schema import AFTER, documented
from campaign.config.address import public_link
from campaign.inputs.campaigns import RoleInput


class Invite(Struct):
    code: str
    url: str
    expires: datetime


class Member(Struct):
    id: str
    name: str
    role: str


def show_invite(request: Request, invite: models.Invite) -> Invite:
    return Invite(invite.code, public_link(request, invite.get_absolute_url()), invite.expires)


class Invites(Endpoint):
    @documented("List the open invitations", gives=Page[Invite], parameters=[AFTER])
    def get(self, request: Request, campaign_id: str) -> Response:
        invites = self.viewer(campaign_id).invites()
        return Response(
            paged(request, invites, lambda rows: [show_invite(request, each) for each in rows], cursor="code")
        )

    @documented("Invite players", gives=Invite, status=201)
    def post(self, request: Request, campaign_id: str) -> Response:
        result = people.invite(self.viewer(campaign_id), self.submission())
        if invite := result.viewer.invites().filter(code=result.reply.code).first():
            return Response(show_invite(request, invite), status.HTTP_201_CREATED)
        raise Http404("That invitation has since expired or been revoked.")


class OneInvite(Endpoint):
    @documented("Revoke an invitation")
    def delete(self, request: Request, campaign_id: str, code: str) -> Response:
        people.revoke_invite(self.viewer(campaign_id), self.submission(), code)
        return Response(status=status.HTTP_204_NO_CONTENT)


class Acceptance(Endpoint):
    @documented("Join a campaign as a player", gives=Campaign)
    def post(self, request: Request, code: str) -> Response:
        return Response(show_campaign(people.accept_invite(self.user, people.find_invite(request, code))))


class Members(Endpoint):
    @documented("List the people in a campaign", gives=Page[Member], parameters=[AFTER])
    def get(self, request: Request, campaign_id: str) -> Response:
        members = self.viewer(campaign_id).campaign.members.select_related("user")
        return Response(
            paged(
                request,
                members,
                lambda rows: [Member(each.public_id, each.user.username, each.role) for each in rows],
            )
        )


class OneMember(Endpoint):
    @documented("Make somebody a GM or a player", takes=RoleInput, gives=Change)
    def patch(self, request: Request, campaign_id: str, member_id: str) -> Response:
        return change_response(people.set_role(self.viewer(campaign_id), self.submission(), member_id))

    @documented("Remove somebody, or leave")
    def delete(self, request: Request, campaign_id: str, member_id: str) -> Response:
        people.remove_member(self.viewer(campaign_id), self.submission(), member_id)
        return Response(status=status.HTTP_204_NO_CONTENT)
