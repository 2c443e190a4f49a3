import sqlite3
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaign.backups.restoring import restore
from campaign.management import database

ACCESS_GOES_BACK = (
    "Access is as it was in the backup: members removed since are back, and so are old passwords, sign-ins, "
    "API tokens, invitations and password links. Remove or revoke again any that should be gone."
)


class Command(BaseCommand):
    help = "Check a backup, then replace everything with it. What it replaces is kept."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            kept = restore(file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot restore {file}: {error}.") from error
        self.stdout.write(f"Restored {file}.")
        if kept:
            self.stdout.write(f"What it replaced is kept as {kept}")
        self.stdout.write(ACCESS_GOES_BACK)
        database.migrate()
