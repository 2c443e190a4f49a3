"""One user of a real server, as a program or a browser would reach it."""

import re
from dataclasses import dataclass
from functools import cached_property
from http.client import HTTPConnection
from urllib.parse import urlsplit

import requests

PASSWORD = "roll three dice"
SESSION_COOKIE = "woundbook_session"
TIMEOUT_SECONDS = 30


@dataclass
class Account:
    url: str
    name: str
    token: str
    session: str

    @cached_property
    def http(self):
        """Signed in to both the pages and the API."""
        http = requests.Session()
        http.headers["Authorization"] = f"Token {self.token}"
        http.cookies[SESSION_COOKIE] = self.session
        return http

    def request(self, method, path, **options):
        """Call the API, at a path under /api/v1/, whatever comes of it."""
        return self.http.request(method, f"{self.url}/api/v1/{path}", timeout=TIMEOUT_SECONDS, **options)

    def get(self, path):
        return _succeeded(self.request("GET", path))

    def post(self, path, /, **body):
        return _succeeded(self.request("POST", path, json=body))

    def patch(self, path, /, **body):
        return _succeeded(self.request("PATCH", path, json=body))

    def join(self, campaign, *, invited_by):
        code = invited_by.post(f"campaigns/{campaign['id']}/invites/")["code"]
        self.post(f"invites/{code}/accept/")

    def watch(self, campaign, url=None):
        return Stream(url or self.url, f"/c/{campaign['id']}/live/", self.session)


class Stream:
    """Server-sent events, read one at a time."""

    def __init__(self, url, path, session):
        self.connection = HTTPConnection(urlsplit(url).netloc, timeout=TIMEOUT_SECONDS)
        self.connection.request("GET", path, headers={"Cookie": f"{SESSION_COOKIE}={session}"})
        self.response = self.connection.getresponse()
        assert self.response.status == 200, self.response.status

    def next(self):
        """The next event's data, or None once the stream has ended."""
        for line in self.response:
            if line.startswith(b"data:") and line.strip() != b"data: alive":
                return line.decode().removeprefix("data:").strip()
        return None

    def close(self):
        self.connection.close()


def _succeeded(response):
    assert response.ok, f"{response.status_code}: {response.text}"
    return response.json() if response.content else None


def submit(browser, url, **fields):
    """Open a page and send its form, with a `requests.Session` for a browser."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(url).text)[1]
    return browser.post(url, {"csrfmiddlewaretoken": token, **fields}, headers={"Referer": url})
