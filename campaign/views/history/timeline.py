"""The timeline, its notes and its CSV."""

from functools import partial
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse

from campaign.access import Sight, Viewer
from campaign.actions import notes
from campaign.history.downloads import history_file
from campaign.history.selection import select
from campaign.history.story.reading import read_story
from campaign.history.timeline import grouped, read_page
from campaign.inputs.history import LONGEST_NOTE, FilterInput
from campaign.models import Kind
from campaign.views.history.reading import query, reader_zone, show
from campaign.views.lookups import campaign_view
from campaign.views.refusals import Refusal, attempt, form_page
from campaign.views.submissions import submission

FILTERS = ("q", "character", "kind", "session", "fight", "since", "until")
EVERY_ENTRY = {"view": "entries"}
SESSIONS_OFFERED = 30


@campaign_view("GET")
def history(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _timeline(request, viewer)


@campaign_view("POST")
def add_note(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    def save() -> HttpResponse:
        notes.add_note(viewer, submission(request))
        messages.success(request, "Added your note.")
        return redirect(reverse("history", args=[viewer.campaign.public_id], query=_address(request)))

    return form_page(request, save, partial(_timeline, request, viewer))


@campaign_view("GET")
def history_csv(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    def download() -> HttpResponseBase:
        selection = select(viewer, query(request, FilterInput), reader_zone(request))
        return history_file(selection.for_players() if "for_players" in request.GET else selection)

    # The timeline reads the same filters, and says what is wrong with them.
    return attempt(download, lambda _: _timeline(request, viewer))


def _filters(request: HttpRequest) -> dict[str, str]:
    return {name: value for name in FILTERS if (value := request.GET.get(name, "").strip())}


def _view(request: HttpRequest) -> dict[str, str]:
    """Empty for the story."""
    return EVERY_ENTRY if request.GET.get("view") == EVERY_ENTRY["view"] else {}


def _address(request: HttpRequest) -> dict[str, str]:
    """What stays in the address from page to page."""
    return _filters(request) | _view(request)


def _timeline(request: HttpRequest, viewer: Viewer, refusal: Refusal | None = None) -> HttpResponse:
    chosen, view = _filters(request), _view(request)
    sessions = dict(
        viewer.campaign.sessions.order_by("-pk").values_list("public_id", "name")[:SESSIONS_OFFERED]
    )
    context: dict[str, object] = {}

    def read() -> Refusal:
        selection = select(viewer, query(request, FilterInput), reader_zone(request))
        if view:
            page = read_page(selection)
            context["chapters"], last_read = grouped(page.entries, selection.zone), page.last_read
        else:
            story = read_story(selection)
            context["chapters"], last_read = grouped(story.passages, selection.zone), story.last_read
        context["selection"] = selection
        context["has_charts"] = selection.character and viewer.sight(selection.character) is Sight.FULL
        if last_read:
            context["older"] = urlencode(chosen | view | {"before": last_read.public_id})
            context["reached"] = last_read.created
        if session := selection.session:
            sessions[session.public_id] = session.name
        return Refusal()

    misread = attempt(read, lambda refused: refused)
    characters = viewer.characters().order_by("npc", "name").values_list("public_id", "name")
    context |= {
        "inputs": FilterInput().fields,
        "values": chosen,
        "every_entry": bool(view),
        "address": urlencode(chosen | view),
        "as_story": urlencode(chosen),
        "as_entries": urlencode(chosen | EVERY_ENTRY),
        "unfiltered": urlencode(view),
        "narrowed": len(chosen.keys() - {"q"}),
        "misread": misread,
        "refusal": refusal,
        "characters": {"": "Anyone"} | dict(characters),
        "kinds": {"": "Anything"} | dict(Kind.choices),
        "sessions": sessions and {"": "Any time"} | sessions,
        "longest_note": LONGEST_NOTE,
    }
    return show(request, viewer, "timeline.html", context, (refusal or misread).status)
