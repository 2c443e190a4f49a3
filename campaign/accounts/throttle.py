"""Limits on how often an address may try something, or an account write, counted across every process."""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.db.models import F
from django.db.models.functions import Greatest
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.utils import timezone
from rest_framework.exceptions import Throttled

from campaign.config.errors import refusal
from campaign.models import Attempt, User


class TooManyAttempts(Throttled):
    """The API answers this by itself, and `WriteReplyMiddleware` does for pages."""

    def __init__(self, wait: timedelta, why: str = "Too many tries.") -> None:
        minutes = ceil(wait / timedelta(minutes=1))
        super().__init__(detail=f"{why} Wait {minutes} minute{pluralize(minutes)}, then try again.")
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


@dataclass(frozen=True)
class Allowance:
    """An account can spend `most` in a row, and gets one back `every` so often.

    Its one row holds the time at which all will be back.
    """

    name: str
    most: int
    every: timedelta
    why: str

    def spend(self, user: User, amount: int) -> None:
        """Raise `TooManyAttempts` if none is left. Call it in the transaction that it pays for."""
        now, cost = timezone.now(), amount * self.every
        limit, key = now + (self.most - 1) * self.every, f"{self.name} {user.pk}"
        rows = Attempt.objects.filter(key=key)
        if rows.filter(expires__lte=limit).update(expires=Greatest(F("expires"), now) + cost):
            return
        for row in rows.filter(expires__gt=limit):
            raise TooManyAttempts(row.expires - limit, self.why)
        Attempt.objects.create(key=key, expires=now + cost)


WRITES = Allowance("writes", 20_000, timedelta(seconds=1), "This account has made too many changes in a row.")
# In megabytes.
IMPORTS = Allowance("imports", 500, timedelta(minutes=3), "This account has imported too much in a row.")
# Roomy, because a whole table shares one address.
INVITATIONS = Throttle("invitation", attempts=20, period=timedelta(minutes=10))
# django-axes limits the tries at one name. This limits trying one password on many names.
SIGN_INS = Throttle("sign-in", attempts=50, period=timedelta(minutes=10))
