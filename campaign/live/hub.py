"""The pages open on this process, and the one thread that wakes them."""

import asyncio
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from django.contrib.sessions.models import Session
from django.db import close_old_connections, connection
from django.http import Http404
from django.utils.timezone import now

from campaign.access import spectator_of, viewer_of
from campaign.live.signals import SWEEP_SECONDS, changes
from campaign.models import Campaign, User

RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Page:
    """One open page. Changes that come faster than it reads them merge into one."""

    user: User
    campaign_pk: int
    campaign_id: str
    version: int | None
    session_key: str | None = None
    screen_key: str | None = None
    """For a shared screen, which has no account or session."""
    allowed: bool = True
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Hub:
    def __init__(self) -> None:
        self.closed = False
        self._pages: set[Page] = set()
        self._watcher: threading.Thread | None = None

    @contextmanager
    def watching(self, page: Page) -> Iterator[None]:
        if self._watcher is None:
            loop = asyncio.get_running_loop()
            self._watcher = threading.Thread(target=self._watch, args=[loop], name="live", daemon=True)
            self._watcher.start()
        self._pages.add(page)
        try:
            yield
        finally:
            self._pages.remove(page)

    def close(self) -> None:
        """End every stream. Browsers reconnect by themselves when a server is back."""
        self.closed = True
        _wake(list(self._pages))

    def _watch(self, loop: asyncio.AbstractEventLoop) -> None:
        failing, swept = False, time.monotonic()
        while not self.closed:
            try:
                for campaign_pk in changes():
                    pages = [page for page in self._pages.copy() if campaign_pk in (None, page.campaign_pk)]
                    if behind := catch_up(pages):
                        loop.call_soon_threadsafe(_wake, behind)
                    if time.monotonic() - swept >= SWEEP_SECONDS:
                        swept = time.monotonic()
                        loop.call_soon_threadsafe(_wake, signed_out(list(self._pages.copy())))
                    close_old_connections()
                    failing = False
            except Exception as error:  # Whatever went wrong, open pages depend on this thread living on.
                if not (failing or self.closed):
                    logger.warning("Live updates are waiting for the database: %r", error)
                failing = True
                connection.close()
                time.sleep(RETRY_SECONDS)


def catch_up(pages: list[Page]) -> list[Page]:
    """Return the pages whose campaign has changed, each marked with whether its user may still see it."""
    campaigns = Campaign.objects.filter(pk__in={page.campaign_pk for page in pages})
    versions = dict(campaigns.values_list("pk", "version"))
    behind = [page for page in pages if page.version != versions.get(page.campaign_pk)]
    may_see = cache(_may_see)
    # Asked before anything is marked, so that a failed query leaves the pages to be tried again.
    verdicts = [may_see(page.user, page.campaign_id, page.screen_key) for page in behind]
    for page, allowed in zip(behind, verdicts, strict=True):
        page.version, page.allowed = versions.get(page.campaign_pk), page.allowed and allowed
    return behind


def signed_out(pages: list[Page]) -> list[Page]:
    """Return the pages whose session has ended, by signing out or by a new password, and mark them."""
    pages = [page for page in pages if not page.screen_key]
    sessions = Session.objects.filter(pk__in={page.session_key for page in pages}, expire_date__gt=now())
    open_keys = set(sessions.values_list("pk", flat=True))
    passwords = dict(
        User.objects.filter(pk__in={page.user.pk for page in pages}).values_list("pk", "password")
    )
    ended = [
        page
        for page in pages
        if page.session_key not in open_keys or passwords.get(page.user.pk) != page.user.password
    ]
    for page in ended:
        page.allowed = False
    return ended


def _may_see(user: User, campaign_id: str, screen_key: str | None) -> bool:
    try:
        return bool(spectator_of(screen_key) if screen_key else viewer_of(user, campaign_id))
    except Http404:
        return False


def _wake(pages: list[Page]) -> None:
    for page in pages:
        page.woken.set()


hub = Hub()
