"""Sessions live in the database, so that signing out takes effect at once in every process."""

from typing import Any, cast

from django.contrib.auth import login
from django.contrib.auth.middleware import get_user
from django.contrib.sessions.backends import db
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

from campaign.models import User

SESSION_DATA = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        # Every page starts here, and building the query would take longer than running it.
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(SESSION_DATA, [self.session_key, now])
            row = cursor.fetchone()
        return self.decode(row[0]) if row else super().load()


def sign_in(request: HttpRequest, user: User) -> None:
    """Sign in someone who has just chosen their password."""
    login(request, user, backend="campaign.accounts.backends.PasswordBackend")


def signed_in_user(request: HttpRequest) -> User:
    """The user of a page that requires sign-in. Unlike `request.user`, it holds on to no request."""
    return cast(User, get_user(request))
