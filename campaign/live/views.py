import asyncio
from collections.abc import AsyncIterator

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, StreamingHttpResponse
from django.views.decorators.http import require_GET

from campaign.access import spectator_of, viewer_of
from campaign.accounts.sessions import signed_in_user
from campaign.live.hub import Page, hub

# A page that hears nothing for more than two of these takes the link for lost.
KEEP_ALIVE_SECONDS = 10


@require_GET
def live(request: HttpRequest, campaign_id: str) -> StreamingHttpResponse:
    user = signed_in_user(request)
    campaign = viewer_of(user, campaign_id).campaign
    return _stream(Page(user, campaign.pk, campaign_id, campaign.version, request.session.session_key))


@login_not_required
@require_GET
def screen_live(request: HttpRequest, screen_key: str) -> StreamingHttpResponse:
    viewer = spectator_of(screen_key)
    campaign = viewer.campaign
    return _stream(
        Page(viewer.user, campaign.pk, campaign.public_id, campaign.version, screen_key=screen_key)
    )


def _stream(page: Page) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        events(page), content_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
    )


async def events(page: Page) -> AsyncIterator[str]:
    with hub.watching(page):
        # At once, because a phone that has just woken may have missed anything.
        yield "retry: 1000\ndata: changed\n\n"
        while not hub.closed:
            try:
                async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                    await page.woken.wait()
            except TimeoutError:
                yield "data: alive\n\n"
                continue
            page.woken.clear()
            if not page.allowed:
                yield "data: gone\n\n"
                return
            if not hub.closed:
                yield "data: changed\n\n"
