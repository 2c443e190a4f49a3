from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

_BEGIN = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


@contextmanager
def consistent_reads() -> Iterator[None]:
    """Make the reads inside see the database as it was at one moment, without holding up any write.

    `atomic` will not do: on SQLite it takes the write lock, and on PostgreSQL each query sees newer commits.
    """
    if connection.in_atomic_block or getattr(connection.connection, "in_transaction", False):
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        try:
            yield
        finally:
            # Nothing was written. After a rollback, psycopg would drop its prepared statements.
            cursor.execute("COMMIT")
