"""How news of a commit reaches every server process, on each database."""

import threading
from collections.abc import Iterator

from django.db import connection, transaction

CHANNEL = "woundbook"
POLL_SECONDS = 0.025
SWEEP_SECONDS = 2

_committed_here = threading.Event()


def notify(campaign_pk: int) -> None:
    """Call inside the transaction that raises a campaign's version. Its pages wake once that commits."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(campaign_pk)])
    else:
        transaction.on_commit(_committed_here.set)


def changes() -> Iterator[int | None]:
    """Wait for commits, for ever. Yields the campaign that changed, or None when it may have been any.

    None also comes every few seconds regardless, so a lost signal delays a page but never strands it.
    """
    return _listen() if connection.vendor == "postgresql" else _poll()


def _listen() -> Iterator[int | None]:
    import psycopg  # Not at the top: it needs libpq, which a server on SQLite may lack.

    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as listener:
        listener.execute(f"LISTEN {CHANNEL}")
        while True:
            yield None
            for notice in listener.notifies(timeout=SWEEP_SECONDS):
                yield int(notice.payload)


def _poll() -> Iterator[None]:
    """SQLite tells nobody of a commit, but it has a number that changes with each."""
    while True:
        seen = _data_version()
        yield None
        for _ in range(int(SWEEP_SECONDS / POLL_SECONDS)):
            _committed_here.wait(POLL_SECONDS)
            _committed_here.clear()
            if _data_version() != seen:
                break


def _data_version() -> int:
    with connection.cursor() as cursor:
        return int(cursor.execute("PRAGMA data_version").fetchone()[0])
