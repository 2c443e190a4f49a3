"""Timing requests against the empty view, one of each in turn, so that a busy machine slows both alike."""

import gzip
import json
import secrets
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from statistics import median
from time import perf_counter
from urllib.parse import urlencode

from tests.server.client import SESSION_COOKIE
from tests.server.process import ROOT, free_port, wait_until

CSRF = "b" * 32
WARM_UPS = 3


class Caller:
    """A bare keep-alive client, so that its own cost does not flatter the ratios."""

    def __init__(self, port, account=None):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=600)
        self.account = account

    def send(self, method, path, data=None, **headers):
        """Gives the seconds that it took, and the reply's body."""
        seconds, response, body = self._exchange(method, path, data, headers)
        assert response.status < 400, (method, path, response.status, body[:500])
        return seconds, gzip.decompress(body) if response.getheader("Content-Encoding") else body

    def attempt(self, method, path, data=None, **headers):
        """For a request that may be refused. Gives the seconds that it took, and the status."""
        seconds, response, body = self._exchange(method, path, data, headers)
        assert response.status not in (404, 405, 500), (method, path, response.status, body[:500])
        return seconds, response.status

    def _exchange(self, method, path, data, headers):
        if isinstance(data, dict) and path.startswith("/api/"):
            data, headers["Content-Type"] = json.dumps(data), "application/json"
        elif isinstance(data, dict):
            data, headers["Content-Type"] = urlencode(data, doseq=True), "application/x-www-form-urlencoded"
        if method != "GET":
            headers["Idempotency-Key"] = secrets.token_hex(16)
        headers = {"Accept-Encoding": "gzip"} | self._credentials(path) | headers
        started = perf_counter()
        self.connection.request(method, path, data, headers)
        response = self.connection.getresponse()
        body = response.read()
        return perf_counter() - started, response, body

    def _credentials(self, path):
        """A program sends a token, and a browser its cookies."""
        if not self.account:
            return {}
        if path.startswith("/api/"):
            return {"Authorization": f"Token {self.account.token}"}
        return {"Cookie": f"{SESSION_COOKIE}={self.account.session}; csrftoken={CSRF}", "X-CSRFToken": CSRF}

    def api(self, method, path, data=None):
        return json.loads(self.send(method, f"/api/v1/{path}", data)[1] or "null")


@dataclass
class Timing:
    seconds: float
    empty: float

    @property
    def ratio(self):
        return self.seconds / self.empty


@dataclass
class Stopwatch:
    empty: Caller
    rounds: int

    def time(self, *rivals):
        """Each does its thing once, tidies up, and gives the seconds that count. They take turns too."""
        samples = [[self._sample(once) for once in rivals] for _ in range(WARM_UPS + self.rounds)]
        return [Timing(*map(median, zip(*own, strict=True))) for own in zip(*samples[WARM_UPS:], strict=True)]

    def _sample(self, once):
        seconds = once()
        # The first wakes an idle process, which would make the yardstick slow.
        self.empty.send("GET", "/")
        return seconds, self.empty.send("GET", "/")[0]


@contextmanager
def stopwatch(rounds):
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "tests.benchmarks.empty:application", "--port", str(port)]
    quiet = ["--lifespan", "off", "--log-level", "error", "--timeout-keep-alive", "3600"]
    with subprocess.Popen([*command, *quiet], cwd=ROOT) as process:
        try:
            wait_until(lambda: _listening(port))
            yield Stopwatch(Caller(port), rounds)
        finally:
            process.terminate()


def _listening(port):
    try:
        with closing(HTTPConnection("127.0.0.1", port)) as probe:
            probe.connect()
    except ConnectionError:
        return False
    return True
