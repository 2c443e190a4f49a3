from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaign.management import database
from campaign.models import ApiToken, User


class Command(BaseCommand):
    help = "Print a new API token for an account."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *, name: str, **options: Any) -> None:
        database.migrate()
        user = User.objects.named(name).first()
        if user is None:
            raise CommandError(f'There is no account named "{name}". Create it with adduser.')
        _, key = ApiToken.objects.create(user, label="Command line")
        self.stdout.write(key)
