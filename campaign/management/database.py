"""Bringing the database up to date, and copying a SQLite one out and back."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone


def migrate() -> None:
    try:
        executor = MigrationExecutor(connection)
    except DatabaseError as error:
        raise CommandError(f"Cannot open the database {connection.settings_dict['NAME']}: {error}") from error
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0)


def back_up_before_migrating(plan: list[object], stdout: Any = None, **_: object) -> None:
    """Receives `pre_migrate`, so that no way of migrating goes around it."""
    if plan and connection.vendor == "sqlite" and MigrationRecorder(connection).applied_migrations():
        copy = _spare_name("before-migration")
        back_up(copy)
        print(f"Saved the database as {copy} before updating it.", file=stdout)


def live_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This command is for SQLite. For PostgreSQL, use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def back_up(target: Path) -> None:
    """Copy the database as of one moment. The target appears whole or not at all."""
    with TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / target.name
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(live_file())) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # One file, which reads anywhere.
        draft.replace(target)


def restore(source: Path) -> Path | None:
    """Replace the database with a checked backup, and return where the replaced one is kept."""
    file = live_file()
    if not source.is_file():
        raise CommandError(f"There is no file at {source}.")
    if file.exists() and source.samefile(file):
        raise CommandError(f"{source} is the database itself. Name a backup.")
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as backup:
        _check(backup, source)
        kept = _set_aside(file) if file.exists() else None
        # Written through SQLite, so a running server sees the old data or the new and never a mixture.
        with closing(sqlite3.connect(file)) as live:
            backup.backup(live)
    migrate()
    return kept


def _check(backup: sqlite3.Connection, source: Path) -> None:
    try:
        [verdict] = backup.execute("PRAGMA integrity_check(1)").fetchone()
        tables = {name for [name] in backup.execute("SELECT name FROM sqlite_master")}
    except sqlite3.DatabaseError as error:
        raise CommandError(
            f"{source} is damaged or is not a backup ({error}). Nothing was changed."
        ) from error
    if verdict != "ok":
        raise CommandError(f"{source} is damaged. Nothing was changed.")
    if not {"django_migrations", "campaign_user"} <= tables:
        raise CommandError(f"{source} is not a Woundbook backup. Nothing was changed.")
    applied = set(backup.execute("SELECT app, name FROM django_migrations"))
    if applied - set(MigrationLoader(None).disk_migrations):
        raise CommandError(
            f"{source} is from a newer Woundbook. Upgrade this one first. Nothing was changed."
        )


def _set_aside(file: Path) -> Path:
    kept = _spare_name("before-restore")
    try:
        back_up(kept)
    except sqlite3.OperationalError:
        raise  # Such as a full disk, which is no reason to move a sound database.
    except sqlite3.DatabaseError:
        # Too damaged for SQLite to copy, which is when a restore is needed most.
        for part in file.parent.glob(f"{file.name}*"):
            part.rename(kept.with_name(kept.name + part.name.removeprefix(file.name)))
    return kept


def _spare_name(reason: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{timezone.now():%Y-%m-%d-%H%M%S-%f}-{reason}.sqlite3"
