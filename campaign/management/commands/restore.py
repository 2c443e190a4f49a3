import sqlite3
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaign.management import database


class Command(BaseCommand):
    help = "Check a backup, then replace everything with it. What it replaces is kept."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            kept = database.restore(file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot restore {file}: {error}.") from error
        self.stdout.write(f"Restored {file}.")
        if kept:
            self.stdout.write(f"What it replaced is kept as {kept}")
