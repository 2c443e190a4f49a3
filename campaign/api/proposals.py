from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import access
from campaign.actions import proposals
from campaign.actions.proposals import Proposed
from campaign.api.base import Endpoint, Page, paged
from campaign.api.play import ANY_HIT, HitChange, hit_response
from campaign.api.schema import AFTER, documented, one_of
from campaign.inputs.hits import wants_preview
from campaign.inputs.proposals import proposal_input
from campaign.readmodel.proposals import VisibleProposal, read_proposals
from injuries.rules import registry


class Proposals(Endpoint):
    @documented("List proposed hits", gives=Page[VisibleProposal], parameters=[AFTER])
    def get(self, request: Request, campaign_id: str) -> Response:
        """Those that wait, and the last few that were settled. A player gets only their own."""
        viewer = self.viewer(campaign_id)
        return Response(paged(request, viewer.proposals(), lambda found: read_proposals(viewer, found)))


class NewProposal(Endpoint):
    @documented(
        "Propose a hit on a revealed NPC",
        takes=one_of("AnyProposalInput", (proposal_input(each.hit_options) for each in registry.rulesets())),
        gives=Proposed,
        status=201,
    )
    def post(self, request: Request, character_id: str) -> Response:
        viewer, target = self.character(character_id)
        return Response(proposals.propose(viewer, self.submission(), target).reply, status.HTTP_201_CREATED)


class Acceptance(Endpoint):
    @documented("Accept a proposed hit", takes=ANY_HIT, gives=HitChange)
    def post(self, request: Request, proposal_id: str) -> Response:
        """Any fields replace the proposal's own."""
        viewer, proposal = access.proposal_of(self.user, proposal_id)
        sent = self.submission(preview=wants_preview(request.data))
        return hit_response(proposals.accept(viewer, sent, proposal))


class Refusal(Endpoint):
    @documented("Decline a proposed hit")
    def post(self, request: Request, proposal_id: str) -> Response:
        viewer, proposal = access.proposal_of(self.user, proposal_id)
        proposals.decline(viewer, self.submission(), proposal)
        return Response(status=status.HTTP_204_NO_CONTENT)


class Withdrawal(Endpoint):
    @documented("Withdraw a proposed hit")
    def post(self, request: Request, proposal_id: str) -> Response:
        viewer, proposal = access.proposal_of(self.user, proposal_id)
        proposals.withdraw(viewer, self.submission(), proposal)
        return Response(status=status.HTTP_204_NO_CONTENT)
