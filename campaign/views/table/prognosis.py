"""The prognosis: its own page, and the slots in other pages that fetch it once they have loaded."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.actions.seen import fingerprint
from campaign.inputs.prognosis import PrognosisInput
from campaign.models import Character
from campaign.readmodel.prognosis import healers_version, known_to, prognosis_inputs, read_prognosis
from campaign.views.lookups import character_view
from injuries.rules.care import in_danger
from injuries.rules.case import Case

PLOT_WIDTH, PLOT_HEIGHT = 240, 60


class Slot(NamedTuple):
    id: str
    name: str
    state: str
    """It changes when the patient or a healer does, and the page then asks again."""


def prognosis_slots(viewer: Viewer, cases: Mapping[Character, Case[Any]]) -> dict[Character, Slot]:
    """For those who are in danger, as far as the viewer knows."""
    known = {
        each: known_to(viewer, case)
        for each, case in cases.items()
        if each.is_active and viewer.sees_prognosis(each)
    }
    patients = {each: case for each, case in known.items() if in_danger(case)}
    healers = healers_version(viewer) if patients else None
    return {
        each: Slot(each.public_id, each.name, fingerprint([prognosis_inputs(case), healers]))
        for each, case in patients.items()
    }


def prognosis_slot(viewer: Viewer, character: Character, case: Case[Any]) -> Slot | None:
    return prognosis_slots(viewer, {character: case}).get(character)


@character_view("GET")
def prognosis(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    viewer.require_prognosis(character)
    within = request.GET.get("within", "").strip()
    asked = PrognosisInput(data={"within": within} if within else {})
    context: dict[str, Any] = {"viewer": viewer, "id": character.public_id, "name": character.name}
    if asked.is_valid():
        found = read_prognosis(viewer, character, **asked.validated_data)
        best = found.options[0] if found.options else None
        context |= {"prognosis": found, "best": best, "alone_line": _line(found.curve)}
        context |= {"best_line": best and _line(best.curve)}
    else:
        context["error"] = asked.errors["within"][0]
    in_slot = "X-Slot" in request.headers
    return render(request, "table/prognosis.html#answer" if in_slot else "table/prognosis.html", context)


def _line(curve: list[float]) -> str:
    """The points of an SVG polyline."""
    step = PLOT_WIDTH / (len(curve) - 1)
    return " ".join(
        f"{place * step:.0f},{(1 - alive) * PLOT_HEIGHT:.1f}" for place, alive in enumerate(curve)
    )
