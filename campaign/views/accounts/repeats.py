"""Account forms that are sent again, after a second tap or a lost reply, come to the same as the first time.

They make no history entry, so the write path's idempotency keys cannot serve them.
"""

import secrets

from django.contrib.auth import authenticate
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from campaign.accounts.throttle import SIGN_INS
from campaign.models import User
from campaign.views.accounts.forms import SignUpForm
from campaign.views.submissions import key_sent


def secret_for(request: HttpRequest, purpose: str) -> str:
    """64 hex digits that nobody can guess, and that are the same for a retry."""
    key = key_sent(request) or secrets.token_hex()
    return salted_hmac(f"woundbook.{purpose}", f"{request.user.pk} {key}", algorithm="sha256").hexdigest()


def holder_of_password(request: HttpRequest) -> User | None:
    """The account that the form's name and password open. A miss counts as a wrong password."""
    name, password = request.POST.get("username", ""), request.POST.get("password", "")
    if not (name and password) or "\0" in name or not User.objects.named(name).exists():
        return None
    SIGN_INS.check(request)
    user = authenticate(request, username=name, password=password)
    if user is None:
        SIGN_INS.count(request)
    return user


def sign_up(request: HttpRequest, form: SignUpForm) -> User | None:
    """The new account, or the one that this very form has made already. Otherwise the form has the errors."""
    if form.is_valid():
        try:
            with transaction.atomic():
                return form.save()
        except IntegrityError:
            form.add_error("username", "That name has just been taken. Choose another.")
    return holder_of_password(request)
