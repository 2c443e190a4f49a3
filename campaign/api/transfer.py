from typing import Any

from django.http import HttpResponseBase
from rest_framework import status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions.imports import Files, import_campaign, import_characters, update_character
from campaign.actions.write import Submission
from campaign.api.base import Endpoint
from campaign.api.replies import Campaign, Change, change_response, show_campaign
from campaign.api.schema import documented
from campaign.inputs.hits import wants_preview
from campaign.inputs.imports import CampaignFileInput, ImportInput, UpdateInput
from campaign.transfer import exporting
from campaign.transfer.comparing import Difference
from campaign.transfer.conversion import Report
from campaign.transfer.offers import Offer
from campaign.transfer.portraits import MEDIA_TYPE, portrait_of


class Imported(Change):
    sheets: list[Report]
    notes: list[str]
    """What was assumed or skipped."""


class Offered(Imported):
    offers: list[Offer]


class Updated(Imported):
    differences: list[Difference]


class TakesFiles(Endpoint):
    parser_classes = [MultiPartParser]

    def upload(self) -> tuple[Submission, Files]:
        fields: dict[str, Any] = self.request.POST.dict()
        if "characters" in fields:
            fields["characters"] = self.request.POST.getlist("characters")
        key = self.request.headers.get("Idempotency-Key", "")
        sent = Submission(fields, key, form=True, preview=wants_preview(fields))
        return sent, self.request.FILES.getlist("file")


class Imports(TakesFiles):
    @documented("Import characters from files", takes=ImportInput, gives=Offered)
    def post(self, request: Request, campaign_id: str) -> Response:
        return change_response(import_characters(self.viewer(campaign_id), *self.upload()), Offered)


class Updates(TakesFiles):
    @documented("Update a character from a newer file", takes=UpdateInput, gives=Updated)
    def post(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        sent, files = self.upload()
        return change_response(update_character(viewer, sent, character, files), Updated)


class CampaignImport(TakesFiles):
    @documented("Import a campaign", takes=CampaignFileInput, gives=Campaign, status=201)
    def post(self, request: Request) -> Response:
        return Response(show_campaign(import_campaign(self.user, *self.upload())), status.HTTP_201_CREATED)


class Export(Endpoint):
    @documented("Export a campaign", file=exporting.MEDIA_TYPE)
    def get(self, request: Request, campaign_id: str) -> HttpResponseBase:
        return exporting.download(self.viewer(campaign_id))


class Portrait(Endpoint):
    @documented("Read a character's portrait", file=MEDIA_TYPE)
    def get(self, request: Request, character_id: str) -> HttpResponseBase:
        _, character = self.character(character_id)
        return portrait_of(character, request.query_params.get("v"))
