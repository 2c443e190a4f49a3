"""The ASGI application that `serve` runs in each worker process."""

import asyncio
import signal
from functools import partial
from typing import Any

import django
from django.conf import settings
from django.urls import reverse
from servestatic import ServeStaticASGI

django.setup(set_prefix=False)

from campaign.live.hub import hub  # noqa: E402
from campaign.server.handler import Handler, Receive, Scope, Send  # noqa: E402 (it needs the models)

site: Any = ServeStaticASGI(Handler(), root=settings.STATIC_ROOT, prefix=settings.STATIC_URL)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await site(scope, receive, send)
        return
    await receive()
    reverse("healthz")  # Imports every view now, so that the first visitor does not wait for that.
    _end_streams_on_exit()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _end_streams_on_exit() -> None:
    """Uvicorn waits for open replies before it says that it is stopping, and a stream never ends itself."""
    loop = asyncio.get_running_loop()

    def stop(stop_uvicorn: Any, *arguments: Any) -> None:
        loop.call_soon_threadsafe(hub.close)
        stop_uvicorn(*arguments)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(stop, signal.getsignal(number)))
