from django.core.management import CommandError

from campaign.models import User


def account_named(name: str) -> User:
    if user := User.objects.named(name).first():
        return user
    raise CommandError(f'There is no account named "{name}". Create it with adduser.')
