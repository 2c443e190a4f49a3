"""A character's spells, potions and kits: the list, the form for one, and choosing whom to use it on."""

from collections import defaultdict
from collections.abc import Iterable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaign.access import Viewer
from campaign.actions.remedies import save_remedy, use_remedy
from campaign.actions.seen import fingerprint
from campaign.inputs.declared import as_text
from campaign.inputs.remedies import UseRemedyInput
from campaign.models import Character
from campaign.readmodel.characters import VisibleCharacter, VisibleSheet, read_character
from campaign.roster import open_case, open_cases
from campaign.views.lookups import character_view
from campaign.views.replies import reply
from campaign.views.submissions import submission
from injuries.rules import energy
from injuries.rules.fields import Field, fields_of
from injuries.rules.remedies.presets import PRESETS
from injuries.rules.remedies.use import RemedyRoll, usual_energy
from injuries.rules.remedy import OnSelf, Remedy, find_remedy
from injuries.rules.summary import State

MOST_CHIPS = 6


@character_view("GET", "POST")
def remedies(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    """Its buttons restock and remove."""
    viewer.require_edit(character)
    if request.method == "POST":
        save_remedy(viewer, submission(request), character)
        return reply(request, viewer)
    sheet = VisibleSheet(viewer, character, open_case(viewer.campaign, character))
    presets = {
        key: each for key, each in PRESETS.items() if not find_remedy(sheet.profile.remedies, each.name)
    }
    return render(request, "table/remedies.html", {"viewer": viewer, "sheet": sheet, "presets": presets})


@character_view("GET", "POST")
def edit_remedy(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    """For the one that `?remedy=` names, or else a new one, which may start from a `?preset=`."""
    viewer.require_edit(character)
    if request.method == "POST":
        save_remedy(viewer, submission(request), character)
        return reply(request, viewer, then=reverse("remedies", args=[character.public_id]))
    saved = find_remedy(open_case(viewer.campaign, character).profile.remedies, request.GET.get("remedy", ""))
    start = saved or PRESETS.get(request.GET.get("preset", ""))
    sections: dict[str, list[Field]] = defaultdict(list)
    for field in fields_of(Remedy):
        sections[field.section].append(field)
    context = {
        "viewer": viewer,
        "character": character,
        "saved": saved,
        "seen": fingerprint(saved),
        "sections": dict(sections),
        "values": {each.key: as_text(getattr(start, each.key), each) for each in fields_of(Remedy) if start},
    }
    return render(request, "table/remedy.html", context)


@character_view("GET", "POST")
def use(request: HttpRequest, viewer: Viewer, healer: Character) -> HttpResponse:
    """A tap on a patient uses it. That leads to the healer's sheet for a roll, or else to the patient's."""
    viewer.require_remedies(healer)
    if request.method == "POST":
        cases, chosen = use_remedy(viewer, submission(request), healer).cases, request.POST.get("character")
        done = (
            each for each, case in cases.items() if each.public_id == chosen and not case.pending(RemedyRoll)
        )
        return reply(request, viewer, then=reverse("sheet", args=[next(done, healer).public_id]))
    cases = open_cases(
        viewer.campaign, filter(viewer.may_treat, viewer.characters().active().order_by("number"))
    )
    case = cases.get(healer)
    remedy = case and find_remedy(case.profile.remedies, request.GET.get("remedy", ""))
    if not (case and remedy):
        messages.error(request, f"{healer.name} cannot use that remedy now.")
        return redirect("sheet", healer.public_id)
    patients = (
        read_character(viewer, each, theirs)
        for each, theirs in cases.items()
        if viewer.may_need(remedy, each, theirs) and (each != healer or remedy.on_self is not OnSelf.NEVER)
    )
    levels = {str(each): str(each) for each in range(1, (remedy.most_energy or 0) + 1)}
    context = {
        "viewer": viewer,
        "sheet": (sheet := VisibleSheet(viewer, healer, case)),
        "remedy": remedy,
        "summary": dict(sheet.remedy_lines)[remedy],
        "available": energy.available(case, reserve=remedy.reserve),
        "inputs": UseRemedyInput().fields,
        "levels": levels,
        "widget": "chips" if len(levels) <= MOST_CHIPS else "select",
        "values": {"energy": str(usual_energy(remedy, case))},
        "patients": _likeliest(patients, healer),
    }
    return render(request, "table/use_remedy.html", context)


def _likeliest(patients: Iterable[VisibleCharacter], healer: Character) -> list[VisibleCharacter]:
    """The healer's own side first, and on each side the worst hurt."""
    living = (each for each in patients if each.state is not State.DEAD)
    return sorted(living, key=lambda each: (each.npc != healer.npc, -each.state))
