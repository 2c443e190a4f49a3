"""Identifies the sender of a request before any view runs. That picks its queue, and grants nothing."""

from typing import NamedTuple, Self

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import close_old_connections
from django.http import HttpRequest
from rest_framework.exceptions import AuthenticationFailed

from campaign.accounts.authentication import TokenAuthentication


class Credential(NamedTuple):
    """The API token or the session key that came with a request."""

    secret: str
    is_token: bool

    @classmethod
    def of(cls, request: HttpRequest) -> Self | None:
        if is_token := request.path.startswith("/api/"):
            secret = "".join(request.headers.get("Authorization", "").split()[1:])
        else:
            secret = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
        return cls(secret, is_token) if secret.isalnum() else None

    def user_id(self) -> int | None:
        """Look up the account that it signs in, if any."""
        close_old_connections()
        if self.is_token:
            try:
                return TokenAuthentication().authenticate_credentials(self.secret.encode())[0].pk
            except AuthenticationFailed:
                return None
        request = HttpRequest()
        request.session = SessionStore(self.secret)
        return get_user(request).pk
