from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaign.backups import copying


class Command(BaseCommand):
    help = "Copy everything into one file, and check it. It is safe while the server runs."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="Replace the file if it exists.")

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        live = copying.live_file()
        if not live.exists():
            raise CommandError(f"There is no database in {live.parent}. Is WOUNDBOOK_DATA set as it was?")
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Name a file in it.")
        if file.exists() and file.samefile(live):
            raise CommandError(f"{file} is the database itself. Name another file.")
        if file.exists() and file.stat().st_size and not overwrite:
            raise CommandError(f"{file} exists. Name another file, or add --overwrite.")
        copying.back_up(file)
        self.stdout.write(f"Saved everything in {file}.")
