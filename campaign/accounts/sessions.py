from typing import cast

from django.contrib.auth import login
from django.contrib.auth.middleware import get_user
from django.http import HttpRequest

from campaign.models import User


def sign_in(request: HttpRequest, user: User) -> None:
    """Sign in someone who has just chosen their password."""
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def signed_in_user(request: HttpRequest) -> User:
    """The user of a page that requires sign-in: a real `User`, where `request.user` is a lazy proxy."""
    return cast(User, get_user(request))
