"""Putting on or taking off one piece of armor, without the whole character form."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import Viewer
from campaign.actions.characters import edit_character
from campaign.inputs.base import invalid
from campaign.models import Character
from campaign.readmodel.wording import armor_lines
from campaign.roster import open_case
from campaign.views.editing import Edit, FormValues, reload_character
from campaign.views.lookups import character_view
from campaign.views.refusals import Refusal, form_page, render_form
from campaign.views.setup.armor import switch_note
from injuries.rules.body import ALL, GROUPS, Body
from injuries.rules.profile import NO_ARMOR, Profile
from injuries.rules.words import label_of, listed


@dataclass(frozen=True)
class Place:
    key: str
    label: str
    dr: str
    replaces: str
    """The armor on its parts, which new armor here would replace."""
    note: str


@character_view("GET", "POST")
def armor(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    """Each place has a DR field, and only that of the chosen place is saved."""
    viewer.require_edit(character)
    case = open_case(viewer.campaign, character)
    edit, where = (
        Edit.of(request, _saved_values(case.profile), {}),
        request.POST.get("where", case.body.center.key),
    )

    def read_saved(viewer: Viewer) -> FormValues:
        nonlocal case
        case = reload_character(viewer, character)[1]
        return _saved_values(case.profile)

    def save() -> HttpResponse:
        dr, parts = request.POST.get(f"dr.{where}", "").strip(), _parts(case.body, where)
        # They are all overwritten, so somebody else's change to any of them is a clash.
        edit.typed = dict.fromkeys(parts, "") | {where: dr}
        worn = dict.fromkeys(parts) | {where: dr or "0"}
        if where not in _labels(case.body):
            raise invalid("Their body has changed. Choose the place again.")
        edit_character(viewer, edit.submission(request, read_saved, lambda: {"armor": worn}), character)
        return redirect("sheet", character.public_id)

    def show(refusal: Refusal) -> HttpResponse:
        context = {
            "viewer": viewer,
            "character": character,
            "places": _places(case.profile, {where: edit.typed[where]} if edit.typed else {}),
            "where": where,
            "worn": armor_lines(case),
            "saved": edit.saved,
        }
        return render_form(request, "table/armor.html", context, refusal)

    return form_page(request, save, show)


def _saved_values(profile: Profile) -> FormValues:
    return {key: str(worn) for key, worn in profile.armor.items()}


def _labels(body: Body) -> dict[str, str]:
    kinds = {each.kind for each in body.locations}
    groups = {name: label_of(name) for name, members in GROUPS.items() if members & kinds}
    return {ALL: "All over"} | groups | {each.key: each.label for each in body.locations}


def _parts(body: Body, where: str) -> list[str]:
    """The places whose own armor would hide a change to this one."""
    if where == ALL:
        return [key for key in _labels(body) if key != ALL]
    return [each.key for each in body.locations if each.kind in GROUPS.get(where, ()) and each.key != where]


def _places(profile: Profile, typed: FormValues) -> list[Place]:
    body, armor = profile.anatomy, profile.armor
    labels, places = _labels(body), []
    for key, label in labels.items():
        worn = profile.worn(body[key]) if key in body.by_key else armor.get(key, armor.get(ALL, NO_ARMOR))
        replaced = [f"{labels[part].lower()} {armor[part]}" for part in _parts(body, key) if part in armor]
        dr = typed.get(key, "" if worn == NO_ARMOR else str(worn))
        places.append(Place(key, label, dr, listed(replaced), switch_note(worn)))
    return places
