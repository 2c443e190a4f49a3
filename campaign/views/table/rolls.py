"""Rolls owed: asking for them, and taking the answers."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions import rolls
from campaign.models import Character
from campaign.views.posting import refusals, submission
from campaign.views.replies import reply
from injuries.rules.case import Case
from injuries.rules.checks import Check

MOST_BUTTONS = 24


@dataclass(frozen=True)
class Ask:
    id: str
    character: Character
    title: str
    check: Check

    @property
    def instruction(self) -> str:
        chance = self.check.chance
        return self.check.instruction + ("" if chance is None else f" ({chance}%)")

    @property
    def buttons(self) -> SafeString:
        """One for each total, unless there are too many. Joined here because a template loop is slow."""
        check = self.check
        totals = check.totals if len(check.totals) <= MOST_BUTTONS else ()
        passes = {total: check.passes_or_fails and check.judge(total).success for total in totals}
        return SafeString(
            "".join(
                f'<button name="total" value="{total}" class="{"passes" * good}">{total}</button>'
                for total, good in passes.items()
            )
        )


def asks_of(viewer: Viewer, character: Character, case: Case[Any]) -> list[Ask]:
    return [
        Ask(character.id_of(due.number), character, due.event.title(), due.event.check(case))
        for due in viewer.owed(case)
    ]


@require_POST
def answer(request: HttpRequest, roll_id: str) -> HttpResponse:
    viewer, character, number = access.roll_of(signed_in_user(request), roll_id)
    with refusals() as refusal:
        rolls.answer_roll(viewer, submission(request), character, number)
    return reply(request, viewer, refusal)


@require_POST
def roll_all(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        rolls.roll_all(viewer, submission(request))
    return reply(request, viewer, refusal)
