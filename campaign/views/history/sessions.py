"""Game sessions, and recaps."""

from functools import partial

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from campaign.access import Viewer
from campaign.actions import sessions as actions
from campaign.history.downloads import recap_file
from campaign.history.recap import recap as make_recap
from campaign.history.selection import select
from campaign.inputs.history import RecapInput, SessionNameInput
from campaign.views.editing import Edit, FormValues
from campaign.views.history.reading import query, reader_zone, show
from campaign.views.history.recap import recap_context
from campaign.views.lookups import campaign_view
from campaign.views.refusals import Refusal, attempt, form_page
from campaign.views.submissions import submission

PAGE_SIZE = 15


@campaign_view("GET", "POST")
def sessions(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    def save() -> HttpResponse:
        actions.start_session(viewer, submission(request))
        return redirect("history", viewer.campaign.public_id)

    return form_page(request, save, partial(_list, request, viewer))


@campaign_view("POST")
def end_session(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    def save() -> HttpResponse:
        ended = actions.end_session(viewer, submission(request)).reply.session
        return redirect(reverse("recap", args=[viewer.campaign.public_id], query={"session": ended}))

    return form_page(request, save, partial(_list, request, viewer))


@campaign_view("POST")
def rename_session(request: HttpRequest, viewer: Viewer, session_id: str) -> HttpResponse:
    viewer.require_gm("name a session")

    def read_saved(viewer: Viewer) -> FormValues:
        return {"name": get_object_or_404(viewer.campaign.sessions, public_id=session_id).name}

    edit = Edit.of(request, read_saved(viewer))

    def save() -> HttpResponse:
        if edit.typed:
            sent = edit.submission(request, read_saved, lambda: edit.changes({}))
            actions.rename_session(viewer, sent, session_id)
        return redirect("sessions", viewer.campaign.public_id)

    def refused(refusal: Refusal) -> HttpResponse:
        edit.explain(refusal, {})
        return _list(request, viewer, refusal, renaming=session_id, edit=edit)

    return form_page(request, save, refused)


@campaign_view("GET")
def recap(request: HttpRequest, viewer: Viewer, *, markdown: bool = False) -> HttpResponse:
    def page() -> HttpResponse:
        values = query(request, RecapInput)
        # A GM's recap is for sharing, unless they ask for the secrets.
        values["for_players"] |= viewer.is_gm and not request.GET.get("for_players")
        made = make_recap(select(viewer, values, reader_zone(request)), for_players=values["for_players"])
        if markdown:
            return recap_file(made)
        return show(request, viewer, "recap.html", recap_context(made) | values)

    return attempt(page, lambda refusal: _list(request, viewer, refusal if request.GET else Refusal()))


def _list(request: HttpRequest, viewer: Viewer, refusal: Refusal, **more: object) -> HttpResponse:
    played = Paginator(viewer.campaign.sessions.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"sessions": played, "inputs": SessionNameInput().fields, "refusal": refusal, **more}
    return show(request, viewer, "sessions.html", context, refusal.status)
