"""What a page does when an action refuses: bad input (422), a conflict (409) or a failed write (503).

A view calls its action and lets the exception go. `WriteReplyMiddleware` then reports it on the page that
sent the form. A view that draws its form again, with the errors in it, uses `form_page`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django_htmx.middleware import HtmxDetails
from rest_framework import status
from rest_framework.exceptions import APIException, Throttled, ValidationError

from campaign.config.errors import refuse_write
from campaign.inputs.base import WHOLE
from campaign.views.replies import came_from

T = TypeVar("T")


@dataclass
class Refusal:
    """An action's error, arranged for a form. It is false if there was none."""

    status: int = status.HTTP_200_OK
    fields: dict[str, str] = field(default_factory=dict)
    """Messages by the form's own field names: `stats.hp`."""
    message: str = ""
    """What is wrong with the request as a whole."""
    error: APIException | None = None

    @classmethod
    def of(cls, error: APIException) -> Self:
        if not isinstance(error, ValidationError):
            return cls(error.status_code, {}, str(error.detail), error)
        fields = dict(_flattened(error.detail))
        message = fields.pop("", "")
        return cls(status.HTTP_422_UNPROCESSABLE_ENTITY, fields, message, error)

    def __bool__(self) -> bool:
        return self.error is not None

    @property
    def messages(self) -> list[str]:
        return [*filter(None, [self.message]), *self.fields.values()]


def attempt(work: Callable[[], T], refused: Callable[[Refusal], T]) -> T:
    """The result of `work`, or of `refused` if an action in it refuses."""
    try:
        return work()
    except Throttled:
        raise  # `WriteReplyMiddleware` answers it, and says when to come back.
    except APIException as error:
        return refused(Refusal.of(error))


def form_page(
    request: HttpRequest, save: Callable[[], HttpResponse], show: Callable[[Refusal], HttpResponse]
) -> HttpResponse:
    """Save on a POST. Show the form on a GET, and again if saving is refused."""
    return attempt(save, show) if request.method == "POST" else show(Refusal())


def render_form(
    request: HttpRequest, template: str, context: dict[str, Any], refusal: Refusal
) -> HttpResponse:
    """The fields' `values` are what was posted, unless the context gives them."""
    context = {"refusal": refusal, "values": request.POST} | context
    return render(request, template, context, status=refusal.status)


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """The page stays, and its script shows the errors. With no script, it reloads with them as a message."""
    if HtmxDetails(request):
        return refuse_in_place(refusal)
    messages.error(request, " ".join(refusal.messages))
    return HttpResponseRedirect(came_from(request, reverse("home")))


def refuse_in_place(refusal: Refusal) -> HttpResponse:
    return refuse_write(HttpResponse(status=refusal.status), refusal.message, refusal.fields)


def _flattened(detail: Any, *path: str) -> Iterator[tuple[str, str]]:
    if isinstance(detail, list) and detail and isinstance(detail[0], str):
        yield ".".join(step for step in path if step != WHOLE), " ".join(detail)
    else:
        for name, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
            yield from _flattened(inner, *path, str(name))
