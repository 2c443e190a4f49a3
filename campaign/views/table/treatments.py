"""Treatments, what a character does, and changes by hand: all are forms built from the ruleset's actions."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods

from campaign import access
from campaign.access import Sight, Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions.treatments import treat, treat_party
from campaign.actions.write import Submission
from campaign.inputs.declared import number_in
from campaign.models import Character
from campaign.roster import open_cases
from campaign.templatetags.declared import as_typed
from campaign.views.posting import refusals, submission
from campaign.views.replies import board_url, came_from, reply
from campaign.views.table.clock import after_halt, ahead_of
from campaign.views.table.offers import ActionKind, offers
from campaign.views.table.sheets import name_condition, name_injury, unusual
from injuries.rules.case import Case
from injuries.rules.events import Treatment, Who
from injuries.rules.fields import Field, Role, fields_of
from injuries.rules.overview import state_of

GROUPS = {Who.ANYONE: "Treatment", Who.OWNER: "What they do", Who.GM: "For the GM"}
VARIES = "varies"
"""In the party's form, what a field holds when its members differ."""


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
            step = treat(viewer, _changes(request, chosen), character).reply
        if not refusal and step.get("halted") and step["remaining"]:
            return after_halt(request, viewer, step)
        return reply(
            request, viewer, refusal, then=came_from(request, sheet) if "_next" in request.POST else ""
        )
    viewer.require_action(chosen, character)
    case = open_cases(viewer.campaign, [character])[character]
    options, about = _options(viewer, character, case, chosen), request.GET.get("about", "")
    initial = chosen.initial(case) if viewer.sight(character) is Sight.FULL else {}
    values = {name: about for name, each in options.items() if about in each}
    pick: Mapping[str, str] = {}
    for field in fields_of(chosen):
        if field.role in (Role.WOUND, Role.CONDITION) and (subjects := options[field.key]):
            subject = values.get(field.key) or next(iter(subjects))
            if present := chosen.initial_for(case, number_in(subject)):
                # The form shows what is set for one subject, so that is chosen first.
                pick = subjects if field.key not in values and len(subjects) > 1 else {}
                initial, options[field.key] = initial | present, {subject: subjects[subject]}
    under_way = [due for due in viewer.under_way(character, case) if isinstance(due.event, chosen)]
    takes_over = any(viewer.may_take_over(chosen, character, due) for due in under_way)
    context = {
        "viewer": viewer,
        "character": character,
        "title": chosen.title(),
        "help": chosen.help,
        "gone": not (chosen.offered(case) or takes_over),
        "takes_over": takes_over,
        "pick": pick,
        "fields": [field for field in fields_of(chosen) if options.get(field.key) != {}],
        "options": options,
        "values": initial | values,
        "was": _as_shown(chosen, initial),
        "next": came_from(request, sheet) if "_next" in request.GET else sheet,
    }
    if chosen.by_healer:
        own = open_cases(
            viewer.campaign, filter(viewer.controls, viewer.characters().active().order_by("number"))
        )
        context |= {
            "takes_time": True,
            "healers": _healers(own, character, busy={due.healer for due in under_way}),
            "needs_skill": issubclass(chosen, Treatment),
            "ahead": viewer.is_gm and ahead_of(viewer.campaign, own),
        }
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
            treat_party(viewer, _changes(request, chosen))
        return reply(request, viewer, refusal, then=board_url(viewer))
    party = open_cases(viewer.campaign, viewer.characters().active().filter(npc=False)).values()
    initial = _shared([chosen.initial(case) for case in party if chosen.offered(case)])
    context = {
        "viewer": viewer,
        "title": chosen.title(),
        "help": chosen.help,
        "fields": fields_of(chosen),
        "values": initial,
        "was": _as_shown(chosen, initial),
        "varies": VARIES in initial.values(),
        "options": {
            field.key: {VARIES: "Varies"} | (field.choices or {"true": "Yes", "false": "No"})
            for field in fields_of(chosen)
            if initial.get(field.key) == VARIES and field.role in (Role.CHOICE, Role.FLAG)
        },
        "next": board_url(viewer),
    }
    return render(request, "table/action.html", context)


def _kind(viewer: Viewer, key: str) -> ActionKind:
    if kind := viewer.campaign.engine.action_kinds.get(key):
        return kind
    raise Http404


def _shared(settings: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """What the party has in common."""
    found = {name: {each.get(name) for each in settings} for one in settings for name in one}
    return {name: values.pop() if len(values) == 1 else VARIES for name, values in found.items()}


def _as_shown(kind: ActionKind, initial: Mapping[str, Any]) -> dict[str, str]:
    """What the form opens with in each field that it can leave out."""
    return {
        field.key: as_typed(field, initial[field.key])
        for field in fields_of(kind)
        if field.key in initial and not field.required
    }


def _changes(request: HttpRequest, kind: ActionKind) -> Submission:
    """The form, less the fields that hold what they opened with, which the action leaves as they are."""
    sent = submission(request, kind=kind.key())
    unchanged = {name for name, value in sent.data.items() if request.POST.get(f"_was.{name}") == value}
    return replace(sent, data={name: value for name, value in sent.data.items() if name not in unchanged})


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


def _healers(
    cases: Mapping[Character, Case[Any]], patient: Character, *, busy: Collection[int | None]
) -> list[tuple[Character, str]]:
    """Those who are on their feet, with their skills, the likeliest healer first."""
    skills = {
        each: ", ".join(unusual(case.ruleset.skills, case.skills))
        for each, case in cases.items()
        if case.can_treat
    }

    def unlikeliness(healer: Character) -> tuple[int, ...]:
        other_side = healer.npc != patient.npc
        return (
            healer.number in busy,
            other_side,
            not skills[healer],
            healer == patient,
            state_of(cases[healer]),
        )

    return [(each, skills[each]) for each in sorted(skills, key=unlikeliness)]
