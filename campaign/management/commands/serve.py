import os
import socket
import subprocess
import sys
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection
from uvicorn.supervisors import Multiprocess

import campaign
from campaign.config import address
from campaign.management import database
from campaign.models import OneTimeLink, User


class Command(BaseCommand):
    help = "Bring the database up to date and serve Woundbook."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.allow_abbrev = False  # The entry point looks for --lan as written.
        parser.add_argument("--port", type=int, default=8000, help="8000 by default.")
        parser.add_argument("--lan", action="store_true", help="Open the server to the local network.")
        parser.add_argument("--workers", type=int, default=1, help="Processes to run; 1 by default.")

    def handle(self, *, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        with suppress(KeyboardInterrupt), _listen(port) as listener:
            _prepare()
            self._announce(listener.getsockname()[1])
            connection.close()
            _run(listener, workers)

    def _announce(self, port: int) -> None:
        local_url = f"http://127.0.0.1:{port}"
        lan_urls = address.lan_urls(port) if settings.LAN else []
        address.remember_served_url(lan_urls[0] if lan_urls else local_url)
        say = self.stdout.write
        say(f"Woundbook is at {settings.SITE_URL or local_url} (Ctrl-C stops it).")
        say(f"Its data folder is {settings.DATA_DIR}.")
        if settings.SITE_URL:
            say(f"The proxy should pass requests to port {port}.")
        elif lan_urls:
            say(f"\nPhones on this network can open {' or '.join(lan_urls)}")
            with suppress(UnicodeEncodeError):  # Not every console has the block characters.
                say(_qr_code(lan_urls[0]))
        elif settings.LAN:
            say("This computer is on no network, so phones cannot reach it yet.")
        else:
            say("Only this computer can reach it. For phones, add --lan (or: make run LAN=1).")
        if not User.objects.filter(is_superuser=True).exists():
            say("\nOpen this link to create the owner's account. It works once:")
            say((settings.SITE_URL or local_url) + OneTimeLink.issue(None))
        self.stdout.flush()


def _listen(port: int) -> socket.socket:
    """Take the port first, so that a second server stops before it touches the first one's files."""
    try:
        listener = socket.create_server(("0.0.0.0" if settings.LAN else "127.0.0.1", port))
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot use port {port}. Choose another with --port. {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _prepare() -> None:
    # In a process of its own, because the 20 MB that it takes would never be given back.
    collect = [sys.executable, "-m", "django", "collectstatic", "--no-input", "--skip-checks", "-v0"]
    env = os.environ | {"WOUNDBOOK_DATA": str(settings.DATA_DIR)}
    with subprocess.Popen(collect, cwd=Path(campaign.__file__).parents[1], env=env) as collecting:
        database.migrate()
        call_command("clearsessions")
    if collecting.returncode:
        raise CommandError(f"Cannot collect the static files in {settings.STATIC_ROOT}.")


def _run(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        "campaign.config.asgi:application",
        workers=workers,
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=75,  # Outlasts a proxy's idle connections, and the pause between two turns.
        timeout_graceful_shutdown=1,
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, [listener]).run()


def _qr_code(url: str) -> str:
    drawing = StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    return drawing.getvalue()
