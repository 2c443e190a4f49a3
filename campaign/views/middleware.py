"""The server's half of the write protocol. static/js/writes.js is the other."""

from functools import wraps
from http import HTTPStatus
from typing import TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django_htmx.middleware import HtmxDetails
from rest_framework.exceptions import APIException
from rest_framework.status import is_client_error

from campaign.accounts.throttle import TooManyAttempts
from campaign.models import Entry
from campaign.views.lookups import View
from campaign.views.refusals import Refusal, refuse
from campaign.views.submissions import key_sent

R = TypeVar("R", bound=HttpResponse)

REMOVALS = "removals"
REMOVALS_KEPT = 20


class WriteReplyMiddleware(MiddlewareMixin):
    """Lets a view redirect, render or raise as usual, whether or not a script sent its form."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TooManyAttempts):
            return exception.page(request)
        if request.method == "POST" and isinstance(exception, APIException):
            return refuse(request, Refusal.of(exception))
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.method != "POST" or request.path.startswith("/api/"):
            return response
        if is_client_error(response.status_code) and (page := _page_after_first_try(request)):
            response = HttpResponseRedirect(page)
        return as_client_redirect(response) if HtmxDetails(request) and "Location" in response else response


def as_client_redirect(response: R) -> R:
    """htmx would follow an ordinary redirect unseen, and use up the messages meant for the next page."""
    response.status_code = HTTPStatus.OK
    response["HX-Redirect"] = response["Location"]
    del response["Location"]
    return response


def removes(view: View) -> View:
    """For a view that deletes what its address names, which may leave no entry for a retry to find."""

    @wraps(view)
    def remember(request: HttpRequest, **ids: str) -> HttpResponseBase:
        response = view(request, **ids)
        if request.method == "POST" and key_sent(request) and isinstance(response, HttpResponseRedirect):
            removals = [*request.session.get(REMOVALS, []), (_removal(request), response.url)]
            request.session[REMOVALS] = removals[-REMOVALS_KEPT:]
        return response

    return remember


def _page_after_first_try(request: HttpRequest) -> str | None:
    """Where to go if this is a retry of a write that counted.

    A retry can fail where the first try did not: its target is deleted, or the GM has since turned off hits.
    """
    if not (key_sent(request) and request.user.is_authenticated):
        return None
    if page := dict(request.session.get(REMOVALS, [])).get(_removal(request)):
        return str(page)
    entries = Entry.objects.filter(user=request.user, key=key_sent(request))
    if "X-Retry" not in request.headers or not (entry := entries.first()):
        return None
    is_member = entry.campaign.members.filter(user=request.user).exists()
    return reverse("board", args=[entry.campaign.public_id]) if is_member else reverse("home")


def _removal(request: HttpRequest) -> str:
    return f"{request.path} {key_sent(request)}"
