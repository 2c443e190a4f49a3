"""Whose a request is, known before any view runs. It decides where a request queues, and grants nothing."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error as DatabaseFailure
from django.http.cookie import parse_cookie
from rest_framework.exceptions import AuthenticationFailed

from campaign.accounts.authentication import TokenAuthentication


class Credential(NamedTuple):
    secret: str
    is_token: bool

    @classmethod
    def of(cls, scope: Mapping[str, Any]) -> Self | None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        if is_token := scope["path"].startswith("/api/"):
            secret = "".join(headers.get(b"authorization", "").split()[1:])
        else:
            secret = parse_cookie(headers.get(b"cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
        return cls(secret, is_token) if secret.isalnum() else None

    def account(self) -> str | None:
        """The key of its account. A failing database is for the view to report."""
        with suppress(AuthenticationFailed, DatabaseFailure):
            if self.is_token:
                return str(TokenAuthentication().authenticate_credentials(self.secret.encode())[0].pk)
            key: str | None = SessionStore(self.secret).get(SESSION_KEY)
            return key
        return None
