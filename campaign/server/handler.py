"""Django's ASGI handler, with a fixed set of threads and with limits that apply before a view runs.

The stock handler reads a body of any size, starts a thread and a database connection for each request (which
a live page would then hold all evening), and reads a whole download into memory. This one does none of that,
and gives each account a share of the threads, so that one cannot hold up the rest.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.db import Error as DatabaseFailure
from django.db import connections
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse

from campaign.config.courtesy import EVERYDAY_REQUESTS
from campaign.config.errors import DATABASE_FAILED, DISK_FAILED, refusal
from campaign.config.limits import MEGABYTE, body_limit, takes_long
from campaign.server.lanes import Lane, Shares, TooManyAtOnceError
from campaign.server.senders import Credential

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]

DOWNLOAD_THREADS = 4
STALLED_SECONDS = 60
RETRY_SECONDS = 5
HELD_IN_MEMORY = MEGABYTE // 8
CREDENTIALS_REMEMBERED = 10_000

logger = logging.getLogger(__name__)


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.reads = Lane("reads", threads=6, running=2, most=1000)
        self.writes = Lane("writes", threads=6, running=1, most=100)
        self.long_jobs = Lane("imports and deletions", threads=2, running=1, most=4)
        self.prognoses = Lane("prognoses", threads=1, running=1, most=20)
        self.downloads = Shares("downloads", running=2, most=2)
        self.streams = Shares("live pages", running=200, most=200)
        self.download_threads = asyncio.Semaphore(DOWNLOAD_THREADS)
        self._holders: dict[Credential, str] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(max_size=HELD_IN_MEMORY) as body:
            request, response = self.create_request(scope, body)
            if request is None:
                await self.send_response(cast(HttpResponseBase, response), send)
                return
            try:
                sender, response = await self._respond(request, receive, body)
            except RequestAborted:
                return
            except (TooManyAtOnceError, DatabaseFailure, OSError) as error:
                await self.send_response(_refusal_for(request, error), send)
                return
        try:
            if not isinstance(response, StreamingHttpResponse):
                await self.send_response(response, send)
            elif response.is_async:
                with self.streams.admit(sender):
                    await self._stream(response, receive, send)
            else:
                await self._download(response, sender, receive, send)
        except TooManyAtOnceError as error:
            await self.send_response(_refusal_for(request, error), send)

    async def _respond(
        self, request: ASGIRequest, receive: Receive, body: IO[bytes]
    ) -> tuple[str, HttpResponseBase]:
        """Read the body and run the view, in the sender's turn. Strangers are told apart by address."""
        takes_files = body_limit(request.path) > MEGABYTE
        holder = await self._holder(request, recheck=takes_files)
        sender = holder or f"from {request.META.get('REMOTE_ADDR')}"
        # An upload would go to disk. A stranger's stays unread, and the view's sign-in check refuses it.
        skip_body = takes_files and not holder
        lane = self.reads if skip_body else self._lane(request)
        with lane.admit(sender) as turn:
            size = 0 if skip_body else await _read_body(request, receive, body)
            # A chunked body declares no length, and the size limit and the API's parsers need one.
            request.META["CONTENT_LENGTH"] = str(size)
            async with turn:
                with EVERYDAY_REQUESTS.one_more() if lane in (self.reads, self.writes) else nullcontext():
                    return sender, await lane.run(self._run_view, request)

    def _lane(self, request: HttpRequest) -> Lane:
        if request.method in ("GET", "HEAD"):
            return self.prognoses if request.path.endswith("/prognosis/") else self.reads
        return self.long_jobs if takes_long(request.path) else self.writes

    async def _holder(self, request: HttpRequest, *, recheck: bool) -> str | None:
        """Remembered, so that an account's waiting requests take no thread just to be recognized."""
        if not (credential := Credential.of(request)):
            return None
        if credential in self._holders and not recheck:
            return self._holders[credential]
        if len(self._holders) >= CREDENTIALS_REMEMBERED:
            self._holders.clear()
        if holder := await self.reads.run(credential.holder):
            self._holders[credential] = holder
        return holder

    def _run_view(self, request: ASGIRequest) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=request.scope)
        response = self.get_response(request)
        if not isinstance(response, StreamingHttpResponse) or response.is_async:
            response.close()  # A download is closed by its own thread, once it has been read.
        return response

    async def _stream(self, response: StreamingHttpResponse, receive: Receive, send: Send) -> None:
        """Send a reply piece by piece, until it ends or the client goes away."""

        async def send_unless_stalled(message: Mapping[str, Any]) -> None:
            async with asyncio.timeout(STALLED_SECONDS):
                await send(message)

        sending = asyncio.create_task(self.send_response(response, send_unless_stalled))
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: sending.cancel())
        try:
            with suppress(asyncio.CancelledError, TimeoutError):
                await sending
        finally:
            leaving.cancel()

    async def _download(
        self, response: StreamingHttpResponse, sender: str, receive: Receive, send: Send
    ) -> None:
        """Stream from an ordinary generator, which the stock handler would first read to its end.

        It gets a thread to itself, because a database cursor belongs to the thread that opened it.
        """
        chunks = _gathered(iter(response), self.chunk_size)
        thread = ThreadPoolExecutor(1, thread_name_prefix="download")

        async def pull() -> AsyncIterator[bytes]:
            while chunk := await asyncio.wrap_future(thread.submit(next, chunks, b"")):
                yield chunk

        response.streaming_content = pull()
        try:
            with self.downloads.admit(sender):
                async with self.download_threads:
                    await self._stream(response, receive, send)
        finally:
            thread.submit(response.close)
            thread.submit(connections.close_all)
            thread.shutdown(wait=False)


def _refusal_for(request: HttpRequest, error: Exception) -> HttpResponseBase:
    match error:
        case TooManyAtOnceError():
            response = refusal(request, 429, str(error))
            response["Retry-After"] = str(RETRY_SECONDS)
            return response
        case DatabaseFailure():
            logger.error("Cannot look up who sent a request: %s", error)
            return refusal(request, 503, DATABASE_FAILED)
        case TimeoutError():
            response = refusal(request, 408, "The request stopped arriving. Nothing was changed.")
        case _:
            logger.error("Cannot hold an upload in the temporary folder: %s", error)
            response = refusal(request, 503, DISK_FAILED)
    response["Connection"] = "close"  # Its body cannot be read to the end.
    return response


async def _read_body(request: HttpRequest, receive: Receive, body: IO[bytes]) -> int:
    """Return the body's size, reading no further once that is known to be over the limit."""
    limit, declared = body_limit(request.path), int(request.META.get("CONTENT_LENGTH", 0))
    size, more = 0, declared <= limit
    while more:
        async with asyncio.timeout(STALLED_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise RequestAborted
        size += body.write(message.get("body", b""))
        more = message.get("more_body", False) and size <= limit
    body.seek(0)
    return max(size, declared)


def _gathered(parts: Iterator[bytes], size: int) -> Iterator[bytes]:
    """Join small parts, so that a file of many short lines does not cost a thread switch for each."""
    chunk = bytearray()
    for part in parts:
        chunk += part
        if len(chunk) >= size:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)
