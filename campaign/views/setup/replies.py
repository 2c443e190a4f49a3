"""Answers to a button, which has no field to put an error beside."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaign.views.posting import Refusal


def report(request: HttpRequest, refusal: Refusal, done: str = "") -> None:
    """Say on the next page how it went."""
    if refusal:
        messages.error(request, " ".join(refusal.messages))
    elif done:
        messages.success(request, done)


def back(request: HttpRequest, otherwise: str, *args: str) -> HttpResponse:
    """Return to the page that the button was on."""
    page = request.headers.get("Referer", "")
    if url_has_allowed_host_and_scheme(page, request.get_host()):
        return redirect(page)
    return redirect(otherwise, *args)
