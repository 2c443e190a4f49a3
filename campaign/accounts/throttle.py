"""Limits on how often one address may try something, counted across every process."""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.utils import timezone
from rest_framework.exceptions import Throttled

from campaign.config.errors import refusal
from campaign.models import Attempt


class TooManyAttempts(Throttled):
    """The API answers this by itself, and `ThrottleMiddleware` does for pages."""

    def __init__(self, wait: timedelta) -> None:
        minutes = ceil(wait / timedelta(minutes=1))
        super().__init__(detail=f"Too many tries. Wait {minutes} minute{pluralize(minutes)}, then try again.")
        self.wait = ceil(wait.total_seconds())

    def page(self, request: HttpRequest) -> HttpResponse:
        response = refusal(request, self.status_code, str(self.detail))
        response["Retry-After"] = str(self.wait)
        return response


@dataclass(frozen=True)
class Throttle:
    name: str
    attempts: int
    period: timedelta

    def check(self, request: HttpRequest) -> None:
        """Raise `TooManyAttempts` if this address has used up its attempts."""
        now = timezone.now()
        newest_first = Attempt.objects.filter(key=self._key(request), expires__gt=now).order_by("-expires")
        for last_allowed in newest_first[self.attempts - 1 : self.attempts]:
            raise TooManyAttempts(last_allowed.expires - now)

    def count(self, request: HttpRequest) -> None:
        """Record an attempt. Call it outside any transaction that the failure rolls back."""
        now = timezone.now()
        Attempt.objects.filter(expires__lte=now).delete()
        Attempt.objects.create(key=self._key(request), expires=now + self.period)

    def _key(self, request: HttpRequest) -> str:
        return f"{self.name} {request.META.get('REMOTE_ADDR', ''):.45}"


# Roomy, because a whole table shares one address.
INVITATIONS = Throttle("invitation", attempts=20, period=timedelta(minutes=10))
# django-axes limits the tries at one name. This limits trying one password on many names.
SIGN_INS = Throttle("sign-in", attempts=50, period=timedelta(minutes=10))
