"""The hit form. Its preview rolls the dice, and Apply sends back exactly what the preview showed."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions.hits import apply_hit
from campaign.actions.write import Result, Submission
from campaign.history.telling import tell_part
from campaign.inputs.base import invalid
from campaign.roster import open_cases
from campaign.views.posting import refusals, submission
from campaign.views.table.hit_form import hit_form
from campaign.views.table.replies import board_url, refuse, reply
from campaign.views.table.rolls import asks_of
from injuries.rules.damage import Damage
from injuries.rules.errors import RuleError
from injuries.rules.words import plural


@require_http_methods(["GET", "POST"])
def hit(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require(viewer.may_hit(character), f"Only the GM can record hits on {character.name}.")
    from_board = viewer.is_gm and "sheet" not in request.GET
    back = board_url(viewer) if from_board else reverse("sheet", args=[character_id])
    if request.method == "POST":
        with refusals() as refusal:
            apply_hit(viewer, _previewed(request), character)
        return reply(request, viewer, refusal, then=back)
    case = open_cases(viewer.campaign, [character])[character]
    context = {"viewer": viewer, "character": character, "back": back, **hit_form(viewer, character, case)}
    return render(request, "table/hit.html", context)


@require_POST
def preview(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    chosen = _chosen(request)
    with refusals() as refusal:
        result = apply_hit(viewer, chosen, character)
    if refusal:
        return refuse(refusal)
    # Kept beside the locations that it led to, so that repeating a random hit rolls again.
    aim = {"location": chosen.data.get("location") or None}
    context = {
        "parts": [
            (tell_part(each, case.log), asks_of(each, case))
            for each, case in result.cases.items()
            if case.log.hits
        ],
        "label": _label(result),
        "apply": json.dumps(result.reply["apply"] | aim),
    }
    return render(request, "table/_preview.html", context)


def _chosen(request: HttpRequest) -> Submission:
    form = request.POST
    chosen = submission(request, preview=True)
    if targets := form.getlist("_target"):
        chosen.data["hits"] = [_target(request, each) for each in targets]
    # A type that is typed after the amount beats the one left selected from the last hit.
    with suppress(RuleError):
        if Damage.parse(form.get("damage", "")).type:
            chosen.data.pop("type", None)
    return chosen


def _target(request: HttpRequest, character_id: str) -> dict[str, Any]:
    own = {name: request.POST.get(f"_{name}.{character_id}", "") for name in ("distance", "fragments")}
    return {"character": character_id, **own}


def _previewed(request: HttpRequest) -> Submission:
    try:
        data = msgspec.json.decode(request.POST.get("_apply", ""), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        raise invalid("Choose the hit again, then tap Apply.") from None
    return replace(submission(request), data=data, form=False)


def _label(result: Result) -> str:
    hits = [landed for case in result.cases.values() for landed in case.log.hits]
    return hits[0].result if len(hits) == 1 else plural(len(hits), "hit")
