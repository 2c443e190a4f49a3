from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import access
from campaign.actions.campaigns import change_settings, create_campaign, delete_campaign
from campaign.actions.sample import create_sample
from campaign.api.base import Endpoint, Page
from campaign.api.replies import Campaign, show_campaign
from campaign.api.schema import documented
from campaign.inputs.campaigns import ConfirmInput, NewCampaignInput, SettingsInput


class Campaigns(Endpoint):
    @documented("List your campaigns", gives=Page[Campaign])
    def get(self, request: Request) -> Response:
        return Response(Page([show_campaign(viewer) for viewer in access.campaigns_of(self.user)]))

    @documented("Create a campaign", takes=NewCampaignInput, gives=Campaign, status=201)
    def post(self, request: Request) -> Response:
        return Response(show_campaign(create_campaign(self.user, self.submission())), status.HTTP_201_CREATED)


class SampleCampaign(Endpoint):
    @documented("Create a sample campaign", gives=Campaign, status=201)
    def post(self, request: Request) -> Response:
        return Response(show_campaign(create_sample(self.user, self.submission())), status.HTTP_201_CREATED)


class OneCampaign(Endpoint):
    @documented("Read a campaign", gives=Campaign)
    def get(self, request: Request, campaign_id: str) -> Response:
        return Response(show_campaign(self.viewer(campaign_id)))

    @documented("Change a campaign's settings, or archive it", takes=SettingsInput, gives=Campaign)
    def patch(self, request: Request, campaign_id: str) -> Response:
        return Response(show_campaign(change_settings(self.viewer(campaign_id), self.submission()).viewer))


class CampaignDeletion(Endpoint):
    @documented("Delete a campaign for good", takes=ConfirmInput)
    def post(self, request: Request, campaign_id: str) -> Response:
        delete_campaign(self.viewer(campaign_id), self.submission())
        return Response(status=status.HTTP_204_NO_CONTENT)
