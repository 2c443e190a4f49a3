"""Sessions live in the database, so that signing out takes effect at once in every process."""

from typing import Any, cast

from django.contrib.auth import login
from django.contrib.auth.middleware import get_user
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from campaign.models import User
from injuries.prepared import prepared


@prepared
def _stored(key: Any) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        """Every page starts here. What is missing or has expired is left to Django."""
        for session in _stored(self.session_key or ""):
            if session.expire_date > timezone.now():
                return self.decode(session.session_data)
        return super().load()


def sign_in(request: HttpRequest, user: User) -> None:
    """Sign in someone who has just chosen their password."""
    login(request, user, backend="campaign.accounts.backends.PasswordBackend")


def signed_in_user(request: HttpRequest) -> User:
    """The user of a page that requires sign-in. Unlike `request.user`, it holds on to no request."""
    return cast(User, get_user(request))
