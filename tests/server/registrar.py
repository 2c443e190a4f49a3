"""Makes accounts for a test's server: reads a name on each line, and answers with a token and a session."""

import os
import sys

import django

from tests.server.client import PASSWORD


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.config.settings"
    django.setup()
    from django.conf import settings
    from django.contrib.auth.hashers import PBKDF2PasswordHasher
    from django.db import connection
    from django.test import Client

    from campaign.models import ApiToken, User

    hasher = PBKDF2PasswordHasher()
    for name in sys.stdin:
        password = hasher.encode(PASSWORD, hasher.salt(), iterations=1)
        user = User.objects.create(username=name, password=password)
        client = Client()
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        _, token = ApiToken.objects.create(user)
        connection.close()
        print(token, client.cookies[settings.SESSION_COOKIE_NAME].value, flush=True)


if __name__ == "__main__":
    main()
