"""From a page's form to an action, and from the action's refusal back to the form."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpRequest, QueryDict
from rest_framework import status
from rest_framework.exceptions import APIException, Throttled, ValidationError

from campaign.actions.write import Submission
from campaign.inputs.base import WHOLE

DEEPEST = 5


def submission(request: HttpRequest, *, preview: bool = False, **overrides: Any) -> Submission:
    """The posted form as an action's input. Names that start with `_` are for the view."""
    return Submission(
        nested(request.POST) | overrides,
        key_sent(request),
        form=True,
        preview=preview,
        seen=request.POST.get("_seen", ""),
        retry="X-Retry" in request.headers,
    )


def key_sent(request: HttpRequest) -> str:
    return request.headers.get("Idempotency-Key", "")


def is_input(name: str) -> bool:
    return name != "csrfmiddlewaretoken" and not name.startswith("_")


def nested(form: QueryDict) -> dict[str, Any]:
    """`stats.hp` goes inside `stats`, `attacks.0.name` inside a list, and `order[]` lists all its values.

    Otherwise the last value wins, so a hidden "false" before a checkbox stands when it is not ticked.
    """
    tree: dict[str, Any] = {}
    for name, values in form.lists():
        if not is_input(name):
            continue
        *path, leaf = name.removesuffix("[]").split(".", DEEPEST)
        branch = tree
        for step in path:
            if not isinstance(branch.get(step), dict):
                branch[step] = {}
            branch = branch[step]
        branch[leaf] = [value for value in values if value] if name.endswith("[]") else values[-1]
    return {name: _listed(value) for name, value in tree.items()}


def _listed(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if all(key.isdecimal() for key in value):
        return [_listed(each) for each in value.values()]
    return {key: _listed(each) for key, each in value.items()}


@dataclass
class Refusal:
    """False unless the action said no."""

    status: int = status.HTTP_200_OK
    fields: dict[str, str] = field(default_factory=dict)
    """Messages by the form's own field names: `stats.hp`."""
    message: str = ""
    """What is wrong with the request as a whole."""
    error: APIException | None = None

    def __bool__(self) -> bool:
        return self.error is not None

    @property
    def messages(self) -> list[str]:
        return [*filter(None, [self.message]), *self.fields.values()]


@contextmanager
def refusals() -> Iterator[Refusal]:
    """Catch bad input (422), a conflict (409) or a failed write (503), to show the form again."""
    refusal = Refusal()
    try:
        yield refusal
    except ValidationError as error:
        refusal.status, refusal.error = status.HTTP_422_UNPROCESSABLE_ENTITY, error
        refusal.fields = dict(_flattened(error.detail))
        refusal.message = refusal.fields.pop("", "")
    except Throttled:
        raise  # `ThrottleMiddleware` answers it, and says when to come back.
    except APIException as error:
        refusal.status, refusal.error, refusal.message = error.status_code, error, str(error.detail)


def _flattened(detail: Any, *path: str) -> Iterator[tuple[str, str]]:
    if isinstance(detail, list) and detail and isinstance(detail[0], str):
        yield ".".join(step for step in path if step != WHOLE), " ".join(detail)
    else:
        for name, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
            yield from _flattened(inner, *path, str(name))
