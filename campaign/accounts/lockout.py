"""What django-axes needs to know to limit wrong passwords."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from campaign.accounts.throttle import TooManyAttempts
from campaign.models.accounts import name_key


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Changing the letter case of a name must not earn fresh tries at its password."""
    return name_key((credentials or {}).get("username") or "")


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    return TooManyAttempts(settings.AXES_COOLOFF_TIME).page(request)
