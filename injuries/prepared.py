"""Querysets that are compiled once.

Django takes far longer to build the SQL of a simple look-up than the database takes to answer it, and a hit
makes a dozen. This is for those on the way to every page. Anything else should stay an ordinary queryset.
"""

from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import Any, TypeVar

from django.db import connections
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

Row = TypeVar("Row")
Argument = int | str | Collection[int]


@dataclass(frozen=True)
class Slot:
    """Stands among a query's parameters for the value at this position."""

    position: int


def prepared(build: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """Decorate a function that puts its arguments into a queryset's filters and does nothing else with them.

    They must be whole numbers, text, or for `__in` collections of whole numbers.
    """

    @lru_cache(maxsize=64)
    def compiled(lengths: tuple[int, ...]) -> tuple[QuerySet[Any, Row], Any, str, tuple[Any, ...]]:
        slots = map(Slot, range(sum(lengths)))
        queryset = build(*(RawSQL(", ".join(["%s"] * n), [next(slots) for _ in range(n)]) for n in lengths))
        compiler = queryset.query.get_compiler(queryset.db)
        sql, parameters = compiler.as_sql()
        return queryset, compiler, sql, parameters

    @wraps(build)
    def run(*arguments: Argument) -> list[Row]:
        groups = [[each] if isinstance(each, int | str) else list(each) for each in arguments]
        if not all(groups):
            return []
        values = [value for group in groups for value in group]
        queryset, compiler, sql, parameters = compiled(tuple(map(len, groups)))
        filled = [values[each.position] if isinstance(each, Slot) else each for each in parameters]
        # Copies, since threads share the originals. From here on Django does what it always does.
        compiler, queryset = copy(compiler), queryset.all()
        compiler.connection, compiler.as_sql = connections[queryset.db], lambda: (sql, filled)
        queryset.query.get_compiler = lambda *_, **__: compiler  # type: ignore[method-assign]
        return list(queryset)

    return run
