"""Game sessions, and recaps."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions import sessions as actions
from campaign.history.downloads import recap_file
from campaign.history.markdown import as_markdown
from campaign.history.recap import MOST_ENTRIES
from campaign.history.recap import recap as make_recap
from campaign.history.selection import select
from campaign.inputs.history import RecapInput
from campaign.views.history.reading import query, reader_zone, show
from campaign.views.posting import Refusal, refusals, submission

PAGE_SIZE = 15


@require_http_methods(["GET", "POST"])
def sessions(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    if request.method == "GET":
        return _list(request, viewer, Refusal())
    with refusals() as refusal:
        actions.start_session(viewer, submission(request))
    return _list(request, viewer, refusal) if refusal else redirect("history", campaign_id)


@require_POST
def end_session(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        ended = actions.end_session(viewer, submission(request)).reply["session"]
        return redirect(reverse("recap", args=[campaign_id], query={"session": ended}))
    return _list(request, viewer, refusal)


@require_POST
def rename_session(request: HttpRequest, campaign_id: str, session_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        actions.rename_session(viewer, submission(request), session_id)
    return _list(request, viewer, refusal, session_id) if refusal else redirect("sessions", campaign_id)


@require_GET
def recap(request: HttpRequest, campaign_id: str, *, markdown: bool = False) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        values = query(request, RecapInput)
        made = make_recap(select(viewer, values, reader_zone(request)), for_players=values["for_players"])
        if markdown:
            return recap_file(made)
        context = {"recap": made, "markdown": as_markdown(made), "most": MOST_ENTRIES, **values}
        return show(request, viewer, "recap.html", context)
    return _list(request, viewer, refusal if request.GET else Refusal())


def _list(request: HttpRequest, viewer: Viewer, refusal: Refusal, renaming: str = "") -> HttpResponse:
    played = Paginator(viewer.campaign.sessions.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"sessions": played, "refusal": refusal, "renaming": renaming}
    return show(request, viewer, "sessions.html", context, refusal.status)
