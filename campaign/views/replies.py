"""How a successful write is answered: what the page says of it, and which page comes next."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from campaign.access import Viewer
from campaign.actions.write import Result
from campaign.models import Status

LONGEST_ADDRESS = 1000


def reply(request: HttpRequest, viewer: Viewer, *, then: str = "") -> HttpResponse:
    """The form stays, and the live regions show what came of it. `then` is a page to go on to instead."""
    if HtmxDetails(request) and not then:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponseRedirect(then or came_from(request, board_url(viewer)))


def report_added(request: HttpRequest, result: Result[Any]) -> None:
    first, *others = result.cases
    names = f"{first.name} to {others[-1].name}" if others else first.name
    if first.status == Status.TEMPLATE:
        messages.success(request, f"{names} is kept as a template.")
    else:
        messages.success(
            request, f"Added {names}, hidden from players." if first.hidden else f"Added {names}."
        )


def ask_first(request: HttpRequest, url: str) -> HttpResponse:
    """Go to a page that asks for confirmation. Nothing has been changed."""
    if HtmxDetails(request):
        return HttpResponseClientRedirect(url, status=HTTPStatus.CONFLICT)
    return HttpResponseRedirect(url)


def came_from(request: HttpRequest, otherwise: str) -> str:
    """The page that the form names in `_next`, or else the one that the request was made from."""
    page = request.POST.get("_next") or request.GET.get("_next") or request.headers.get("Referer", "")
    ours = len(page) <= LONGEST_ADDRESS and url_has_allowed_host_and_scheme(page, request.get_host())
    return page if ours else otherwise


def board_url(viewer: Viewer) -> str:
    return reverse("board", args=[viewer.campaign.public_id])
