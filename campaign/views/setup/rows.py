"""Repeated groups of fields, such as `attacks.0.name` and `attacks.0.damage`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any

Row = dict[str, str]


def posted_rows(form: Mapping[str, Any], name: str, columns: Sequence[str]) -> Iterator[Row]:
    for index in count():
        names = {column: f"{name}.{index}.{column}" for column in columns}
        if not any(each in form for each in names.values()):
            return
        yield {column: form.get(each, "").strip() for column, each in names.items()}
