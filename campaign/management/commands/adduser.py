from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser

from campaign.config.address import last_served_url
from campaign.management import database
from campaign.models import OneTimeLink, User


class Command(BaseCommand):
    help = "Create an account, and print a one-time link to set its password."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *, name: str, **options: Any) -> None:
        database.migrate()
        user = User(username=name.strip())
        user.set_unusable_password()
        try:
            user.full_clean(exclude=["name_key"])
        except ValidationError as error:
            raise CommandError(f'Cannot add "{name}". {" ".join(error.messages)}') from error
        user.save()
        self.stdout.write(f"Added {user}. This link sets the password, and works once:")
        self.stdout.write(last_served_url() + OneTimeLink.issue(user))
