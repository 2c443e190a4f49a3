from msgspec import Struct
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import models
from campaign.access import first_or_404
from campaign.actions import displays
from campaign.api.base import Endpoint, Page, paged
from campaign.api.schema import AFTER, documented
from campaign.config.address import public_link


class Display(Struct):
    """A shared screen."""

    id: str
    url: str
    """It needs no sign-in."""


def show_display(request: Request, display: models.Display) -> Display:
    return Display(display.public_id, public_link(request, display.get_absolute_url()))


class Displays(Endpoint):
    @documented("List the shared screens", gives=Page[Display], parameters=[AFTER])
    def get(self, request: Request, campaign_id: str) -> Response:
        rows = self.viewer(campaign_id).displays()
        return Response(paged(request, rows, lambda found: [show_display(request, each) for each in found]))

    @documented("Make a link for a shared screen", gives=Display, status=201)
    def post(self, request: Request, campaign_id: str) -> Response:
        result = displays.add_display(self.viewer(campaign_id), self.submission())
        display = first_or_404(result.viewer.displays().filter(public_id=result.reply.id))
        return Response(show_display(request, display), status.HTTP_201_CREATED)


class OneDisplay(Endpoint):
    @documented("Revoke a shared screen")
    def delete(self, request: Request, campaign_id: str, display_id: str) -> Response:
        displays.revoke_display(self.viewer(campaign_id), self.submission(), display_id)
        return Response(status=status.HTTP_204_NO_CONTENT)
