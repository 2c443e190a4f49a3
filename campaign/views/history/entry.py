"""One entry or passage: on a page of its own, or unfolded in the timeline."""

from django.http import Http404, HttpRequest, HttpResponse
from rest_framework.exceptions import ValidationError

from campaign.access import Viewer, first_or_404
from campaign.history.descriptions import describe_entries
from campaign.history.selection import select
from campaign.history.story.gathering import Episode
from campaign.history.story.reading import Passage, passage_from, passages_about
from campaign.history.story.working import working_of
from campaign.history.timeline import describe_in_timeline
from campaign.inputs.history import PassageInput
from campaign.models import Entry
from campaign.views.history.reading import query, reader_zone, show
from campaign.views.lookups import entry_view


@entry_view("GET")
def entry_page(request: HttpRequest, viewer: Viewer, entry: Entry) -> HttpResponse:
    """The passages that tell of an entry, and every entry in them."""
    if "through" in request.GET:
        told = [_run_asked_for(request, viewer, entry)]
    else:
        told = passages_about(select(viewer, {}), describe_entries(viewer, [entry]))[::-1]
    entries = sorted({each for _, episode in told for each in episode.entries}, key=lambda each: each.number)
    context = {
        "passages": [(passage, working_of(episode)) for passage, episode in told],
        "first": told[0][0],
        "entries": describe_in_timeline(viewer, entries),
    }
    return show(request, viewer, "entry.html", context)


@entry_view("GET")
def passage_details(request: HttpRequest, viewer: Viewer, entry: Entry) -> HttpResponse:
    """A passage's working and buttons, for the story to unfold."""
    passage, episode = _run_asked_for(request, viewer, entry)
    context = {"passage": passage, "working": working_of(episode), "query": request.GET.urlencode()}
    return show(request, viewer, "_passage_details.html", context)


@entry_view("GET")
def entry_parts(request: HttpRequest, viewer: Viewer, entry: Entry) -> HttpResponse:
    """An entry's working and dice, for the timeline to unfold."""
    return show(request, viewer, "_parts.html", {"entry": describe_entries(viewer, [entry])[0]})


def _run_asked_for(request: HttpRequest, viewer: Viewer, first: Entry) -> tuple[Passage, Episode]:
    """The passage that begins with this entry. One from a character's story has only their part."""
    try:
        values = query(request, PassageInput)
        selection = select(viewer, values, reader_zone(request))
    except ValidationError:
        raise Http404 from None
    last = (
        first_or_404(viewer.entries().filter(public_id=values["through"])) if "through" in values else first
    )
    return passage_from(selection, first, last)
