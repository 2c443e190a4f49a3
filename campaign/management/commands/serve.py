import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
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
from campaign.actions.purge import discard_abandoned
from campaign.backups import automatic, copying, restoring
from campaign.config import address, environment
from campaign.config.console import add_network_options
from campaign.management import database
from campaign.models import OneTimeLink, User


class Command(BaseCommand):
    help = "Bring the database up to date and serve Woundbook."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="8000 by default.")
        add_network_options(parser)
        parser.add_argument("--workers", type=int, default=1, help="Processes to run; 1 by default.")

    def handle(self, *, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        # Uvicorn raises the signal again once it has stopped, which must not cut off the last backup.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), _listen(port) as listener, ExitStack() as serving:
            _prepare()
            self._announce(listener.getsockname()[1])
            connection.close()
            if copying.is_available():
                serving.enter_context(restoring.file_in_use())
                serving.enter_context(automatic.backing_up())
            _run(listener, workers)

    def _announce(self, port: int) -> None:
        local_url = f"http://127.0.0.1:{port}"
        lan_urls = address.lan_urls(port) if settings.LAN else []
        address.remember_served_url(lan_urls[0] if lan_urls else local_url)
        say = self.stdout.write
        say(f"Woundbook is at {settings.SITE_URL or local_url} (Ctrl-C stops it).")
        say(f"Its data folder is {settings.DATA_DIR}.")
        if environment.goes_with_python(settings.DATA_DIR):
            say(
                "Uninstalling the Microsoft Store's Python would delete that folder. "
                f"Stop Woundbook, and move it to {environment.windows_folder()}."
            )
        if settings.SITE_URL:
            say(f"The proxy should pass requests to port {port}.")
        elif lan_urls:
            say(f"\nPhones on this network can open {lan_urls[0]}")
            with suppress(UnicodeEncodeError):  # Not every console has the block characters.
                say(_qr_code(lan_urls[0]))
            if others := lan_urls[1:]:
                say(f"If they cannot, try {' or '.join(others)}")
                say("To make one of those the QR code's, add --address NUMBER (or: make run ADDRESS=NUMBER).")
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
    root = Path(campaign.__file__).parents[1]
    with subprocess.Popen(collect, cwd=root, env=env, stderr=subprocess.PIPE, text=True) as collecting:
        database.migrate()
        call_command("clearsessions")
        discard_abandoned()
        _, complaint = collecting.communicate()
    if collecting.returncode:
        reason = complaint.strip().rpartition("\n")[2]
        raise CommandError(f"Cannot collect the static files in {settings.STATIC_ROOT}. {reason}")


def server_config(workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        "campaign.server.asgi:application",
        # Windows' default loop closes the listening socket if a client gives up while it is being accepted.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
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


def _run(listener: socket.socket, workers: int) -> None:
    config = server_config(workers)
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, [listener]).run()


def _qr_code(url: str) -> str:
    drawing = StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    return drawing.getvalue()
