"""Importing and exporting.

A form keeps its chosen files while the review of them is swapped in below, and sends them again to import.
"""

from typing import Any

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.middleware import HtmxDetails

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions import imports
from campaign.actions.write import Result, Submission
from campaign.config.limits import body_limit
from campaign.transfer import exporting
from campaign.transfer.fitting import Report
from campaign.transfer.portraits import portrait_of
from campaign.views.posting import Refusal, refusals, submission
from campaign.views.replies import go_to
from injuries.rules.words import plural

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
def import_characters(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    template, context = "transfer/characters.html", {"viewer": viewer}
    if request.method != "POST":
        return _answer(request, template, context)
    with refusals() as refusal:
        result = imports.import_characters(viewer, _sent(request), request.FILES.getlist("file"))
    if refusal:
        return _refused(request, template, context, refusal)
    if not result.entry:
        return _answer(request, template, context | _review(result))
    first, *others = result.cases
    messages.success(request, f"Imported {plural(len(result.cases), 'character') if others else first.name}.")
    return _go(request, "board", campaign_id) if others else _go(request, "sheet", first.public_id)


@form_page
def update_character(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    imports.require_may_update(viewer, character)
    template = "transfer/update.html"
    context = {"viewer": viewer, "character": character}
    if request.method != "POST":
        return _answer(request, template, context)
    with refusals() as refusal:
        result = imports.update_character(viewer, _sent(request), character, request.FILES.getlist("file"))
    if refusal:
        return _refused(request, template, context, refusal)
    if not result.entry:
        return _answer(request, template, context | _review(result))
    messages.success(request, f"Updated {character.name}.")
    return _go(request, "sheet", character_id)


@form_page
def import_campaign(request: HttpRequest) -> HttpResponse:
    template = "transfer/campaign.html"
    if request.method != "POST":
        return _answer(request, template, {})
    with refusals() as refusal:
        viewer = imports.import_campaign(
            signed_in_user(request), submission(request), request.FILES.getlist("file")
        )
    if refusal:
        return _refused(request, template, {}, refusal)
    messages.success(
        request, f"Imported {viewer.campaign.name}. Invite the players to claim their characters."
    )
    return _go(request, "board", viewer.campaign.public_id)


@require_safe
def export(request: HttpRequest, campaign_id: str) -> HttpResponseBase:
    return exporting.download(access.viewer_of(signed_in_user(request), campaign_id))


@require_safe
def portrait(request: HttpRequest, character_id: str) -> HttpResponse:
    _, character = access.character_of(signed_in_user(request), character_id)
    return portrait_of(character, request.GET.get("v"))


def _sent(request: HttpRequest) -> Submission:
    return submission(request, preview="_review" in request.POST)


def _review(result: Result) -> dict[str, Any]:
    reports = msgspec.convert(result.reply["sheets"], list[Report])
    return {
        "reports": reports,
        "hurt": [report for report in reports if report.losses],
        "played": any(report.player for report in reports),
        "differences": result.reply.get("differences"),
    }


def _refused(request: HttpRequest, template: str, context: dict[str, Any], refusal: Refusal) -> HttpResponse:
    """Each bad file has a line of its own."""
    detail = refusal.error and refusal.error.detail
    faults = detail.get("file") if isinstance(detail, dict) else None
    return _answer(request, template, context | {"faults": faults or refusal.messages}, refusal.status)


def _answer(request: HttpRequest, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    part = "#review" if HtmxDetails(request) else ""
    return render(request, template + part, context | {"most_bytes": body_limit(request.path)}, status=status)


def _go(request: HttpRequest, name: str, public_id: str) -> HttpResponse:
    return go_to(request, reverse(name, args=[public_id]))
