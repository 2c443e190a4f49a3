"""Choosing a preset, setting its figures, and ending effects."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions import effects
from campaign.actions.write import Submission
from campaign.inputs.base import invalid
from campaign.inputs.declared import as_text
from campaign.models import Character
from campaign.readmodel.presets import SAVED, presets_for
from campaign.roster import open_cases
from campaign.views.lookups import campaign_view
from campaign.views.replies import board_url, reply
from campaign.views.submissions import submission
from injuries.rules.effect import Effect, Hazard
from injuries.rules.effects.presets import Preset
from injuries.rules.effects.sheet import course_of
from injuries.rules.fields import Field, Role, fields_of

BLANK = Preset("Your own effect", "", Effect(name="Effect"))
USUAL_FIELDS = ("name", "every", "cycles", "lasts", "resist", "damage", "fatigue", "penalty", "secret")
"""What the form of a blank effect shows first."""


@campaign_view("GET")
def presets(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """With `?on=`, a character's id, it is about that one alone."""
    character = _target(request, viewer)
    groups = defaultdict(list)
    for key, preset in presets_for(viewer).items():
        groups[preset.group].append((key, preset.label))
    context = {
        "viewer": viewer,
        "character": character,
        "groups": list(groups.items()),
        "running": [] if character else _in_the_party(viewer),
        "back": _back(viewer, character),
    }
    return render(request, "table/effects.html", context)


@campaign_view("GET", "POST")
def new_effect(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    character = _target(request, viewer)
    if request.method == "POST":
        _apply(request, viewer, character)
        return redirect(_back(viewer, character))
    key = request.GET.get("preset", "")
    if not (preset := presets_for(viewer).get(key) if key else BLANK):
        raise Http404
    fields = [each for each in fields_of(Effect) if viewer.is_gm or each.key != "secret"]
    first = [each for each in fields if _comes_first(each, preset)]
    if preset.effect.hazard is Hazard.DISEASE:
        first.sort(key=lambda each: each.key != "secret")
    context = {
        "viewer": viewer,
        "character": character,
        "preset": preset,
        "course": key and course_of(preset.effect, viewer.campaign.engine.case.fatigue_unit),
        "saved_as": key if viewer.is_gm and preset.group == SAVED else "",
        "first": first,
        "more": [each for each in fields if each not in first],
        "values": {each.key: _shown(each, preset) for each in fields},
        "candidates": [] if character else viewer.characters().active().order_by("npc", "number"),
        "back": _back(viewer, character),
    }
    return render(request, "table/effect.html", context)


@campaign_view("POST")
def save_preset(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    effects.save_preset(viewer, _figures(request))
    messages.success(request, "The preset is saved.")
    return redirect("effects", viewer.campaign.public_id)


@campaign_view("POST")
def delete_preset(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    effects.delete_preset(viewer, submission(request))
    messages.success(request, "The preset is deleted. Undo on the board brings it back.")
    return redirect("effects", viewer.campaign.public_id)


@campaign_view("POST")
def end_for_party(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    effects.end_party_effect(viewer, submission(request))
    return reply(request, viewer)


@require_POST
def end(request: HttpRequest, character_id: str, effect_id: str, *, by_roll: bool = False) -> HttpResponse:
    viewer, character, number = access.effect_of(signed_in_user(request), character_id, effect_id)
    action = effects.try_to_end_effect if by_roll else effects.end_effect
    action(viewer, submission(request), character, number)
    return reply(request, viewer)


def _target(request: HttpRequest, viewer: Viewer) -> Character | None:
    """The character whom `?on=` names. None for a page about a group."""
    if "on" not in request.GET:
        viewer.require_gm("put an effect on a group")
        return None
    _, character = access.character_of(viewer.user, request.GET["on"].replace("\0", ""))
    if character.campaign_id != viewer.campaign.pk:
        raise Http404
    viewer.require_hit(character)
    return character


def _apply(request: HttpRequest, viewer: Viewer, character: Character | None) -> None:
    sent, chosen = _figures(request), request.POST.getlist("_on")
    if character:
        effects.start_effect(viewer, sent, character)
    elif "_party" in request.POST:
        effects.start_group_effect(viewer, sent)
    elif chosen:
        effects.start_group_effect(viewer, replace(sent, data=sent.data | {"characters": chosen}))
    else:
        raise invalid("Tap whom it is for, or apply it to the whole party.")


def _figures(request: HttpRequest) -> Submission:
    """A delay of one interval follows a new interval, unless it too has been changed."""
    sent, form = submission(request), request.POST
    if "_usual_delay" in form and form.get("delay") == form["_usual_delay"]:
        return replace(sent, data=sent.data | {"delay": form.get("every", "")})
    return sent


def _back(viewer: Viewer, character: Character | None) -> str:
    return reverse("sheet", args=[character.public_id]) if character else board_url(viewer)


def _in_the_party(viewer: Viewer) -> list[tuple[str, list[str]]]:
    """Each effect's name, and who is under it."""
    under = defaultdict(list)
    party = viewer.characters().party().order_by("number")
    for character, case in open_cases(viewer.campaign, party).items():
        for name in dict.fromkeys(each.definition.name for each in viewer.effects(case)):
            under[name].append(character.name)
    return list(under.items())


def _comes_first(field: Field, preset: Preset) -> bool:
    """The figures that the preset sets. Its fine points wait under More."""
    if preset is BLANK:
        return field.key in USUAL_FIELDS
    if field.key == "delay" and preset.effect.waits_one_interval:
        return False
    is_figure = field.role not in (Role.FLAG, Role.CHOICE) and field.key != "name"
    return field.key == "secret" or (is_figure and bool(getattr(preset.effect, field.attribute)))


def _shown(field: Field, preset: Preset) -> str:
    value: Any = getattr(preset.effect, field.attribute)
    if preset is BLANK and field.key == "name":
        return ""
    return as_text(value if field.role is Role.FLAG else value or None, field)
