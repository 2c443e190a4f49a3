"""Checking passwords, and what django-axes needs to know to limit wrong ones."""

from typing import Any

from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from campaign.accounts.throttle import TooManyAttempts
from campaign.models.accounts import User, name_key
from injuries.prepared import prepared


class PasswordBackend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(iter(_user(user_id)), None)


@prepared
def _user(pk: Any) -> QuerySet[User]:
    return User.objects.filter(pk=pk)


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Changing the letter case of a name must not earn fresh tries at its password."""
    return name_key((credentials or {}).get("username") or "")


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    return TooManyAttempts(settings.AXES_COOLOFF_TIME).page(request)
