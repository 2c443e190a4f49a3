"""Django's ASGI handler, rearranged for a site whose views are all synchronous.

The stock handler starts a thread and a database connection for each request, and crosses between that
thread and the event loop for every middleware. This one crosses once, to a thread that stays.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import connections
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse

from campaign.config.errors import DISK_FAILED, refusal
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
ACCOUNTS_REMEMBERED = 10_000

logger = logging.getLogger(__name__)


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.reads = Lane("reads", threads=6, running=2, most=1000)
        self.writes = Lane("writes", threads=6, running=1, most=100)
        self.long_jobs = Lane("imports and deletions", threads=2, running=1, most=4)
        self.downloads = Shares("downloads", running=2, most=2)
        self.streams = Shares("live pages", running=200, most=200)
        self.download_threads = asyncio.Semaphore(DOWNLOAD_THREADS)
        self._accounts: dict[Credential, str] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # An upload goes to disk before any view runs, so a stranger's is turned away first.
        takes_files = scope["method"] != "GET" and body_limit(scope["path"]) > MEGABYTE
        if takes_files and (turned_away := await self.reads.run(self._vet, scope)):
            await self.send_response(turned_away, send)
            return
        lane, sender = self._lane(scope), await self._sender(scope)
        try:
            with lane.admit(sender) as turn, SpooledTemporaryFile(max_size=HELD_IN_MEMORY) as body:
                size = await _read_body(scope, receive, body)
                async with turn:
                    _, response = await lane.run(self._respond, scope, body, size)
        except RequestAborted:
            return
        except TooManyAtOnceError as error:
            response = self._too_many(scope, error)
        except TimeoutError:
            response = self._cut_off(scope, 408, "The request stopped arriving. Nothing was changed.")
        except OSError as error:
            logger.error("Cannot hold an upload in the temporary folder: %s", error)
            response = self._cut_off(scope, 503, DISK_FAILED)
        try:
            if not isinstance(response, StreamingHttpResponse):
                await self.send_response(response, send)
            elif response.is_async:
                with self.streams.admit(sender):
                    await self._stream(response, receive, send)
            else:
                await self._download(response, sender, receive, send)
        except TooManyAtOnceError as error:
            await self.send_response(self._too_many(scope, error), send)

    def _lane(self, scope: Scope) -> Lane:
        if scope["method"] in ("GET", "HEAD"):
            return self.reads
        return self.long_jobs if takes_long(scope["path"]) else self.writes

    async def _sender(self, scope: Scope) -> str:
        """The account, whichever of its tokens or browsers this is. Strangers go by their address."""
        credential = Credential.of(scope)
        account = credential and (self._accounts.get(credential) or await self.reads.run(credential.account))
        if not (credential and account):
            return f"from {(scope.get('client') or [''])[0]}"
        if len(self._accounts) >= ACCOUNTS_REMEMBERED:
            self._accounts.clear()
        self._accounts[credential] = account
        return account

    def _too_many(self, scope: Scope, error: TooManyAtOnceError) -> HttpResponseBase:
        response = refusal(self.request_class(scope, BytesIO()), 429, str(error))
        response["Retry-After"] = str(RETRY_SECONDS)
        return response

    def _vet(self, scope: Scope) -> HttpResponseBase | None:
        """Ask the same view with no body. If that signs nobody in, its refusal is the answer."""
        request, response = self._respond(scope | {"method": "OPTIONS"}, BytesIO(), 0)
        if response.status_code >= 500:
            return response  # Asking who is signed in would fail again.
        user = getattr(request, "user", None)
        return None if user and user.is_authenticated else response

    def _cut_off(self, scope: Scope, status: int, message: str) -> HttpResponseBase:
        """The reply to a request whose body cannot be read to its end."""
        response = refusal(self.request_class(scope, BytesIO()), status, message)
        response["Connection"] = "close"
        return response

    def _respond(
        self, scope: Scope, body: IO[bytes], size: int
    ) -> tuple[HttpRequest | None, HttpResponseBase]:
        signals.request_started.send(sender=type(self), scope=scope)
        request, response = self.create_request(scope, body)
        if request is not None:
            # A chunked body declares no length, and the size limit and the API's parsers need one.
            request.META["CONTENT_LENGTH"] = str(size)
            response = self.get_response(request)
        assert response is not None
        if not isinstance(response, StreamingHttpResponse) or response.is_async:
            response.close()  # A download is closed by its own thread, once it has been read.
        return request, response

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


async def _read_body(scope: Scope, receive: Receive, body: IO[bytes]) -> int:
    """Return the body's size, reading no further once that is known to be over the limit."""
    limit = body_limit(scope["path"])
    declared = next((int(value) for name, value in scope["headers"] if name == b"content-length"), 0)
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
