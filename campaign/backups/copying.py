"""Copying the live database into one file."""

import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection
from django.utils import timezone

REMOVE_WHEN_INPUT_ENDS = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], True)"


class BackupError(Exception):
    """Its message is for the site's owner."""


def is_available() -> bool:
    return connection.vendor == "sqlite"


def live_file() -> Path:
    if not is_available():
        raise BackupError("This command is for SQLite. For PostgreSQL, use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def folder() -> Path:
    """Where automatic backups are kept."""
    return Path(settings.DATA_DIR, "backups")


def dated_file(reason: str) -> Path:
    folder().mkdir(exist_ok=True)
    return folder() / f"{timezone.now():%Y-%m-%d-%H%M%S-%f}-{reason}.sqlite3"


def back_up(target: Path) -> None:
    """Replace the target with a sound copy of the database, or leave it as it is."""
    with draft_for(target) as draft:
        require_sound(draft)
        draft.replace(target)


def keep_as_it_is(reason: str) -> Path:
    """Copy the database before something replaces it. Unchecked, since a damaged one is worth keeping too."""
    target = dated_file(reason)
    with draft_for(target) as draft:
        return draft.replace(target)


@contextmanager
def draft_for(target: Path) -> Iterator[Path]:
    """The database as of one moment, in a file that can be renamed to the target and is otherwise removed."""
    try:
        with _scratch_folder(target.parent) as scratch:
            draft = scratch / target.name
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(live_file())) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")  # One file, which reads anywhere.
            yield draft
    except OSError as error:
        raise BackupError(f"Cannot write {target}: {error.strerror}.") from error
    except sqlite3.Error as error:
        if is_damage(error):
            raise _damaged() from error
        raise BackupError(f"Cannot copy the database to {target}: {error}.") from error


def require_sound(draft: Path) -> None:
    with closing(sqlite3.connect(draft)) as copy:
        if not is_sound(copy):
            raise _damaged()
        if not is_woundbook(copy):
            raise BackupError(f"{live_file()} holds none of Woundbook's data, so no backup was made.")


def is_sound(database: sqlite3.Connection) -> bool:
    return list(database.execute("PRAGMA integrity_check(1)")) == [("ok",)]


def is_woundbook(database: sqlite3.Connection) -> bool:
    tables = {name for [name] in database.execute("SELECT name FROM sqlite_master")}
    return {"django_migrations", "campaign_user"} <= tables


def is_damage(error: BaseException) -> bool:
    """Whether the file is at fault, and not its surroundings, such as a full disk."""
    return type(error) is sqlite3.DatabaseError


def _damaged() -> BackupError:
    return BackupError(
        "The database is damaged, so no backup was made and none was replaced. "
        f"Stop Woundbook and restore an earlier one: automatic backups are in {folder()}."
    )


@contextmanager
def _scratch_folder(parent: Path) -> Iterator[Path]:
    """A temporary folder that goes even if this process is killed: a child waits on a pipe to remove it."""
    with TemporaryDirectory(prefix="woundbook-draft-", dir=parent) as scratch:
        sweeper = [sys.executable, "-I", "-S", "-c", REMOVE_WHEN_INPUT_ENDS, scratch]
        with subprocess.Popen(sweeper, stdin=subprocess.PIPE, start_new_session=True):
            yield Path(scratch)
