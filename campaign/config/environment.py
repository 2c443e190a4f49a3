"""What the settings take from environment variables and the data folder."""

import os
import re
import secrets
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def data_folder() -> Path:
    folder = Path(variable("WOUNDBOOK_DATA") or _default_folder())
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder} as the data folder: {error.strerror}. Set WOUNDBOOK_DATA to another."
        ) from error
    return folder


def _default_folder() -> Path:
    usual = user_data_path("woundbook", appauthor=False)
    return windows_folder() if sys.platform == "win32" and not usual.exists() else usual


def windows_folder() -> Path:
    """Outside AppData, where the Microsoft Store's Python redirects writes into a folder of its own."""
    return Path.home() / "Woundbook"


def goes_with_python(folder: Path) -> bool:
    """Whether the Microsoft Store's Python redirects the folder. Only a file's real path shows it."""
    return any(part.startswith("PythonSoftwareFoundation.") for part in (folder / "address").resolve().parts)


def secret_key(folder: Path) -> str:
    """The key given to hosts that share a database, or else one made on first use and kept."""
    if given := variable("WOUNDBOOK_SECRET_KEY"):
        return given
    file = folder / "secret-key"
    try:
        if not file.exists() or not file.stat().st_size:
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot keep the secret key in {file}: {error.strerror}.") from error


def site_url() -> str:
    """The public address as a browser would write its origin, or "" if none is set."""
    given = variable("WOUNDBOOK_URL")
    if not given:
        return ""
    match = re.fullmatch(r"(https?)://([\w.-]+|\[[\da-f:]+\])(:\d+)?/*", given.lower(), re.ASCII)
    if not match:
        raise ImproperlyConfigured(
            f'Cannot use WOUNDBOOK_URL "{given}". Give an address with no path, like https://example.org.'
        )
    scheme, host, port = match.groups("")
    is_default_port = (scheme, port) in {("http", ":80"), ("https", ":443")}
    return f"{scheme}://{host}{'' if is_default_port else port}"


def lan_address() -> str:
    """The name or number by which phones should reach this computer, or "" to go by its adapters."""
    given = variable("WOUNDBOOK_ADDRESS")
    if not re.fullmatch(r"[a-z\d.-]*", given.lower(), re.ASCII):
        raise ImproperlyConfigured(
            f'Cannot use the address "{given}". Give a number or a name alone, like 192.168.1.20.'
        )
    return given


def database(folder: Path) -> dict[str, Any]:
    url = variable("DATABASE_URL")
    return _postgresql(url) if url else _sqlite(folder / "woundbook.sqlite3")


def _sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # FULL, so that an acknowledged write survives a power cut too.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            # A transaction that reads first would otherwise fail, not wait, when it comes to write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # A kept statement holds on to its last values, which may be megabytes.
            "cached_statements": 32,
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    """The server's few threads are the pool: each keeps its connection, and replaces a dead one at once.

    After the database restarts, psycopg's own pool would sleep for seconds over each dead connection.
    """
    advice = (
        "Cannot read DATABASE_URL. Write it like postgresql://user:password@host/name, or leave it unset."
    )
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(advice)
    try:
        config = dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True)
    except ValueError as error:
        raise ImproperlyConfigured(advice) from error
    try:
        import_module("psycopg")
    except ImportError as error:
        raise ImproperlyConfigured(
            "PostgreSQL's driver needs libpq on this kind of computer. Install that, or unset DATABASE_URL."
        ) from error
    # Prepared statements: planning a simple query takes PostgreSQL longer than running it.
    options = {"connect_timeout": 5, "server_side_binding": True, "prepare_threshold": 2}
    return {**config, "OPTIONS": {**options, **config.get("OPTIONS", {})}}
