"""Encounters, which are the GM's alone."""

from msgspec import Struct
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions import encounters
from campaign.api.base import Endpoint, Page
from campaign.api.fights import FightChange, fight_change
from campaign.api.replies import Change, change_response
from campaign.api.schema import documented
from campaign.inputs.encounters import EncounterInput, NewEncounterInput, PlayEncounterInput
from campaign.readmodel.encounters import VisibleEncounter, read_encounters


class EncounterMember(Struct):
    template: str
    name: str
    count: int
    mook: bool


class Encounter(Struct):
    id: str
    name: str
    members: list[EncounterMember]
    in_play: int
    """How many of the NPCs that it has made are in play."""


class EncounterChange(Change):
    id: str


def show_encounter(seen: VisibleEncounter) -> Encounter:
    members = [EncounterMember(each.public_id, each.name, lot.count, lot.mook) for each, lot in seen.members]
    return Encounter(seen.id, seen.name, members, seen.in_play)


class Encounters(Endpoint):
    @documented("List the encounters", gives=Page[Encounter])
    def get(self, request: Request, campaign_id: str) -> Response:
        return Response(Page([show_encounter(each) for each in read_encounters(self.viewer(campaign_id))]))

    @documented("Prepare an encounter", takes=NewEncounterInput, gives=EncounterChange, status=201)
    def post(self, request: Request, campaign_id: str) -> Response:
        result = encounters.create_encounter(self.viewer(campaign_id), self.submission())
        return change_response(result, EncounterChange, status=status.HTTP_201_CREATED)


class OneEncounter(Endpoint):
    @documented("Read an encounter", gives=Encounter)
    def get(self, request: Request, campaign_id: str, encounter_id: str) -> Response:
        viewer = self.viewer(campaign_id)
        return Response(show_encounter(*read_encounters(viewer, viewer.encounter(encounter_id))))

    @documented("Edit an encounter", takes=EncounterInput, gives=EncounterChange)
    def patch(self, request: Request, campaign_id: str, encounter_id: str) -> Response:
        result = encounters.edit_encounter(self.viewer(campaign_id), self.submission(), encounter_id)
        return change_response(result, EncounterChange)

    @documented("Delete an encounter", gives=Change)
    def delete(self, request: Request, campaign_id: str, encounter_id: str) -> Response:
        return change_response(
            encounters.delete_encounter(self.viewer(campaign_id), self.submission(), encounter_id)
        )


class EncounterPlay(Endpoint):
    @documented("Put an encounter into play", takes=PlayEncounterInput, gives=FightChange)
    def post(self, request: Request, campaign_id: str, encounter_id: str) -> Response:
        return fight_change(
            encounters.play_encounter(self.viewer(campaign_id), self.submission(), encounter_id)
        )
