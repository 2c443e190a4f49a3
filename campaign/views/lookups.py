"""Decorators that give a view what its address names, looked up as the signed-in user may see it.

Each takes the HTTP methods that the view allows. With none, they are those of a page with a form.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.http import require_http_methods

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.models import User

View = Callable[..., HttpResponseBase]


def campaign_view(*methods: str) -> Callable[[View], View]:
    """The view takes `viewer` in place of `campaign_id`."""
    return _looking_up("campaign_id", lambda user, public_id: [access.viewer_of(user, public_id)], methods)


def character_view(*methods: str) -> Callable[[View], View]:
    """The view takes `viewer, character` in place of `character_id`."""
    return _looking_up("character_id", access.character_of, methods)


def entry_view(*methods: str) -> Callable[[View], View]:
    """The view takes `viewer, entry` in place of `entry_id`."""
    return _looking_up("entry_id", access.entry_of, methods)


def proposal_view(*methods: str) -> Callable[[View], View]:
    """The view takes `viewer, proposal` in place of `proposal_id`."""
    return _looking_up("proposal_id", access.proposal_of, methods)


def _looking_up(
    name: str, find: Callable[[User, str], Sequence[object]], methods: Sequence[str]
) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @require_http_methods(methods or ["GET", "HEAD", "POST"])
        @wraps(view)
        def looked_up(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            found = find(signed_in_user(request), arguments.pop(name))
            return view(request, *found, **arguments)

        return looked_up

    return decorate
