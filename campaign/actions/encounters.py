"""Encounters: named groups of templates, prepared off the board and put into play at once."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaign.access import Viewer
from campaign.actions.change import Change
from campaign.actions.characters import add_characters, copy_of, numbered_names
from campaign.actions.errors import Conflict
from campaign.actions.fights import join_fight
from campaign.actions.profiles import edited
from campaign.actions.write import writes
from campaign.inputs.base import Input, invalid
from campaign.inputs.encounters import (
    MOST_IN_AN_ENCOUNTER,
    MOST_LOTS,
    EncounterInput,
    NewEncounterInput,
    PlayEncounterInput,
)
from campaign.models import Audience, Character, Kind, Status
from campaign.models.campaign import MOST_ENCOUNTERS
from campaign.models.snapshots import Encounter, Lot
from injuries.rules.profile import Profile


class Saved(Struct):
    id: str


def play_as_shown(viewer: Viewer, encounter: Encounter) -> object:
    """What a page shows before an encounter is put into play: who is in it, and who is there already."""
    in_play = viewer.characters().active().filter(encounter=encounter.number)
    return encounter.lots, in_play.count()


@writes(Kind.CHARACTER, under_lock=True)
def create_encounter(change: Change) -> Saved:
    if len(change.viewer.encounters()) >= MOST_ENCOUNTERS:
        raise invalid(f"A campaign has at most {MOST_ENCOUNTERS} encounters. Delete some first.")
    values = change.read(NewEncounterInput)
    encounter = Encounter(change.entry.number, values["name"], _lots(change, values.get("members", [])))
    return _save(change, encounter, "prepared")


@writes(Kind.CHARACTER, under_lock=True)
def edit_encounter(change: Change, encounter_id: str) -> Saved:
    encounter = change.viewer.encounter(encounter_id)
    values = change.read(EncounterInput)
    change.require_seen(
        encounter, "This encounter has changed since you opened it. Look again before you save."
    )
    encounter.name = values.get("name", encounter.name)
    if "members" in values:
        encounter.lots = _lots(change, values["members"])
    return _save(change, encounter, "edited")


@writes(Kind.CHARACTER)
def delete_encounter(change: Change, encounter_id: str) -> None:
    """Its templates stay, and so do any of its NPCs who are in play."""
    encounter = change.viewer.encounter(encounter_id)
    change.read(Input)
    saved = change.campaign.saved_encounters
    del saved[encounter.number]
    change.campaign.saved_encounters = saved
    change.announce(f"deleted the encounter {encounter.name}", Audience.GM)


@writes(Kind.CHARACTER, under_lock=True)
def play_encounter(change: Change, encounter_id: str) -> None:
    """Its NPCs join any fight that is under way."""
    viewer, encounter = change.viewer, change.viewer.encounter(encounter_id)
    values = change.read(PlayEncounterInput)
    if not values["again"] and viewer.characters().active().filter(encounter=encounter.number).exists():
        raise Conflict(f"{encounter.name} is in play already.")
    if values["again"]:
        change.require_seen(
            play_as_shown(viewer, encounter), "This encounter has changed, so nobody was added. Look again."
        )
    found = change.open(viewer.characters().filter(number__in=[lot.template for lot in encounter.lots]))
    templates, added = {each.number: each for each in found}, []
    for lot in encounter.lots:
        if template := templates.get(lot.template):
            names = numbered_names(change, template, lot.count)
            if names == [f"{template.base_name} 1"]:
                names = [template.base_name]
            fresh = {"status": Status.ACTIVE, "npc": True, "hidden": values["hidden"]}
            copies = [copy_of(template, name, encounter=encounter.number, **fresh) for name in names]
            profile = change.case(template).profile
            add_characters(
                change, [(each, replace(profile, mook=profile.mook or lot.mook)) for each in copies]
            )
            added += copies
    if not added:
        raise invalid(f"Nobody is in {encounter.name} yet. Add a template to it first.")
    join_fight(change, added)
    # Players read the entry once one of the NPCs is revealed, but never its note.
    change.entry.text, change.entry.note = "put NPCs into play", encounter.name


def add_templates(change: Change, encounter: Encounter, templates: Sequence[Character]) -> None:
    encounter.lots += [Lot(each.number, 1) for each in templates]
    _save(change, encounter, "imported into")


def _lots(change: Change, members: Sequence[Mapping[str, Any]]) -> list[Lot]:
    wanted = [each for each in members if each["count"] and (each.get("template") or each.get("name"))]
    if len(wanted) > MOST_LOTS:
        raise invalid(f"An encounter has at most {MOST_LOTS} templates.", "members")
    if not change.form and any(not (each.get("template") or each.get("name")) for each in members):
        raise invalid("Give each member a template, or the name of a new one.", "members")
    ids = [each["template"] for each in wanted if each.get("template")]
    usable = change.viewer.characters().filter(public_id__in=ids, owner=None)
    numbers = dict(usable.values_list("public_id", "number"))
    if len(numbers) < len(ids):
        raise invalid("Name each template once, from those that exist and have no player.", "members")
    return [
        Lot(numbers.get(each.get("template", "")) or _new_template(change, each), each["count"], each["mook"])
        for each in wanted
    ]


def _new_template(change: Change, values: Mapping[str, Any]) -> int:
    template = Character(name=values["name"], npc=True, hidden=True, status=Status.TEMPLATE)
    profile = edited(Profile(auto_roll=True), {"stats": values.get("stats", {})}, change.campaign.engine)
    add_characters(change, [(template, profile)])
    return template.number


def _save(change: Change, encounter: Encounter, did: str) -> Saved:
    if len(encounter.lots) > MOST_LOTS or sum(lot.count for lot in encounter.lots) > MOST_IN_AN_ENCOUNTER:
        raise invalid(f"An encounter has at most {MOST_IN_AN_ENCOUNTER} NPCs, from {MOST_LOTS} templates.")
    change.campaign.saved_encounters |= {encounter.number: encounter}
    change.announce(f"{did} the encounter {encounter.name}", Audience.GM)
    return Saved(str(encounter.number))
