"""One entry on a page of its own."""

from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer
from campaign.history.descriptions import describe_entries
from campaign.models import Entry
from campaign.views.history.reading import show
from campaign.views.lookups import entry_view


@entry_view("GET")
def entry_page(request: HttpRequest, viewer: Viewer, entry: Entry) -> HttpResponse:
    return show(request, viewer, "entry.html", {"entry": describe_entries(viewer, [entry])[0]})


@entry_view("GET")
def entry_parts(request: HttpRequest, viewer: Viewer, entry: Entry) -> HttpResponse:
    """An entry's working and dice, for the timeline to unfold."""
    return show(request, viewer, "_parts.html", {"entry": describe_entries(viewer, [entry])[0]})
