"""The quick line. Its preview carries the call that Enter makes."""

from dataclasses import replace
from typing import Any
from zlib import crc32

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.actions.line import LinePreview, apply_line, preview_line
from campaign.actions.line_plans import Verb
from campaign.actions.triage import go_on_after_rolls
from campaign.inputs.base import invalid
from campaign.models import Kind
from campaign.readmodel.characters import read_character
from campaign.turn_order import turn_order
from campaign.views.lookups import campaign_view
from campaign.views.refusals import attempt
from campaign.views.replies import reply
from campaign.views.submissions import submission
from campaign.views.table.clock import cautions, clock_warnings
from injuries.rules.dice import RandomDice
from injuries.rules.duration import DAY
from injuries.rules.overview import state_of
from injuries.rules.summary import State

SEEN_FIRST = (Verb.UNDO, Verb.REDO, Verb.END_FIGHT)
"""An Enter that comes before the preview does not apply these. Nor days: `2d` may be half of a hit."""


@campaign_view("POST")
def line(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_gm("use the quick line")
    if not request.POST.get("previewed"):
        raise invalid("Wait for the preview, then press Enter.")
    result = apply_line(viewer, submission(request))
    if result.entry and result.entry.kind == Kind.ROLL:
        go_on_after_rolls(result.viewer.campaign)
    return reply(request, viewer)


@campaign_view("POST")
def preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A line that cannot be read yet is no failure, since it is still being typed."""
    viewer.require_gm("use the quick line")
    dice = RandomDice(crc32(request.POST.get("_seed", "").encode()))
    context = attempt(
        lambda: _context(preview_line(viewer, replace(submission(request), dice=dice))),
        lambda refusal: {"problem": " ".join(refusal.messages)},
    )
    return render(request, "table/_line_preview.html", context)


def _context(preview: LinePreview) -> dict[str, Any]:
    viewer, call, before = preview.viewer, preview.plan.call, preview.before
    warnings = []
    if call.verb is Verb.PASS_TIME:
        shown = clock_warnings(viewer.campaign, before)
        call.seen, warnings = shown.seen, cautions(before, shown)
    elif call.verb is Verb.ROLL_ALL:
        rolling = {
            each: case
            for each, case in before.items()
            if call.data.get("character") in (None, each.public_id)
        }
        warnings = [each.peril for each in clock_warnings(viewer.campaign, rolling).open_rolls if each.peril]
    fells = any(
        not each.npc and state_of(case) >= State.DYING and state_of(case) > state_of(before[each])
        for each, case in preview.after.items()
    )
    sheets = (read_character(viewer, each, case) for each, case in preview.after.items())
    turns = call.verb in (Verb.START_FIGHT, Verb.NEXT_TURN, Verb.GIVE_TURN)
    return {
        "preview": preview,
        "outcomes": list(zip(preview.parts, sheets, strict=True)),
        "warnings": warnings,
        "careful": bool(warnings) or fells or call.verb in SEEN_FIRST or call.data.get("seconds", 0) >= DAY,
        # The preview has left the campaign, in memory, as it would be.
        "fight": turn_order(viewer.campaign, before, before) if turns else None,
    }
