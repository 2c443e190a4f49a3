"""The transactions that writes are made in. SQLite has one writer for the whole site, so they are short."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any
from weakref import WeakValueDictionary

from django.db import Error as DatabaseFailure
from django.db import connection, transaction

from campaign.actions.errors import WriteFailed
from injuries.services.consistency import consistent_reads

logger = logging.getLogger(__name__)
# SQLite makes other writers poll for their turn. Queuing here is quicker and fair.
_sqlite_writer = threading.RLock()
_turns: WeakValueDictionary[int, Any] = WeakValueDictionary()
_finding_a_turn = threading.Lock()


def has_one_writer() -> bool:
    return connection.vendor == "sqlite"


@contextmanager
def writing() -> Iterator[None]:
    """A transaction in which everything is saved, or nothing is."""
    with _failing_cleanly(), _sqlite_writer if has_one_writer() else nullcontext(), transaction.atomic():
        yield


@contextmanager
def read_only() -> Iterator[None]:
    """Read the database as it is at one moment, holding up nobody and writing nothing."""
    with _failing_cleanly(), consistent_reads(), connection.execute_wrapper(_only_read):
        yield


@contextmanager
def campaign_lock(campaign: int) -> Iterator[None]:
    """Keep this process's other writes to a campaign waiting."""
    with _finding_a_turn:
        turn = _turns.setdefault(campaign, threading.RLock())
    with turn:
        yield


@contextmanager
def _failing_cleanly() -> Iterator[None]:
    try:
        yield
    except DatabaseFailure as failure:
        logger.exception("A write failed")
        raise WriteFailed from failure


def _only_read(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    if not sql.startswith("SELECT"):
        raise RuntimeError("An action that saves rows itself needs `change.on_save`, or `under_lock=True`.")
    return execute(sql, *arguments)
