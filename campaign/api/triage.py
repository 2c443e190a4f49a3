"""Treating everyone, and the party's care."""

from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions.care import set_care
from campaign.actions.triage import treat_everyone
from campaign.api.base import Endpoint
from campaign.api.replies import Change, change_response
from campaign.api.schema import documented
from campaign.inputs.play import CareInput, TriageInput


class TriageChange(Change):
    clock: int
    halted: str | None
    """Why the work ended early. Send the same request to go on."""
    left: list[str]
    """A sentence for each patient who died, or is still in danger or in need of treatment."""


class Triage(Endpoint):
    @documented("Treat everyone, and pass the time that it takes", takes=TriageInput, gives=TriageChange)
    def post(self, request: Request, campaign_id: str) -> Response:
        return change_response(treat_everyone(self.viewer(campaign_id), self.submission()), TriageChange)


class Care(Endpoint):
    @documented("Set the party's care", takes=CareInput, gives=Change)
    def post(self, request: Request, campaign_id: str) -> Response:
        return change_response(set_care(self.viewer(campaign_id), self.submission()))
