"""The running log beside the GM's board. Only a wide screen asks for it."""

from datetime import UTC

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.history.selection import Selection
from campaign.history.timeline import read_page
from campaign.views.lookups import campaign_view

ENTRIES_SHOWN = 15


@campaign_view("GET")
def log(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    entries = read_page(Selection(viewer, UTC, 0, viewer.campaign.version), ENTRIES_SHOWN).entries
    return render(request, "table/_log.html", {"entries": entries})
