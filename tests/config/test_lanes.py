"""Who waits for whom, driven through ASGI with views that wait to be let go."""

import asyncio
import threading
from itertools import islice

import pytest
from django.contrib.auth.decorators import login_not_required
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt

from campaign.config.limits import takes_long
from campaign.models import ApiToken, User
from campaign.server.handler import Handler

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

PATIENCE_SECONDS = 60
let_go = threading.Event()


@login_not_required
@csrf_exempt
def act(request):
    if "slowly" in request.GET:
        let_go.wait(PATIENCE_SECONDS)
    return HttpResponse()


@login_not_required
def download(request):
    def parts():
        if "slowly" in request.GET:
            let_go.wait(PATIENCE_SECONDS)
        yield "All of it"

    return StreamingHttpResponse(parts())


urlpatterns = [
    path("api/act/", act),
    path("api/delete/", act),
    path("api/download/", download),
    path("", include("campaign.urls")),
]


class Site:
    def __init__(self):
        self.handler = Handler()

    def start(self, method, address, token=""):
        """Gives a task, whose result is the reply's status and headers."""
        route, _, query = address.partition("?")
        scope = {"type": "http", "method": method, "path": route, "query_string": query.encode()}
        scope |= {"server": ("testserver", 80), "headers": [(b"authorization", f"Token {token}".encode())]}
        messages, sent = asyncio.Queue(), []
        messages.put_nowait({"type": "http.request"})

        async def send(message):
            sent.append(message)

        async def exchange():
            await self.handler(scope, messages.get, send)
            return sent[0]["status"], dict(sent[0]["headers"])

        return asyncio.create_task(exchange())

    async def status(self, *request):
        return (await self.start(*request))[0]


def play(scene):
    """The scene gives the requests that it left waiting. This lets them go, and gives their statuses."""

    async def run():
        try:
            waiting = await asyncio.wait_for(scene(Site()), PATIENCE_SECONDS / 2)
        finally:
            let_go.set()
        return sorted(status for status, _ in await asyncio.gather(*waiting))

    let_go.clear()
    return asyncio.run(run())


def tokens(name, count=1):
    user = User.objects.create_user(name)
    return [ApiToken.objects.create(user)[1] for _ in range(count)]


def test_reads_and_the_health_check_never_wait_behind_writers():
    writers = [tokens(f"writer {number}")[0] for number in range(12)]

    async def scene(site):
        writes = [site.start("POST", "/api/act/?slowly", token) for token in writers]
        for token in writers:
            assert await site.status("GET", "/api/act/", token) == 200
        assert await site.status("GET", "/healthz") == 200
        assert not any(write.done() for write in writes)
        return writes

    assert play(scene) == [200] * 12


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_one_account_cannot_take_every_thread_however_many_tokens_it_has(method):
    greedy, [other] = tokens("greedy", 12), tokens("other")

    async def scene(site):
        requests = [site.start(method, "/api/act/?slowly", token) for token in greedy]
        for _ in range(3):
            assert await site.status(method, "/api/act/", other) == 200
        return requests

    assert play(scene) == [200] * 12


@pytest.mark.parametrize(
    ("method", "address", "allowed"), [("POST", "/api/delete/", 4), ("GET", "/api/download/", 2)]
)
def test_of_eight_long_jobs_or_downloads_at_once_the_rest_are_told_to_come_back(method, address, allowed):
    greedy, [other] = tokens("greedy", 8), tokens("other")

    async def scene(site):
        requests = [site.start(method, f"{address}?slowly", token) for token in greedy]
        for reply in islice(asyncio.as_completed(requests), 8 - allowed):
            status, headers = await reply
            assert (status, headers[b"Retry-After"]) == (429, b"5")
        assert await site.status(method, address, other) == 200
        assert await site.status("POST", "/api/act/", greedy[0]) == 200
        return requests

    assert play(scene) == [200] * allowed + [429] * (8 - allowed)


@pytest.mark.parametrize("address", ["/import/", "/api/v1/campaigns/import/", "/c/abc/imports/"])
def test_imports_are_long_jobs(address):
    assert takes_long(address)
