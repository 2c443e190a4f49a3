"""Passing time, and what the GM should know first."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions.clock import pass_time
from campaign.inputs.campaigns import HALTS
from campaign.models import Campaign, Character, Kind
from campaign.roster import open_cases
from campaign.views.posting import refusals, submission
from campaign.views.replies import board_url, go_to, reply
from campaign.views.table.offers import treatments_for
from campaign.views.table.rolls import asks_of
from injuries.rules.case import Case
from injuries.rules.duration import DAY, HOUR, MINUTE, spoken
from injuries.rules.overview import is_bleeding
from injuries.rules.rolls import owed
from injuries.rules.summary import State

STEPS = {1: "1 turn", MINUTE: "1 min", 10 * MINUTE: "10 min", HOUR: "1 hour", DAY: "1 day", 7 * DAY: "1 week"}


class Step(NamedTuple):
    label: str
    length: str
    warns: bool
    """It leads to the clock's page, to look before going ahead."""


def quick_steps(cases: Mapping[Character, Case[Any]]) -> list[Step]:
    open_rolls = any(map(owed, cases.values()))
    in_danger = any(_danger(case) for character, case in cases.items() if not character.npc)
    return [
        Step(label, spoken(seconds), open_rolls or (in_danger and seconds > MINUTE))
        for seconds, label in STEPS.items()
    ]


def _danger(case: Case[Any]) -> str:
    """Why a long step may be the end of them."""
    kinds = case.ruleset.condition_kinds
    if not case.dead and any(kinds[each.kind].state is State.DYING for each in case.injuries.conditions):
        return "dying"
    return "bleeding" if is_bleeding(case) else ""


def last_halt(campaign: Campaign) -> dict[str, Any] | None:
    """The reply to a step that halted, for as long as the clock stands there."""
    steps = campaign.entries.filter(kind=Kind.CLOCK, undone_by=None).order_by("-number")
    step, sent = steps.values_list("reply", "input").first() or (None, {})
    if step and step.get("halted") and step["clock"] == campaign.clock:
        return {**step, "halt": sent.get("halt") or campaign.halt}
    return None


def after_halt(request: HttpRequest, viewer: Viewer, step: Mapping[str, Any]) -> HttpResponse:
    """A treatment's time was cut short. The clock's page says why, and has the rest filled in."""
    messages.warning(request, f"The clock halted before the treatment was done. {step['halted']}")
    minutes, seconds = divmod(step["remaining"], MINUTE)
    query = {"step": f"{minutes}m {seconds}s".removesuffix(" 0s")}
    return go_to(request, reverse("clock", args=[viewer.campaign.public_id], query=query))


@require_http_methods(["GET", "POST"])
def clock(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    viewer.require_gm("pass time")
    if request.method == "POST":
        with refusals() as refusal:
            pass_time(viewer, submission(request))
        return reply(request, viewer, refusal, then=board_url(viewer) if "_leave" in request.POST else "")
    cases = open_cases(viewer.campaign, viewer.characters().active().order_by("npc", "number"))
    dangers = {each: danger for each, case in cases.items() if (danger := _danger(case))}
    context = {
        "viewer": viewer,
        "open_rolls": [(each, asks) for each, case in cases.items() if (asks := asks_of(viewer, each, case))],
        "in_danger": [
            (each, danger, treatments_for(viewer, each, cases[each]))
            for each, danger in dangers.items()
            if not each.npc
        ],
        "npcs_in_danger": [each for each in dangers if each.npc],
        "halts": HALTS,
        "party_actions": [
            (key, kind.title()) for key, kind in viewer.campaign.engine.action_kinds.items() if kind.for_party
        ],
    }
    return render(request, "table/clock.html", context)
