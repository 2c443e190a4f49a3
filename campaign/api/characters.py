from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions import characters
from campaign.actions.write import Result
from campaign.api.base import Endpoint, Page, paged
from campaign.api.character_replies import CharacterReply, show_characters
from campaign.api.replies import Change, change_response
from campaign.api.schema import AFTER, documented
from campaign.inputs.campaigns import ConfirmInput
from campaign.inputs.characters import CharacterFilter, CopyInput, EditCharacterInput, NewCharacterInput
from campaign.readmodel.characters import VisibleSheet
from campaign.roster import open_case, open_cases
from injuries.rules.summary import Chart

STATUS = OpenApiParameter("status", str, enum=["active", "archived", "template"], default="active")


def first_character(result: Result[Any], code: int = status.HTTP_200_OK) -> Response:
    shown = show_characters(result.viewer, result.cases)
    return Response(shown[0], code) if shown else Response(status=status.HTTP_204_NO_CONTENT)


class Characters(Endpoint):
    @documented("List characters", gives=Page[CharacterReply], parameters=[STATUS, AFTER])
    def get(self, request: Request, campaign_id: str) -> Response:
        viewer = self.viewer(campaign_id)
        wanted = CharacterFilter(data=request.query_params)
        wanted.is_valid(raise_exception=True)
        rows = viewer.characters().filter(**wanted.validated_data).with_owners()
        return Response(
            paged(request, rows, lambda page: show_characters(viewer, open_cases(viewer.campaign, page)))
        )

    @documented("Create a character", takes=NewCharacterInput, gives=CharacterReply, status=201)
    def post(self, request: Request, campaign_id: str) -> Response:
        """With a `count`, the reply is the first of them."""
        result = characters.create_character(self.viewer(campaign_id), self.submission())
        return first_character(result, status.HTTP_201_CREATED)


class OneCharacter(Endpoint):
    @documented("Read a character", gives=CharacterReply)
    def get(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        return Response(show_characters(viewer, open_cases(viewer.campaign, [character]))[0])

    @documented("Edit, hide, reveal or archive a character", takes=EditCharacterInput, gives=CharacterReply)
    def patch(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        return first_character(characters.edit_character(viewer, self.submission(), character))


class WoundChart(Endpoint):
    @documented("Read the table that the ruleset adds to a sheet", gives=Chart)
    def get(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        case = open_case(viewer.campaign, character)
        return Response(VisibleSheet(viewer, character, case).chart or Chart("", [], []))


class Copies(Endpoint):
    @documented("Copy a character, or keep it as a template", takes=CopyInput, gives=Change)
    def post(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        return change_response(characters.copy_character(viewer, self.submission(), character))


class Claim(Endpoint):
    @documented("Claim a free player character", gives=Change)
    def post(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        return change_response(characters.claim_character(viewer, self.submission(), character))


class CharacterDeletion(Endpoint):
    @documented("Delete a character for good", takes=ConfirmInput)
    def post(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        characters.delete_character(viewer, self.submission(), character)
        return Response(status=status.HTTP_204_NO_CONTENT)
