"""Preparing encounters, and putting them into play."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaign.access import Viewer
from campaign.actions import encounters
from campaign.actions.errors import Unseen
from campaign.actions.seen import fingerprint
from campaign.inputs.encounters import LotInput, NewEncounterInput
from campaign.models import Character, Status
from campaign.readmodel.encounters import VisibleEncounter, read_encounters
from campaign.views.lookups import campaign_view
from campaign.views.refusals import Refusal, form_page, render_form
from campaign.views.replies import board_url
from campaign.views.submissions import posted_rows, submission
from injuries.rules.fields import fields_of
from injuries.rules.words import plural


@campaign_view()
def encounter_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Its form starts a new one."""

    def save() -> HttpResponse:
        saved = encounters.create_encounter(viewer, submission(request)).reply
        return redirect("encounter", viewer.campaign.public_id, saved.id)

    def show(refusal: Refusal) -> HttpResponse:
        context = {
            "viewer": viewer,
            "encounters": read_encounters(viewer),
            "inputs": NewEncounterInput().fields,
        }
        return render_form(request, "setup/encounters.html", context, refusal)

    return form_page(request, save, show)


@campaign_view()
def edit(request: HttpRequest, viewer: Viewer, encounter_id: str) -> HttpResponse:
    encounter, campaign_id = viewer.encounter(encounter_id), viewer.campaign.public_id

    def save() -> HttpResponse:
        encounters.edit_encounter(viewer, submission(request), encounter_id)
        if "_import" in request.POST:
            return redirect(
                reverse("import-characters", args=[campaign_id], query={"encounter": encounter_id})
            )
        return redirect(request.path) if "_more" in request.POST else redirect("encounters", campaign_id)

    def show(refusal: Refusal) -> HttpResponse:
        [seen] = read_encounters(viewer, encounter)
        templates = _templates(viewer, seen)
        typed = request.method == "POST" and not isinstance(refusal.error, Unseen)
        context = {
            "viewer": viewer,
            "encounter": seen,
            "rows": [(f"members.{place}", each) for place, each in enumerate(templates)],
            "new": f"members.{len(templates)}",
            "values": _values(request, seen, templates, typed=typed),
            "inputs": NewEncounterInput().fields,
            "member": LotInput().fields,
            "quick_stats": [field for field in fields_of(viewer.campaign.engine.stats) if field.key == "hp"],
            "seen": fingerprint(encounter),
            "play_seen": fingerprint(encounters.play_as_shown(viewer, encounter)),
        }
        return render_form(request, "setup/encounter.html", context, refusal)

    return form_page(request, save, show)


@campaign_view("POST")
def play(request: HttpRequest, viewer: Viewer, encounter_id: str) -> HttpResponse:
    result = encounters.play_encounter(viewer, submission(request), encounter_id)
    added = [each for each in result.cases if str(each.encounter) == encounter_id]
    hidden = ", hidden from players" if all(each.hidden for each in added) else ""
    messages.success(request, f"Put {plural(len(added), 'NPC')} into play{hidden}.")
    if result.viewer.campaign.fight:
        return redirect(board_url(viewer))
    return redirect(reverse("fight", args=[viewer.campaign.public_id], query={"encounter": encounter_id}))


@campaign_view("POST")
def delete(request: HttpRequest, viewer: Viewer, encounter_id: str) -> HttpResponse:
    encounters.delete_encounter(viewer, submission(request), encounter_id)
    messages.success(request, "The encounter is deleted. Undo on the board brings it back.")
    return redirect("encounters", viewer.campaign.public_id)


def _templates(viewer: Viewer, encounter: VisibleEncounter) -> list[Character]:
    """Those in the encounter, and then the rest by name."""
    members = [each for each, _ in encounter.members]
    others = viewer.characters().filter(status=Status.TEMPLATE).only("public_id", "name").order_by("name")
    return list(dict.fromkeys([*members, *others]))


def _values(
    request: HttpRequest, encounter: VisibleEncounter, templates: list[Character], *, typed: bool
) -> dict[str, str]:
    """What the fields hold. Typed rows go by their templates, since the list may have changed."""
    rows = {
        each.public_id: {"count": str(lot.count), "mook": str(lot.mook).lower()}
        for each, lot in encounter.members
    }
    values = {"name": encounter.name, f"members.{len(templates)}.count": "1"}
    if typed:
        values |= request.POST.dict()
        posted = posted_rows(request.POST, "members", ("template", "count", "mook"))
        rows |= {row["template"]: row for row in posted}
    for place, template in enumerate(templates):
        row = rows.get(template.public_id, {"count": "0", "mook": ""})
        values |= {f"members.{place}.{name}": row[name] for name in ("count", "mook")}
    return values
