"""Rolls owed: asking for them, and taking the answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.views.decorators.http import require_POST

from campaign import access
from campaign.access import Sight, Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions import rolls
from campaign.actions.seen import fingerprint
from campaign.models import Character
from campaign.views.replies import reply
from campaign.views.submissions import submission
from injuries.rules.case import Case
from injuries.rules.checks import Check
from injuries.rules.events import Roll
from injuries.rules.state import Due

MOST_BUTTONS = 24


@dataclass
class Ask:
    id: str
    character: Character
    title: str
    check: Check
    mine: bool
    """It is the viewer's to answer."""
    healer: Character | None
    wound: str = ""
    working: str = ""
    """Both tell of the sheet, so they are for those who see that."""

    @property
    def about(self) -> str:
        """`For a Serious wound to the torso (6 IP), by Arnie.`"""
        parts = [f"for {self.wound}" if self.wound else "", f"by {self.healer.name}" if self.healer else ""]
        text = ", ".join(filter(None, parts))
        return text and f"{capfirst(text)}."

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


def ask_of(viewer: Viewer, character: Character, case: Case[Any], due: Due[Roll[Any]]) -> Ask:
    roll = due.event
    check = roll.check(case)
    ask = Ask(
        character.id_of(due.number),
        character,
        roll.title(),
        check,
        viewer.answers(character, due),
        viewer.healer_of(due),
    )
    if viewer.sight(character) is Sight.FULL:
        ask.working = check.working
        if roll.subject:
            injury = case.injury(roll.subject)
            ask.wound = f"{case.named(injury)} ({case.ruleset.describe(case, injury).size})"
    return ask


def asks_of(viewer: Viewer, character: Character, case: Case[Any]) -> list[Ask]:
    return [ask_of(viewer, character, case, due) for due in viewer.owed(case)]


def seen_by_roll_all(viewer: Viewer, cases: Mapping[Character, Case[Any]]) -> str:
    return fingerprint(rolls.answerable(viewer, cases))


@require_POST
def answer(request: HttpRequest, roll_id: str) -> HttpResponse:
    viewer, character, number = access.roll_of(signed_in_user(request), roll_id)
    rolls.answer_roll(viewer, submission(request), character, number)
    return reply(request, viewer)


@require_POST
def roll_all(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    rolls.roll_all(viewer, submission(request))
    return reply(request, viewer)
