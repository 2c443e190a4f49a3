"""A real `manage.py serve` on a loopback port, with a data folder and database of its own."""

import os
import secrets
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import requests

from tests.server.client import Account

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, ROOT / "manage.py")
PATIENCE_SECONDS = 60


def free_port():
    """A connection that has just closed keeps the system from giving the port to another test meanwhile."""
    with socket.create_server(("127.0.0.1", 0)) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()
        return probe.getsockname()[1]


def wait_until(condition, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Waited in vain."
        time.sleep(0.02)
    return result


@contextmanager
def fresh_database(url):
    """Yield the address of an empty database on the same PostgreSQL, or "" for SQLite."""
    if not url:
        yield ""
        return
    name = f"woundbook_{secrets.token_hex(6)}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def running_server(*options, env=None, port=None, database_url=None, program=MANAGE):
    """Start a server, on PostgreSQL when DATABASE_URL is set. `options` go to `serve`."""
    if database_url is None:
        database_url = os.environ.get("DATABASE_URL", "")
    with tempfile.TemporaryDirectory(prefix="woundbook-") as folder, fresh_database(database_url) as database:
        env = {"DATABASE_URL": database, **(env or {})}
        with closing(Server(Path(folder), env, options, port or free_port(), program=program)) as server:
            server.start()
            yield server


@dataclass
class Site:
    """A data folder and a database, on which commands can be run."""

    folder: Path
    env: dict
    program: tuple = field(default=MANAGE, kw_only=True)

    @property
    def data(self):
        return self.folder / "data"

    @property
    def sqlite_file(self):
        return self.data / "woundbook.sqlite3"

    def manage(self, *arguments):
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, check=False, **self.surroundings())

    def sql(self, statement):
        """Run one statement behind the server's back, and return its rows."""
        if self.env["DATABASE_URL"]:
            database = psycopg.connect(self.env["DATABASE_URL"], autocommit=True)
        else:
            database = sqlite3.connect(self.sqlite_file, isolation_level=None)
        with closing(database):
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def surroundings(self):
        env = {**os.environ, "PYTHONUTF8": "1", "WOUNDBOOK_DATA": str(self.data), **self.env}
        return {"cwd": self.folder, "env": env, "encoding": "utf-8"}


@dataclass
class Server(Site):
    options: tuple = ()
    port: int = field(default_factory=free_port)
    process: subprocess.Popen | None = None
    _registrar: subprocess.Popen | None = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return (self.folder / f"{self.port}.log").read_text(encoding="utf-8")

    def start(self):
        command = [*self.program, "serve", "--port", str(self.port), *self.options]
        with (self.folder / f"{self.port}.log").open("w") as output:
            self.process = subprocess.Popen(command, stdout=output, stderr=output, **self.surroundings())
        wait_until(self._answers)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE_SECONDS)

    def close(self):
        if self._registrar:
            self._registrar.communicate()
        if self.process:
            self.stop()

    def account(self, name=None):
        """A new account, with a token and a session. All but the first take a few milliseconds."""
        if not self._registrar:
            command = [sys.executable, "-m", "tests.server.registrar"]
            options = {
                **self.surroundings(),
                "cwd": ROOT,
                "stdin": subprocess.PIPE,
                "stdout": subprocess.PIPE,
            }
            self._registrar = subprocess.Popen(command, **options)
        name = name or f"user-{secrets.token_hex(3)}"
        print(name, file=self._registrar.stdin, flush=True)
        token, session = self._registrar.stdout.readline().split()
        return Account(self.url, name, token, session)

    def _answers(self):
        assert self.process.poll() is None, self.output
        try:
            return requests.get(f"{self.url}/healthz", timeout=PATIENCE_SECONDS).ok
        except requests.ConnectionError:
            return False
