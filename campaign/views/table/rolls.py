"""Answering the rolls that are owed."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions import rolls
from campaign.actions.seen import fingerprint
from campaign.actions.triage import go_on_after_rolls
from campaign.models import Character
from campaign.views.lookups import campaign_view
from campaign.views.replies import reply
from campaign.views.submissions import submission
from injuries.rules.case import Case


def roll_all_fingerprint(viewer: Viewer, cases: Mapping[Character, Case[Any]]) -> str:
    """The `_seen` of a Roll all button, which must not make rolls that its page did not show."""
    return fingerprint(rolls.answerable(viewer, cases))


@require_POST
def answer(request: HttpRequest, roll_id: str) -> HttpResponse:
    viewer, character, number = access.roll_of(signed_in_user(request), roll_id)
    result = rolls.answer_roll(viewer, submission(request), character, number)
    go_on_after_rolls(result.viewer.campaign)
    return reply(request, viewer)


@campaign_view("POST")
def roll_all(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    go_on_after_rolls(rolls.roll_all(viewer, submission(request)).viewer.campaign)
    return reply(request, viewer)
