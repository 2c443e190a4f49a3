"""Putting a backup in place of the live database, without losing a write that was acknowledged."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db.migrations.loader import MigrationLoader

from campaign.backups import copying
from campaign.backups.copying import BackupError

KEPT_AS = "before-restore"


def restore(source: Path) -> Path | None:
    """Replace the database with a checked backup, and return where the replaced one is kept."""
    file = copying.live_file()
    if not source.is_file():
        raise BackupError(f"There is no file at {source}.")
    if file.exists() and source.samefile(file):
        raise BackupError(f"{source} is the database itself. Name a backup.")
    # By its plain path, because SQLite refuses a file: URI that names a Windows share.
    with closing(sqlite3.connect(source)) as backup:
        _check(backup, source)
        if file.exists() and _opens(file):
            return _write_over(file, backup)
        with _no_server():
            kept = _move_aside(file)
            with closing(sqlite3.connect(file)) as live:
                backup.backup(live)
            return kept


@contextmanager
def file_in_use() -> Iterator[None]:
    """A shared lock that a server holds, so that a restore does not move the file from under it."""
    with closing(_lock()) as lock:
        lock.execute("BEGIN")
        lock.execute("SELECT * FROM sqlite_master")
        yield


@contextmanager
def _no_server() -> Iterator[None]:
    with closing(_lock(timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise BackupError(
                "The database is damaged or missing, and cannot be replaced while Woundbook runs. "
                "Stop Woundbook, and restore again. Nothing was changed."
            ) from error
        yield


def _lock(timeout: float = 60) -> sqlite3.Connection:
    """An empty database, for its lock: shared or exclusive on every system, and released by a crash."""
    return sqlite3.connect(settings.DATA_DIR / "serving.lock", timeout=timeout)


def _check(backup: sqlite3.Connection, source: Path) -> None:
    try:
        sound = copying.is_sound(backup)
    except sqlite3.DatabaseError as error:
        raise BackupError(
            f"{source} is damaged or is not a backup ({error}). Nothing was changed."
        ) from error
    if not sound:
        raise BackupError(f"{source} is damaged. Nothing was changed.")
    if not copying.is_woundbook(backup):
        raise BackupError(f"{source} is not a Woundbook backup. Nothing was changed.")
    applied = set(backup.execute("SELECT app, name FROM django_migrations"))
    if applied - set(MigrationLoader(None).disk_migrations):
        raise BackupError(f"{source} is from a newer Woundbook. Upgrade this one first. Nothing was changed.")


def _opens(file: Path) -> bool:
    """Whether SQLite can work with the file. It is left in WAL mode, where a writer blocks no reader."""
    try:
        with closing(sqlite3.connect(file)) as live:
            live.execute("PRAGMA journal_mode=WAL")
    except sqlite3.Error as error:
        if copying.is_damage(error):
            return False
        raise
    return True


def _write_over(file: Path, backup: sqlite3.Connection) -> Path | None:
    """Keep the old data and write the new under one write lock, so that no write falls between the two.

    SQLite takes that lock with the first page that it copies, and commits with the last. In between, other
    connections still read the old data, and an exception rolls everything back.
    """
    kept = None

    def keep_once_locked(status: int, remaining: int, total: int) -> None:
        nonlocal kept
        if status == sqlite3.SQLITE_OK and not kept:
            kept = copying.keep_as_it_is(KEPT_AS)

    with closing(sqlite3.connect(file)) as live:
        backup.backup(live, pages=1, progress=keep_once_locked)
    return kept


def _move_aside(file: Path) -> Path | None:
    """Move the database with its write-ahead log, which SQLite would otherwise apply to the new one."""
    parts = [part for end in ("", "-wal", "-shm") if (part := file.with_name(file.name + end)).exists()]
    if not parts:
        return None
    kept = copying.dated_file(KEPT_AS)
    for part in parts:
        part.rename(kept.with_name(kept.name + part.name.removeprefix(file.name)))
    return kept if kept.exists() else None
