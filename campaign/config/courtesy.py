"""Makes a long calculation, such as a prognosis, pause while other requests are being served.

Python runs one thread at a time. A request that shares it with a busy thread waits 5 ms after every query.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition

LONGEST_STRETCH = 0.002
"""In seconds. Even a pause of no length takes 0.06 ms, so the job cannot afford many more."""
PATIENCE = 3.0
"""The most seconds that one job waits in all, so that it also ends on a server that is never idle."""


class EverydayRequests:
    """Counts those that are under way in this process."""

    def __init__(self) -> None:
        self.count = 0
        self._changed = Condition()

    @contextmanager
    def one_more(self) -> Iterator[None]:
        with self._changed:
            self.count += 1
        try:
            yield
        finally:
            with self._changed:
                self.count -= 1
                self._changed.notify_all()

    def wait_for_none(self, timeout: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self.count, timeout)


EVERYDAY_REQUESTS = EverydayRequests()


class Courtesy:
    """For one long job, which calls `give_way` often."""

    def __init__(self) -> None:
        self.patience, self.since = PATIENCE, time.monotonic()

    def give_way(self) -> None:
        if (now := time.monotonic()) - self.since < LONGEST_STRETCH:
            return
        # Lets the event loop take in a request.
        time.sleep(0)
        if EVERYDAY_REQUESTS.count and self.patience > 0:
            EVERYDAY_REQUESTS.wait_for_none(self.patience)
            self.patience -= time.monotonic() - now
        self.since = time.monotonic()
