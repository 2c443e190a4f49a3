"""Treatments, what a character does, and changes by hand: all are forms built from the ruleset's actions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaign.access import Viewer
from campaign.actions.treatments import treat, treat_party
from campaign.actions.write import Submission
from campaign.models import Character
from campaign.readmodel.characters import read_character
from campaign.roster import open_case
from campaign.views.editing import Edit, FormValues, reload_character
from campaign.views.lookups import campaign_view, character_view
from campaign.views.refusals import Refusal, attempt, refuse
from campaign.views.replies import board_url, came_from, reply
from campaign.views.submissions import submission
from campaign.views.table.action_form import (
    character_form,
    character_values,
    options_of,
    party_form,
    party_values,
    subject_field,
)
from campaign.views.table.clock import after_halt
from campaign.views.table.offers import ActionKind, offers
from injuries.rules.events import Who

GROUPS = {Who.ANYONE: "Treatment", Who.OWNER: "What they do", Who.GM: "For the GM"}


@character_view("GET")
def actions(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    """With `?about=`, the id of an injury or a condition, only those that can be done to it."""
    case = open_case(viewer.campaign, character)
    kinds, about, subject = list(case.ruleset.action_kinds.values()), request.GET.get("about", ""), ""
    if about:
        named = {
            kind: options[about]
            for kind in kinds
            for options in options_of(viewer, character, case, kind).values()
            if about in options
        }
        kinds, subject = list(named), next(iter(named.values()), "")
    visible = read_character(viewer, character, case)
    groups = {
        title: offers(visible, (kind for kind in kinds if kind.who is who)) for who, title in GROUPS.items()
    }
    context = {
        "viewer": viewer,
        "character": character,
        "subject": subject,
        "groups": [(title, members) for title, members in groups.items() if members],
    }
    return render(request, "table/actions.html", context)


@character_view("GET", "POST")
def action(request: HttpRequest, viewer: Viewer, character: Character, kind: str) -> HttpResponse:
    chosen, sheet = _kind(viewer, kind), reverse("sheet", args=[character.public_id])
    if request.method == "POST":
        subject = request.POST.get(subject_field(chosen), "")

        def read_saved(now: Viewer) -> FormValues:
            return character_values(now, *reload_character(now, character), chosen, subject)

        def save(sent: Submission) -> HttpResponse:
            step = treat(viewer, sent, character).reply
            if step and step.halted and step.remaining:
                return after_halt(request, viewer, step)
            return reply(request, viewer, then=came_from(request, sheet) if "_next" in request.POST else "")

        return _save_changes(request, kind, read_saved, save)
    viewer.require_action(chosen, character)
    case = open_case(viewer.campaign, character)
    context = {
        "viewer": viewer,
        "character": character,
        "title": chosen.title(),
        "help": chosen.help,
        "drastic": chosen.drastic,
        "next": came_from(request, sheet) if "_next" in request.GET else sheet,
        **character_form(viewer, character, case, chosen, request.GET.get("about", "")),
    }
    return render(request, "table/action.html", context)


@campaign_view("GET", "POST")
def party_action(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    viewer.require_gm("act for the whole party")
    chosen = _kind(viewer, kind)
    if not chosen.for_party:
        raise Http404
    if request.method == "POST":

        def save(sent: Submission) -> HttpResponse:
            treat_party(viewer, sent)
            return redirect(board_url(viewer))

        return _save_changes(request, kind, lambda now: party_values(now, chosen), save, typed_only=True)
    context = {
        "viewer": viewer,
        "title": chosen.title(),
        "help": chosen.help,
        "next": board_url(viewer),
        **party_form(viewer, chosen),
    }
    return render(request, "table/action.html", context)


def _kind(viewer: Viewer, key: str) -> ActionKind:
    if kind := viewer.campaign.engine.action_kinds.get(key):
        return kind
    raise Http404


def _save_changes(
    request: HttpRequest,
    kind: str,
    read_saved: Callable[[Viewer], FormValues],
    save: Callable[[Submission], HttpResponse],
    *,
    typed_only: bool = False,
) -> HttpResponse:
    """If the form opened with saved values, save only the fields that the user changed.

    With `typed_only`, the action fills in the other fields itself.
    """
    sent, edit = submission(request, kind=kind), Edit.of(request, {})

    def as_input() -> FormValues:
        return ({} if typed_only else edit.saved) | edit.typed | {"kind": kind}

    def refused(refusal: Refusal) -> HttpResponse:
        if edit.clashes:
            refusal.message = (
                "Nothing was saved, because somebody else has changed the same thing. Reload this page."
            )
            edit.explain(refusal, {})
        return refuse(request, refusal)

    if edit.shown:
        sent = replace(sent, settle=edit.submission(request, read_saved, as_input).settle)
    return attempt(partial(save, sent), refused)
