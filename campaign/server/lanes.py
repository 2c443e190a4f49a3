"""Thread pools for each kind of request, and a limit on each account's share of them."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class TooManyAtOnceError(Exception):
    pass


@dataclass
class Share:
    turns: asyncio.Semaphore
    admitted: int = 0


class Shares:
    """Of one sender's requests, `running` go ahead and the others wait, up to `most` in all.

    Only the event loop uses it, so a request that waits holds no thread.
    """

    def __init__(self, name: str, *, running: int, most: int) -> None:
        self.name, self.running, self.most = name, running, most
        self._shares: dict[str, Share] = {}

    @contextmanager
    def admit(self, sender: str) -> Iterator[asyncio.Semaphore]:
        """Count a request until the block ends. Acquire the semaphore that it yields to do the work."""
        share = self._shares.setdefault(sender, Share(asyncio.Semaphore(self.running)))
        if share.admitted >= self.most:
            raise TooManyAtOnceError(
                f"An account can have {self.most:,} {self.name} under way at once. "
                "Nothing was changed. Try again when one has finished."
            )
        share.admitted += 1
        try:
            yield share.turns
        finally:
            share.admitted -= 1
            if not share.admitted:
                del self._shares[sender]


class Lane(Shares):
    def __init__(self, name: str, *, threads: int, running: int, most: int) -> None:
        super().__init__(name, running=running, most=most)
        self.threads = ThreadPoolExecutor(threads, thread_name_prefix=name)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self.threads, work, *arguments)
