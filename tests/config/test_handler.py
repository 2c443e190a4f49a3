"""The handler, driven through ASGI with this module's own views."""

import asyncio
import errno
import itertools
import threading

import pytest
from django.contrib.auth.decorators import login_not_required
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt

from campaign.config.limits import MEGABYTE
from campaign.models import ApiToken, User
from campaign.server.handler import Handler
from campaign.urls import handler500  # noqa: F401

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

download_closed = threading.Event()


@login_not_required
@csrf_exempt
def echo(request):
    return HttpResponse(request.body)


@login_not_required
def endless_download(request):
    def lines():
        try:
            while True:
                yield f"{threading.get_ident():>63}\n"
        finally:
            download_closed.set()

    return StreamingHttpResponse(lines())


@login_not_required
def short_download(request):
    return StreamingHttpResponse(["a", "", "b"])


@login_not_required
def fail(request, code):
    raise OSError(code, "Failed")


urlpatterns = [
    path("fail/<int:code>/", fail),
    path("api/echo/", echo),
    path("endless/", endless_download),
    path("short/", short_download),
    path("", include("campaign.urls")),
]


def call(address, parts=(b"",), leave_after=None, method="GET", headers=(), handler=None):
    """Send a body in parts, with no declared length. Return the reply's status and its pieces."""
    scope = {"type": "http", "method": method, "path": address, "headers": headers}
    scope["server"] = ("testserver", 80)
    messages = ({"type": "http.request", "body": part, "more_body": bool(part)} for part in parts)
    handler, sent = handler or Handler(), []

    async def exchange():
        left = asyncio.Event()

        async def receive():
            if message := next(messages, None):
                return message
            await left.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            sent.append(message)
            if len(sent) == leave_after:
                left.set()

        await handler(scope, receive, send)

    asyncio.run(exchange())
    return sent[0]["status"], [message.get("body", b"") for message in sent[1:]]


def test_a_body_sent_in_parts_arrives_whole():
    assert call("/api/echo/", [b"one ", b"two", b""], method="POST") == (200, [b"one two"])


def test_an_endless_body_is_cut_off_at_the_limit():
    status, [reply] = call("/api/echo/", itertools.repeat(b"x" * (MEGABYTE // 4)), method="POST")
    assert status == 400
    assert b"at most 1 MB" in reply


@pytest.mark.parametrize(("address", "status"), [("/api/v1/campaigns/import/", 401), ("/import/", 302)])
@pytest.mark.parametrize("method", ["POST", "GET"])
def test_a_strangers_upload_is_not_read(address, status, method):
    parts = iter([b"first", b""])
    assert call(address, parts, method=method)[0] == status
    assert next(parts) == b"first"


def test_a_download_arrives_whole():
    status, pieces = call("/short/")
    assert (status, b"".join(pieces)) == (200, b"ab")


def test_a_download_streams_from_one_thread_and_stops_when_the_client_leaves():
    status, pieces = call("/endless/", leave_after=4)
    assert status == 200
    assert len(set(b"".join(pieces).split())) == 1
    assert download_closed.wait(30)


def test_a_body_that_stops_arriving_is_a_408(monkeypatch):
    monkeypatch.setattr("campaign.server.handler.STALLED_SECONDS", 0.01)
    status, [reply] = call("/api/echo/", [b"the start"], method="POST")
    assert status == 408
    assert b"stopped arriving" in reply


@pytest.mark.parametrize(("code", "status"), [(errno.ENOSPC, 503), (errno.ENOENT, 500)])
def test_a_disk_that_fills_under_a_view_is_told_from_a_bug(code, status):
    assert call(f"/fail/{code}/")[0] == status


def upload_is_read(handler, address, headers):
    parts = iter([b"first", b""])
    call(address, parts, method="POST", headers=headers, handler=handler)
    return next(parts, None) is None


def test_an_upload_is_read_only_until_its_token_is_revoked():
    handler, (token, key) = Handler(), ApiToken.objects.create(User.objects.create_user("Ann"))
    sent = (handler, "/api/v1/campaigns/import/", [(b"authorization", f"Token {key}".encode())])
    assert upload_is_read(*sent)
    token.delete()
    assert not upload_is_read(*sent)


def test_an_upload_is_read_only_until_the_password_is_changed_elsewhere(client):
    handler, user = Handler(), User.objects.create_user("Ann")
    client.force_login(user)
    sent = (handler, "/import/", [(b"cookie", f"woundbook_session={client.session.session_key}".encode())])
    assert upload_is_read(*sent)
    user.set_unusable_password()
    user.save()
    assert not upload_is_read(*sent)
