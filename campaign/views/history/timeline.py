"""The timeline, its notes and its CSV."""

from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect

from campaign.access import Sight, Viewer
from campaign.actions import notes
from campaign.history.downloads import history_file
from campaign.history.selection import select
from campaign.history.timeline import grouped, read_page
from campaign.inputs.history import LONGEST_NOTE, FilterInput
from campaign.models import Kind
from campaign.views.history.reading import query, reader_zone, show
from campaign.views.lookups import campaign_view
from campaign.views.refusals import Refusal, attempt, form_page
from campaign.views.submissions import submission

FILTERS = ("q", "character", "kind", "session", "fight", "since", "until")
SESSIONS_OFFERED = 30


@campaign_view("GET")
def history(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _timeline(request, viewer)


@campaign_view("POST")
def add_note(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    def save() -> HttpResponse:
        notes.add_note(viewer, submission(request))
        return redirect("history", viewer.campaign.public_id)

    return form_page(request, save, partial(_timeline, request, viewer))


@campaign_view("GET")
def history_csv(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    def download() -> HttpResponseBase:
        selection = select(viewer, query(request, FilterInput), reader_zone(request))
        return history_file(selection.for_players() if "for_players" in request.GET else selection)

    # The timeline reads the same filters, and says what is wrong with them.
    return attempt(download, lambda _: _timeline(request, viewer))


def _timeline(request: HttpRequest, viewer: Viewer, refusal: Refusal | None = None) -> HttpResponse:
    chosen = {name: value for name in FILTERS if (value := request.GET.get(name, "").strip())}
    sessions = dict(
        viewer.campaign.sessions.order_by("-pk").values_list("public_id", "name")[:SESSIONS_OFFERED]
    )
    context: dict[str, object] = {}

    def read() -> Refusal:
        selection = select(viewer, query(request, FilterInput), reader_zone(request))
        page = read_page(selection)
        context.update(selection=selection, chapters=grouped(page.entries, selection.zone))
        context["has_charts"] = selection.character and viewer.sight(selection.character) is Sight.FULL
        if page.last_read:
            context["older"] = urlencode(chosen | {"before": page.last_read.public_id})
            context["reached"] = page.last_read.created
        if session := selection.session:
            sessions[session.public_id] = session.name
        return Refusal()

    misread = attempt(read, lambda refused: refused)
    characters = viewer.characters().order_by("npc", "name").values_list("public_id", "name")
    context |= {
        "inputs": FilterInput().fields,
        "values": chosen,
        "filters": urlencode(chosen),
        "narrowed": len(chosen.keys() - {"q"}),
        "misread": misread,
        "refusal": refusal,
        "characters": {"": "Anyone"} | dict(characters),
        "kinds": {"": "Anything"} | dict(Kind.choices),
        "sessions": sessions and {"": "Any time"} | sessions,
        "longest_note": LONGEST_NOTE,
    }
    return show(request, viewer, "timeline.html", context, (refusal or misread).status)
