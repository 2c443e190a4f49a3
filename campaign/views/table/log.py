"""The running log beside the GM's board: the end of the story. Only a wide screen asks for it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.history.selection import select
from campaign.history.story.reading import read_story
from campaign.views.lookups import campaign_view

PASSAGES_SHOWN = 12
ENTRIES_READ = 30
"""Half of what a page of the story reads, since the log is fetched after every change."""


@campaign_view("GET")
def log(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    story = read_story(select(viewer, {}), PASSAGES_SHOWN, most_entries=ENTRIES_READ)
    return render(request, "table/_log.html", {"story": story, "campaign": viewer.campaign})
