"""Checking passwords, and what django-axes needs to know to limit wrong ones."""

from typing import Any

from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest, HttpResponse

from campaign.accounts.throttle import TooManyAttempts
from campaign.models.accounts import User, name_key


class PasswordBackend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        # Raw for the same reason as the session that it comes from: every page pays for it.
        return next(iter(User.objects.raw("SELECT * FROM campaign_user WHERE id = %s", [user_id])), None)


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Changing the letter case of a name must not earn fresh tries at its password."""
    return name_key((credentials or {}).get("username") or "")


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    return TooManyAttempts(settings.AXES_COOLOFF_TIME).page(request)
