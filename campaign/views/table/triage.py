"""The casualties by urgency, Treat everyone, and the party's care."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.actions.care import set_care
from campaign.actions.triage import last_step, treat_everyone
from campaign.inputs.play import CareInput, TriageInput
from campaign.models import Character
from campaign.readmodel.casualties import Healer, healers_at_hand, read_casualties
from campaign.readmodel.items import VisibleRoll, read_roll
from campaign.readmodel.wording import non_defaults
from campaign.roster import open_cases
from campaign.views.lookups import campaign_view
from campaign.views.replies import board_url, came_from, reply
from campaign.views.submissions import submission
from campaign.views.table.clock import clock_warnings, last_halt, triage_warnings
from campaign.views.table.latest import latest_on_board
from campaign.views.table.prognosis import prognosis_slots
from injuries.rules.care import total_skill
from injuries.rules.case import Case
from injuries.rules.party_care import USUAL_SKILL, CarePreset

MOST_PROGNOSES = 6
MOST_NPCS_IN_DETAIL = 6


@campaign_view("GET", "POST")
def triage(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method == "POST":
        treat_everyone(viewer, submission(request))
        return reply(request, viewer)
    cases = open_cases(viewer.campaign, viewer.characters().active().order_by("number"))
    party = read_casualties(viewer, cases)
    worst = [each.character for each in party if each.in_danger][:MOST_PROGNOSES]
    context = {
        "viewer": viewer,
        "tab": "board",
        "party": party,
        "roll": _healers_roll(viewer, cases),
        "latest": latest_on_board(viewer),
        "prognoses": prognosis_slots(viewer, {each: cases[each] for each in worst}).values(),
    }
    if viewer.is_gm:
        listed = {each.sheet.id for each in party}
        npcs = read_casualties(viewer, cases, npcs=True)
        context |= {
            "npcs": npcs[:MOST_NPCS_IN_DETAIL],
            "more_npcs": [each.character for each in npcs[MOST_NPCS_IN_DETAIL:]],
            "unhurt": [each.public_id for each in cases if not (each.npc or each.public_id in listed)],
            **_form(viewer, cases),
        }
    return render(request, "table/triage.html", context)


def _healers_roll(viewer: Viewer, cases: Mapping[Character, Case[Any]]) -> VisibleRoll | None:
    """The first that the viewer may make. The GM's own characters' come before the players'."""
    theirs = {each.number for each in cases if each.owner_id not in (None, viewer.user.pk)}
    owed = [(each, due) for each, case in cases.items() for due in viewer.to_answer(each, case) if due.healer]
    if not owed:
        return None
    patient, due = min(owed, key=lambda each: each[1].healer in theirs)
    return read_roll(viewer, patient, cases[patient], due)


def _form(viewer: Viewer, cases: Mapping[Character, Case[Any]]) -> dict[str, Any]:
    """It opens with the party ticked, or with the choices of the triage that has just been run."""
    last = last_step(viewer.campaign)
    halt = last_halt(last, viewer.campaign, cases)
    done = (
        last.step
        if last.step and last.step.orders and not halt and last.number == viewer.campaign.version
        else None
    )
    orders = done.orders if done else halt and halt.orders
    usual = healers_at_hand(viewer, cases)
    skilled_npcs = [
        Healer(each.public_id, each.name, case)
        for each, case in cases.items()
        if each.npc and case.can_treat and total_skill(case)
    ]
    return {
        "healers": [(each.id, each.name, _skills(each)) for each in (*usual, *skilled_npcs)],
        "ticked_healers": orders.healers if orders else [each.id for each in usual],
        "ticked_npcs": orders.characters if orders else [],
        "left_out": [each.public_id for each in cases if orders and each.public_id not in orders.characters],
        "players_roll": "true" if orders and orders.players_roll else "false",
        "halt": halt if halt and halt.orders else None,
        "done": done,
        "warnings": triage_warnings(last, viewer.campaign, cases, clock_warnings(viewer.campaign, cases)),
        "inputs": TriageInput().fields,
    }


def _skills(healer: Healer) -> str:
    return ", ".join(non_defaults(healer.case.skills)) or "no healing skills"


@campaign_view("GET", "POST")
def care(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_gm("set the party's care")
    if request.method == "POST":
        set_care(viewer, submission(request))
        return reply(request, viewer, then=came_from(request, board_url(viewer)))
    now = viewer.campaign.current_care
    context = {
        "viewer": viewer,
        "inputs": CareInput().fields,
        "values": {
            "preset": (now.preset if now else CarePreset.CAMP).value,
            "skill": (now and now.skill) or USUAL_SKILL,
        },
        "npcs": viewer.characters().active().filter(npc=True).order_by("number"),
        "next": came_from(request, board_url(viewer)) if "_next" in request.GET else board_url(viewer),
    }
    return render(request, "table/care.html", context)
