"""A posted form as an action's input."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from django.http import HttpRequest, QueryDict

from campaign.actions.write import Submission

DEEPEST = 5
Row = dict[str, str]


def submission(request: HttpRequest, *, preview: bool = False, **overrides: Any) -> Submission:
    """Fields whose names start with `_` are for the view, and are left out."""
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


def posted_rows(form: Mapping[str, Any], name: str, columns: Sequence[str]) -> Iterator[Row]:
    """Repeated groups of fields, such as `attacks.0.name` and `attacks.0.damage`."""
    for index in count():
        names = {column: f"{name}.{index}.{column}" for column in columns}
        if not any(each in form for each in names.values()):
            return
        yield {column: form.get(each, "").strip() for column, each in names.items()}


def _listed(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if all(key.isdecimal() for key in value):
        return [_listed(each) for each in value.values()]
    return {key: _listed(each) for key, each in value.items()}
