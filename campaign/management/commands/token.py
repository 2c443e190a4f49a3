from typing import Any

from django.core.management import BaseCommand, CommandParser

from campaign.management import database
from campaign.management.accounts import account_named
from campaign.models import ApiToken


class Command(BaseCommand):
    help = "Print a new API token for an account."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *, name: str, **options: Any) -> None:
        database.migrate()
        _, key = ApiToken.objects.create(account_named(name), label="Command line")
        self.stdout.write(key)
