"""The `woundbook` command."""

import io
import os
import sqlite3
import sys
from argparse import ArgumentParser
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import Error as DatabaseFailure
from django.db import connection

from campaign.backups.copying import BackupError, folder, is_damage
from campaign.config.disk import is_disk_failure


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.config.settings"
    _pass_network_options_to_settings()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show must not fail a command that has done its work.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        import campaign.config.settings  # noqa: F401

        execute_from_command_line()
    except (ImproperlyConfigured, BackupError, DatabaseFailure, sqlite3.Error, OSError) as error:
        advice = _advice(error)
        if advice is None or "--traceback" in sys.argv:
            raise
        sys.exit(" ".join(advice.split()))


def add_network_options(parser: ArgumentParser) -> None:
    parser.allow_abbrev = False  # They are read twice, by parsers that must agree.
    parser.add_argument("--lan", action="store_true", help="Open the server to the local network.")
    parser.add_argument("--address", help="Like --lan, and show phones this address of the computer.")


def _pass_network_options_to_settings() -> None:
    """Settings are read before a command's options are, and again by each worker process."""
    parser = ArgumentParser(add_help=False)
    add_network_options(parser)
    options, _ = parser.parse_known_args()
    if options.lan:
        os.environ["WOUNDBOOK_LAN"] = "1"
    if options.address:
        os.environ["WOUNDBOOK_ADDRESS"] = options.address


def _advice(error: Exception) -> str | None:
    """What to say in place of a traceback, if the fault lies with the computer and not the program."""
    if isinstance(error, ImproperlyConfigured | BackupError):
        return str(error)
    check = f"Check that the data folder, {settings.DATA_DIR}, can be written and that its disk has room."
    if isinstance(error, OSError):
        if not is_disk_failure(error):
            return None
        file = Path(error.filename or settings.DATA_DIR)
        return (
            f"Cannot use {file}: {error.strerror}. {check if file.is_relative_to(settings.DATA_DIR) else ''}"
        )
    failure = f"Cannot use the database {connection.settings_dict['NAME']}: {error}."
    if connection.vendor != "sqlite":
        return f"{failure} Check DATABASE_URL, and that PostgreSQL is running."
    if is_damage(error.__cause__ or error):
        return f"{failure} Restore a backup: automatic ones are in {folder()}."
    return f"{failure} {check}"
