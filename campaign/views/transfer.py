"""Importing and exporting.

A form keeps its chosen files while the review of them is swapped in below, and sends them again to import.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.middleware import HtmxDetails

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions import imports
from campaign.actions.seen import fingerprint
from campaign.actions.write import Result, Submission
from campaign.config.limits import body_limit
from campaign.transfer import exporting
from campaign.transfer.portraits import portrait_of
from campaign.views.posting import Refusal, refusals, submission
from injuries.rules.words import plural

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
def import_characters(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)

    def done(result: Result[Any]) -> HttpResponse:
        first, *others = result.cases
        names = plural(len(result.cases), "character") if others else first.name
        messages.success(request, f"Imported {names}.")
        return _go(request, "board", campaign_id) if others else _go(request, "sheet", first.public_id)

    return _review_then_save(
        request,
        "transfer/characters.html",
        {"viewer": viewer},
        partial(imports.import_characters, viewer),
        done,
    )


@form_page
def update_character(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    imports.require_may_update(viewer, character)

    def update(sent: Submission, files: imports.Files) -> Result[Any]:
        return imports.update_character(viewer, sent, character, files)

    def done(_: Result[Any]) -> HttpResponse:
        messages.success(request, f"Updated {character.name}.")
        return _go(request, "sheet", character_id)

    context = {"viewer": viewer, "character": character}
    return _review_then_save(request, "transfer/update.html", context, update, done)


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


def _review_then_save(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    act: Callable[[Submission, imports.Files], Result[Any]],
    done: Callable[[Result[Any]], HttpResponse],
) -> HttpResponse:
    if request.method != "POST":
        return _answer(request, template, context)
    files, refusal = request.FILES.getlist("file"), Refusal()
    if "_review" not in request.POST:
        with refusals() as refusal:
            return done(act(submission(request), files))
    # A refusal comes with a fresh review, if the files can be read.
    with refusals() as unread:
        context |= _review(request, act(Submission(form=True, preview=True), files).reply)
    if refusal or unread:
        return _refused(request, template, context, refusal or unread)
    return _answer(request, template, context)


def _review(request: HttpRequest, found: imports.ImportReport | imports.UpdateReport) -> dict[str, Any]:
    reports = found.sheets
    if isinstance(found, imports.UpdateReport):
        return {"reports": reports, "differences": found.differences, "seen": fingerprint(found.differences)}
    offers = found.offers
    chosen = (request.POST.get(f"characters.{index}") or each.suggested for index, each in enumerate(offers))
    return {
        "sheets": list(zip(reports, offers, chosen, strict=True)),
        "hurt": [report for report in reports if report.losses],
        "updates": any(offer.namesake for offer in offers),
        "seen": fingerprint(offers),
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
    return redirect(reverse(name, args=[public_id]))
