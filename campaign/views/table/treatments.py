"""Treatments, what a character does, and changes by hand: all are forms built from the ruleset's actions."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods

from campaign import access
from campaign.access import Sight, Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions.treatments import treat, treat_party
from campaign.models import Character
from campaign.roster import open_cases
from campaign.views.posting import refusals, submission
from campaign.views.replies import board_url, came_from, reply
from campaign.views.table.clock import after_halt
from campaign.views.table.offers import ActionKind, offers
from campaign.views.table.sheets import name_condition, name_injury, unusual
from injuries.rules.case import Case
from injuries.rules.events import Treatment, Who
from injuries.rules.fields import Field, Role, fields_of
from injuries.rules.overview import state_of
from injuries.rules.summary import State

GROUPS = {Who.ANYONE: "Treatment", Who.OWNER: "What they do", Who.GM: "For the GM"}


@require_GET
def actions(request: HttpRequest, character_id: str) -> HttpResponse:
    """With `?about=`, the id of an injury or a condition, only those that can be done to it."""
    viewer, character = access.character_of(signed_in_user(request), character_id)
    case = open_cases(viewer.campaign, [character])[character]
    kinds, about, subject = list(case.ruleset.action_kinds.values()), request.GET.get("about", ""), ""
    if about:
        named = {
            kind: options[about]
            for kind in kinds
            for options in _options(viewer, character, case, kind).values()
            if about in options
        }
        kinds, subject = list(named), next(iter(named.values()), "")
    groups = {
        title: offers(viewer, character, case, (kind for kind in kinds if kind.who is who))
        for who, title in GROUPS.items()
    }
    context = {
        "viewer": viewer,
        "character": character,
        "subject": subject,
        "groups": [(title, members) for title, members in groups.items() if members],
    }
    return render(request, "table/actions.html", context)


@require_http_methods(["GET", "POST"])
def action(request: HttpRequest, character_id: str, kind: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    chosen, sheet = _kind(viewer, kind), reverse("sheet", args=[character_id])
    if request.method == "POST":
        with refusals() as refusal:
            step = treat(viewer, submission(request, kind=kind), character).reply
        if not refusal and step.get("halted") and step["remaining"]:
            return after_halt(request, viewer, step)
        return reply(
            request, viewer, refusal, then=came_from(request, sheet) if "_next" in request.POST else ""
        )
    viewer.require_action(chosen, character)
    case = open_cases(viewer.campaign, [character])[character]
    options, about = _options(viewer, character, case, chosen), request.GET.get("about", "")
    initial = chosen.initial(case) if viewer.sight(character) is Sight.FULL else {}
    context = {
        "viewer": viewer,
        "character": character,
        "title": chosen.title(),
        "help": chosen.help,
        "gone": not chosen.offered(case),
        "fields": [field for field in fields_of(chosen) if options.get(field.key) != {}],
        "options": options,
        "values": initial | {name: about for name, each in options.items() if about in each},
        "next": came_from(request, sheet) if "_next" in request.GET else sheet,
    }
    if issubclass(chosen, Treatment):
        context |= {"takes_time": True, "healers": _healers(viewer, character)}
    return render(request, "table/action.html", context)


@require_http_methods(["GET", "POST"])
def party_action(request: HttpRequest, campaign_id: str, kind: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    viewer.require_gm("act for the whole party")
    chosen = _kind(viewer, kind)
    if not chosen.for_party:
        raise Http404
    if request.method == "POST":
        with refusals() as refusal:
            treat_party(viewer, submission(request, kind=kind))
        return reply(request, viewer, refusal, then=board_url(viewer))
    context = {
        "viewer": viewer,
        "title": chosen.title(),
        "help": chosen.help,
        "fields": fields_of(chosen),
        "next": board_url(viewer),
    }
    return render(request, "table/action.html", context)


def _kind(viewer: Viewer, key: str) -> ActionKind:
    if kind := viewer.campaign.engine.action_kinds.get(key):
        return kind
    raise Http404


def _options(
    viewer: Viewer, character: Character, case: Case[Any], kind: ActionKind
) -> dict[str, Mapping[str, str]]:
    """What each field that points at something may point at."""

    def choices(field: Field) -> Mapping[str, str] | None:
        match field.role:
            case Role.WOUND | Role.CONDITION if viewer.sight(character) is not Sight.FULL:
                return {}
            case Role.WOUND:
                return {
                    character.id_of(
                        each.number
                    ): f"{name_injury(case, each)} ({case.ruleset.describe(case, each).size})"
                    for each in kind.subjects(case)
                }
            case Role.CONDITION:
                return {
                    character.id_of(each.number): name_condition(case, each)
                    for each in case.injuries.conditions
                }
            case Role.LOCATION:
                return {each.key: each.label for each in kind.places(case)}
            case Role.CONDITION_KIND:
                labels = {key: each.label for key, each in case.ruleset.condition_kinds.items()}
                return dict(sorted(labels.items(), key=lambda item: item[1]))
        return None

    return {field.key: found for field in fields_of(kind) if (found := choices(field)) is not None}


def _healers(viewer: Viewer, patient: Character) -> list[tuple[Character, str]]:
    """The viewer's characters who are on their feet, with their skills, the likeliest healer first."""
    cases = open_cases(
        viewer.campaign, filter(viewer.controls, viewer.characters().active().order_by("number"))
    )
    states = {each: state_of(case) for each, case in cases.items()}
    skills = {
        each: ", ".join(unusual(case.ruleset.skills, case.skills))
        for each, case in cases.items()
        if states[each] < State.DOWN
    }
    order = sorted(
        skills, key=lambda each: (each.npc != patient.npc, not skills[each], each == patient, states[each])
    )
    return [(each, skills[each]) for each in order]
