"""Bringing the database up to date."""

from typing import Any

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from campaign.backups import copying


def migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0)


def back_up_before_migrating(plan: list[object], stdout: Any = None, **_: object) -> None:
    """Receives `pre_migrate`, so that no way of migrating goes around it."""
    if plan and copying.is_available() and MigrationRecorder(connection).applied_migrations():
        copy = copying.keep_as_it_is("before-migration")
        print(f"Saved the database as {copy} before updating it.", file=stdout)
