"""The running log beside the GM's board: the end of the story. Only a wide screen asks for it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.history.selection import select
from campaign.history.story.reading import read_latest
from campaign.views.lookups import campaign_view

PASSAGES_SHOWN = 12


@campaign_view("GET")
def log(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    passages = read_latest(select(viewer, {}), PASSAGES_SHOWN)
    return render(request, "table/_log.html", {"passages": passages, "campaign": viewer.campaign})
