"""Identifies the sender of a request before any view runs. That picks its queue, and grants nothing."""

import re
from typing import Literal, NamedTuple, Self

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import close_old_connections
from django.http import HttpRequest
from rest_framework.exceptions import AuthenticationFailed

from campaign.accounts.authentication import TokenAuthentication
from campaign.models import Display

SCREEN_PATH = re.compile(r"/screen/(\w+)/(?:live/)?")


class Credential(NamedTuple):
    """The API token, session key or shared screen's key that came with a request."""

    secret: str
    kind: Literal["token", "session", "screen"]

    @classmethod
    def of(cls, request: HttpRequest) -> Self | None:
        if request.path.startswith("/api/"):
            found = cls("".join(request.headers.get("Authorization", "").split()[1:]), "token")
        elif screen := SCREEN_PATH.fullmatch(request.path):
            found = cls(screen[1], "screen")
        else:
            found = cls(request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""), "session")
        return found if found.secret.isalnum() else None

    def holder(self) -> str | None:
        """Look up the account or the shared screen that it belongs to, if any."""
        close_old_connections()
        if self.kind == "screen":
            display = Display.objects.filter(secret=self.secret).first()
            return f"screen {display.pk}" if display else None
        user_id = self._user_id()
        return f"user {user_id}" if user_id else None

    def _user_id(self) -> int | None:
        if self.kind == "token":
            try:
                return TokenAuthentication().authenticate_credentials(self.secret.encode())[0].pk
            except AuthenticationFailed:
                return None
        request = HttpRequest()
        request.session = SessionStore(self.secret)
        return get_user(request).pk
