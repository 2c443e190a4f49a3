"""Saving a character's spells, potions and kits, and using them."""

from typing import Any

import msgspec
from msgspec.structs import replace

from campaign.access import keeps_numbers_secret
from campaign.actions.change import Change
from campaign.actions.errors import Conflict
from campaign.actions.profiles import changed_fields
from campaign.actions.write import writes
from campaign.inputs.base import invalid
from campaign.inputs.remedies import SaveRemedyInput, UseRemedyInput
from campaign.models import Character, Kind
from injuries import services
from injuries.rules.case import Case
from injuries.rules.errors import quote
from injuries.rules.fields import build
from injuries.rules.remedies.presets import PRESETS
from injuries.rules.remedies.use import RemedyDose, RemedyRoll
from injuries.rules.remedy import MOST_DOSES, Remedy, check_remedies, find_remedy
from injuries.rules.words import listed


@writes(Kind.CHARACTER)
def save_remedy(change: Change, character: Character) -> None:
    """Add, change, restock or remove one. Only the fields that are given change."""
    character = change.reopen(character, active=False)
    change.viewer.require_edit(character)
    values, case = change.read(SaveRemedyInput), change.case(character)
    remedies = list(case.profile.remedies)
    if "remedy" not in values:
        if values["remove"] or "restock" in values:
            raise invalid("Name the remedy.", "remedy")
        remedies.append(new := _built(None, values))
        report = f"gained a remedy: {new.name}"
    elif values["remove"]:
        remedies.remove(old := _named(case, values["remedy"]))
        report = f"gave up a remedy: {old.name}"
    else:
        old = _named(case, values["remedy"])
        change.require_seen(old, f"{old.name} has changed since you opened this. Reload the page.")
        remedies[remedies.index(old)] = new = _built(old, values)
        report = f"had {old.name} edited: {'; '.join(changed_fields(old, new)) or 'no change'}"
    check_remedies(remedies)
    case.profile = replace(case.profile, remedies=tuple(remedies))
    case.tell(report)


@writes(Kind.TREATMENT)
def use_remedy(change: Change, healer: Character) -> None:
    """It needs no leave to edit, since the remedy is on the sheet already and has its price."""
    viewer, healer = change.viewer, change.reopen(healer)
    viewer.require_remedies(healer)
    values = change.read(UseRemedyInput)
    remedy = _named(change.case(healer), values["remedy"])
    [patient] = change.find([values.get("character", healer.public_id)], "character")
    viewer.require(viewer.may_treat(patient), f"Only the GM can treat {patient.name}.")
    if not viewer.may_need(remedy, patient, change.case(patient)):
        raise invalid(f"{remedy.name} would do nothing for {patient.name} now.", "character")
    _require_free(change, healer)
    change.entry.actor = healer
    services.use_remedy(
        patient=patient.patient_id,
        healer=healer.patient_id,
        remedy=remedy,
        within=change.unit,
        energy=values.get("energy"),
        modifier=values["modifier"],
        overdraw=values["overdraw"],
        secret=keeps_numbers_secret(healer) and patient != healer,
    )


def _require_free(change: Change, healer: Character) -> None:
    """A remedy is paid for when it ends, so a second one could count on the same energy."""
    busy = change.campaign.characters.active().filter(
        patient__duerolls__healer=healer.number,
        patient__duerolls__kind__in=[RemedyRoll.key(), RemedyDose.key()],
    )
    if busy.exists():
        raise Conflict(f"{healer.name}'s last remedy is still under way. Finish or stop it first.")


def _named(case: Case[Any], name: str) -> Remedy:
    if remedy := find_remedy(case.profile.remedies, name):
        return remedy
    known = listed([each.name for each in case.profile.remedies]) or "none"
    raise invalid(f"This character has no remedy called {quote(name)}. They have {known}.", "remedy")


def _built(old: Remedy | None, values: dict[str, Any]) -> Remedy:
    start = PRESETS[values["preset"]] if "preset" in values else old
    remedy = build(Remedy, (msgspec.to_builtins(start) if start else {"name": ""}) | values)
    if old and remedy.name != old.name:
        # A newer file would not know it by this name, and would remove it.
        remedy = replace(remedy, imported=False)
    if "restock" not in values:
        return remedy
    if remedy.doses is None:
        raise invalid(f"{remedy.name} never runs out.", "restock")
    return replace(remedy, doses=min(remedy.doses + values["restock"], MOST_DOSES))
