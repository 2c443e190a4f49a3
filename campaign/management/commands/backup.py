import sqlite3
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaign.management import database


class Command(BaseCommand):
    help = "Copy everything into one file. It is safe while the server runs."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="Replace the file if it exists.")

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        live = database.live_file()
        if not live.exists():
            raise CommandError(f"There is no database in {live.parent}. Is WOUNDBOOK_DATA set as it was?")
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Name a file in it.")
        if file.exists() and file.samefile(live):
            raise CommandError(f"{file} is the database itself. Name another file.")
        if file.exists() and file.stat().st_size and not overwrite:
            raise CommandError(f"{file} exists. Name another file, or add --overwrite.")
        try:
            database.back_up(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        except sqlite3.Error as error:
            raise CommandError(f"Cannot copy the database to {file}: {error}.") from error
        self.stdout.write(f"Saved everything in {file}.")
