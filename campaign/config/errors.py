"""Error replies: JSON for the API, and a page for everyone else."""

import sys
from collections.abc import Mapping
from typing import TypeVar

from django.core.exceptions import DisallowedHost
from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django_htmx.http import reswap, trigger_client_event
from django_htmx.middleware import HtmxDetails

from campaign.config import proxy
from campaign.config.disk import is_disk_failure

R = TypeVar("R", bound=HttpResponse)

HEADINGS = {
    400: "That did not work",
    403: "Not allowed",
    404: "Nothing here",
    408: "That took too long",
    429: "Not so fast",
    500: "Something went wrong",
    503: "Not just now",
}
DATABASE_FAILED = "The database failed. Nothing was left half saved. Try again in a moment."
DISK_FAILED = (
    "The server's disk is full or cannot be written. Nothing was changed. Try again once it is fixed."
)


def refusal(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": message}, status=status)
    if HtmxDetails(request):
        return refuse_write(HttpResponse(status=status), message)
    # Rendered without the request: finding out who is signed in needs a database, which may be the fault.
    page = render_to_string("error.html", {"heading": HEADINGS[status], "message": message})
    return HttpResponse(page, status=status)


def refuse_write(response: R, message: str, fields: Mapping[str, str] | None = None) -> R:
    """The page stays as it is, and static/js/feedback.js puts each message beside its field."""
    return trigger_client_event(
        reswap(response, "none"), "refused", {"message": message, "fields": fields or {}}
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return refusal(request, 400, proxy.unknown_host_advice(request))
    return refusal(request, 400, "Woundbook cannot read that request. Nothing was changed.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 403, str(exception) or "Your account may not do that. Nothing was changed.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "That form is out of date, or cookies are blocked. Go back, reload the page and try again."
    return refusal(request, 403, f"{proxy.unknown_origin_advice(request) or advice} Nothing was changed.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 404, "There is nothing at this address, or it is not yours to see.")


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, whether a view raised it or a middleware did."""
    if isinstance(sys.exception(), DatabaseFailure):
        return refusal(request, 503, DATABASE_FAILED)
    if is_disk_failure(sys.exception()):
        return refusal(request, 503, DISK_FAILED)
    return refusal(request, 500, "The server failed. Nothing was left half saved. Try again in a moment.")
