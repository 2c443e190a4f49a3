"""A table's bad Wi-Fi, on loopback: a relay between one device and the server."""

import asyncio
import re
import threading
from contextlib import contextmanager, suppress
from enum import Enum, auto


class Fault(Enum):
    LOSES_REQUESTS = auto()
    """A write never arrives, and its connection is cut."""
    LOSES_REPLIES = auto()
    """A write arrives, and its connection is cut before the reply."""
    DOWN = auto()
    """Every connection is cut."""
    SILENT = auto()
    """Nothing gets through and nothing is cut. A connection that has lost anything stays dead."""


class Relay:
    """Replies take `delay` seconds. `keys` are the idempotency keys that the device has sent."""

    def __init__(self, server_port):
        self.delay, self.fault, self.keys = 0, None, []
        self.lost_a_reply = threading.Event()
        self.lets_pages_be_kept = False
        """Safari keeps a page for Back in spite of no-store. Chromium does when the header is taken away."""
        self._server_port = server_port
        self._ready = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve()])
        self._thread.start()
        self._ready.wait()

    @contextmanager
    def failing(self, fault):
        self.fault = fault
        yield
        self.fault = None

    def close(self):
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._closed = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        self._ready.set()
        await self._closed.wait()
        listener.close()

    async def _connect(self, from_device, to_device):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        writing = dead = False

        async def requests():
            nonlocal writing, dead
            while chunk := await from_device.read(2**16):
                if chunk.startswith((b"GET /", b"POST /")):
                    writing = bool(key := re.search(rb"Idempotency-Key: (\S+)", chunk))
                    self.keys += [key[1]] if key else []
                if self.fault is Fault.DOWN or (writing and self.fault is Fault.LOSES_REQUESTS):
                    return
                dead |= self.fault is Fault.SILENT
                if not dead:
                    to_server.write(chunk)

        async def replies():
            nonlocal dead
            arrives = 0
            while chunk := await from_server.read(2**16):
                if self.fault is Fault.DOWN or (writing and self.fault is Fault.LOSES_REPLIES):
                    self.lost_a_reply.set()
                    return
                if self.lets_pages_be_kept:
                    chunk = chunk.replace(b"no-store", b"no-cache")
                dead |= self.fault is Fault.SILENT
                if not dead:
                    arrives = max(arrives + 1e-6, self._loop.time() + self.delay)
                    self._loop.call_at(
                        arrives, lambda late: to_device.is_closing() or to_device.write(late), chunk
                    )
            await (self._closed.wait() if dead else asyncio.sleep(self.delay + 0.01))

        async def until_cut(pump):
            with suppress(ConnectionError):
                await pump()

        pumps = [asyncio.create_task(until_cut(pump)) for pump in (requests, replies)]
        with suppress(asyncio.CancelledError):
            await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        for each in pumps:
            each.cancel()
        to_device.close()
        to_server.close()
