from pathlib import Path
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.core.management import BaseCommand, CommandError, CommandParser
from rest_framework.exceptions import APIException

from campaign.actions.imports import import_campaign
from campaign.actions.write import Submission
from campaign.management import database
from campaign.management.accounts import account_named
from campaign.views.refusals import Refusal


class Command(BaseCommand):
    help = "Import a campaign file of any size. It is safe while the server runs."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("name", help="The account that becomes its GM.")

    def handle(self, *, file: Path, name: str, **options: Any) -> None:
        database.migrate()
        gm = account_named(name)
        try:
            with file.open("rb") as content:
                viewer = import_campaign(gm, Submission(), [UploadedFile(content)], metered=False)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except APIException as error:
            raise CommandError(" ".join(Refusal.of(error).messages)) from error
        self.stdout.write(f"Imported {viewer.campaign.name}, with {gm.username} as its GM.")
