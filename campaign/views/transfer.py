"""Importing and exporting.

A form keeps its chosen files while the review of them is swapped in below, and sends them again to import.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions import imports
from campaign.actions.seen import fingerprint
from campaign.actions.write import Result, Submission
from campaign.config.limits import body_limit
from campaign.models import Character
from campaign.transfer import exporting
from campaign.transfer.portraits import portrait_of
from campaign.views.lookups import campaign_view, character_view
from campaign.views.refusals import Refusal, attempt, form_page, render_form
from campaign.views.submissions import submission
from injuries.rules.words import plural


@campaign_view()
def import_characters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    encounter_id = request.GET.get("encounter") or request.POST.get("encounter")
    encounter = viewer.encounter(encounter_id) if encounter_id else None

    def done(result: Result[Any]) -> HttpResponse:
        first, *others = result.cases
        names = plural(len(result.cases), "character") if others else first.name
        messages.success(request, f"Imported {names}.")
        if encounter:
            return redirect("encounter", viewer.campaign.public_id, encounter.number)
        return redirect("board", viewer.campaign.public_id) if others else redirect("sheet", first.public_id)

    act, context = partial(imports.import_characters, viewer), {"viewer": viewer, "encounter": encounter}
    return _review_then_save(request, "transfer/characters.html", context, act, done)


@character_view()
def update_character(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    imports.require_may_update(viewer, character)

    def update(sent: Submission, files: imports.Files) -> Result[Any]:
        return imports.update_character(viewer, sent, character, files)

    def done(_: Result[Any]) -> HttpResponse:
        messages.success(request, f"Updated {character.name}.")
        return redirect("sheet", character.public_id)

    context = {"viewer": viewer, "character": character}
    return _review_then_save(request, "transfer/update.html", context, update, done)


@require_http_methods(["GET", "HEAD", "POST"])
def import_campaign(request: HttpRequest) -> HttpResponse:
    def save() -> HttpResponse:
        files = request.FILES.getlist("file")
        campaign = imports.import_campaign(signed_in_user(request), submission(request), files).campaign
        messages.success(request, f"Imported {campaign.name}. Invite the players to claim their characters.")
        return redirect("board", campaign.public_id)

    return form_page(request, save, partial(_render, request, "transfer/campaign.html", {}))


@campaign_view("GET", "HEAD")
def export(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    return exporting.download(viewer)


@character_view("GET", "HEAD")
def portrait(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    return portrait_of(character, request.GET.get("v"))


def _review_then_save(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    act: Callable[[Submission, imports.Files], Result[Any]],
    done: Callable[[Result[Any]], HttpResponse],
) -> HttpResponse:
    files, show = request.FILES.getlist("file"), partial(_render, request, template)

    def review(refusal: Refusal) -> HttpResponse:
        """A refusal comes with a fresh review, if the files can be read."""
        into = {"encounter": context["encounter"].number} if context.get("encounter") else {}
        preview = Submission(into, form=True, preview=True)
        return attempt(
            lambda: show(context | _review(request, act(preview, files).reply), refusal),
            lambda unreadable: show(context, refusal or unreadable),
        )

    if request.method != "POST":
        return show(context, Refusal())
    if "_review" in request.POST:
        return review(Refusal())
    return attempt(lambda: done(act(submission(request), files)), review)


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


def _render(request: HttpRequest, template: str, context: dict[str, Any], refusal: Refusal) -> HttpResponse:
    """Each bad file has a line of its own."""
    detail = refusal.error and refusal.error.detail
    faults = detail.get("file") if isinstance(detail, dict) else None
    context = context | {"faults": faults or refusal.messages, "most_bytes": body_limit(request.path)}
    return render_form(request, template + ("#review" if HtmxDetails(request) else ""), context, refusal)
