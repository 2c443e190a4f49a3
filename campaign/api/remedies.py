"""Spells, potions and kits."""

from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions import remedies
from campaign.api.base import Endpoint
from campaign.api.replies import Change, change_response
from campaign.api.schema import documented
from campaign.inputs.remedies import SaveRemedyInput, UseRemedyInput


class Remedies(Endpoint):
    @documented("Add, change, restock or remove a remedy", takes=SaveRemedyInput, gives=Change)
    def post(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        return change_response(remedies.save_remedy(viewer, self.submission(), character))


class RemedyUse(Endpoint):
    @documented("Use one of this character's remedies", takes=UseRemedyInput, gives=Change)
    def post(self, request: Request, character_id: str) -> Response:
        viewer, healer = self.character(character_id)
        return change_response(remedies.use_remedy(viewer, self.submission(), healer))
