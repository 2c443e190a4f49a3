"""Retries of a write that takes away what its own address names."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect

from campaign.views.posting import key_sent

REMOVALS = "removals"
REMEMBERED = 20


def removes(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Answer a retry as the first attempt was answered, where it would otherwise find nothing.

    The session keeps the answers, since a deleted campaign takes its entries and their keys along.
    """

    @wraps(view)
    def answer(request: HttpRequest, **ids: str) -> HttpResponse:
        key = key_sent(request) if request.method == "POST" else ""
        answered, attempt = request.session.get(REMOVALS, []), f"{request.path} {key}"
        try:
            response = view(request, **ids)
        except Http404:
            if address := dict(answered).get(attempt):
                return HttpResponseRedirect(address)
            raise
        if key and isinstance(response, HttpResponseRedirect):
            request.session[REMOVALS] = [*answered, (attempt, response.url)][-REMEMBERED:]
        return response

    return answer
