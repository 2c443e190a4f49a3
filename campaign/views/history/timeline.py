"""The timeline, its notes and its CSV."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse

from campaign.access import Sight, Viewer
from campaign.actions import notes
from campaign.history.downloads import history_file
from campaign.history.selection import Selection, bookmark, select
from campaign.history.story.reading import StoryPage, is_search, read_story, read_story_forward
from campaign.history.timeline import grouped, read_page
from campaign.inputs.history import LONGEST_NOTE, FilterInput, TimelineInput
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


def _has_a_beginning(selection: Selection) -> bool:
    """A session or a fight is read from its start. The whole campaign opens on its latest page."""
    return bool(selection.session or selection.fight) and not is_search(selection)


def _story(selection: Selection, values: dict[str, Any]) -> StoryPage:
    if "start" in values and not is_search(selection):
        return read_story_forward(selection, bookmark(selection.viewer, values, "start"))
    if _has_a_beginning(selection) and "before" not in values:
        return read_story_forward(selection, None)
    return read_story(selection)


def _ways_on(
    selection: Selection, values: dict[str, Any], story: StoryPage, chosen: dict[str, str]
) -> dict[str, object]:
    """What the template needs for the links that read forward."""
    if is_search(selection):
        return {}
    start = story.following.public_id if story.following else values.get("before")
    return {
        "reads_through": True,
        "from_start": _has_a_beginning(selection),
        "newer": start and urlencode(chosen | {"start": start}),
    }


def _timeline(request: HttpRequest, viewer: Viewer, refusal: Refusal | None = None) -> HttpResponse:
    chosen, view = _filters(request), _view(request)
    sessions = dict(
        viewer.campaign.sessions.order_by("-pk").values_list("public_id", "name")[:SESSIONS_OFFERED]
    )
    context: dict[str, object] = {}

    def read() -> Refusal:
        values = query(request, TimelineInput)
        selection = select(viewer, values, reader_zone(request))
        if view:
            page = read_page(selection)
            context["chapters"], last_read = grouped(page.entries, selection.zone), page.last_read
        else:
            story = _story(selection, values)
            context.update(_ways_on(selection, values, story, chosen))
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
