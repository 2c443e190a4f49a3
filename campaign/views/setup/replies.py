"""What the next page says of a write, and which page that is."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaign.actions.write import Result
from campaign.models import Status
from campaign.views.posting import Refusal


def report(request: HttpRequest, refusal: Refusal, done: str = "") -> None:
    """A button has no field to put its error beside, so that goes here too."""
    if refusal:
        messages.error(request, " ".join(refusal.messages))
    elif done:
        messages.success(request, done)


def report_added(request: HttpRequest, result: Result) -> None:
    first, *others = result.cases
    names = f"{first.name} to {others[-1].name}" if others else first.name
    if first.status == Status.TEMPLATE:
        messages.success(request, f"{names} is kept as a template.")
    else:
        messages.success(
            request, f"Added {names}, hidden from players." if first.hidden else f"Added {names}."
        )


def back(request: HttpRequest, otherwise: str, *args: str) -> HttpResponse:
    """Return to the page that the button was on."""
    page = request.headers.get("Referer", "")
    if url_has_allowed_host_and_scheme(page, request.get_host()):
        return redirect(page)
    return redirect(otherwise, *args)
