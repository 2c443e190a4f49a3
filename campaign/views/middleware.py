"""The server's half of the write protocol. static/js/writes.js is the other."""

from http import HTTPStatus
from typing import TypeVar

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from campaign.models import Entry
from campaign.views.posting import key_sent

R = TypeVar("R", bound=HttpResponse)


class WriteReplyMiddleware(MiddlewareMixin):
    """Lets a view answer a form in Django's usual ways, whether or not a script sent it."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.method != "POST" or not HtmxDetails(request):
            return response
        if "X-Retry" in request.headers and HTTPStatus.BAD_REQUEST <= response.status_code < 500:
            return _counted_already(request) or response
        return as_client_redirect(response) if "Location" in response else response


def as_client_redirect(response: R) -> R:
    """htmx would follow an ordinary redirect unseen, and use up the messages meant for the next page."""
    response.status_code = HTTPStatus.OK
    response["HX-Redirect"] = response["Location"]
    del response["Location"]
    return response


def _counted_already(request: HttpRequest) -> HttpResponse | None:
    """A retry may be refused what its first try was granted, as when the GM has turned off hits since."""
    user = request.user
    if not user.is_authenticated or not (
        entry := Entry.objects.filter(user=user, key=key_sent(request)).first()
    ):
        return None
    if entry.campaign.members.filter(user=user).exists():
        return HttpResponseClientRedirect(reverse("board", args=[entry.campaign.public_id]))
    return HttpResponseClientRedirect(reverse("home"))
