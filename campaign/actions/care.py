"""The party's care: on the march, in camp, in an ambulance or in hospital."""

from typing import Any

from campaign.actions.change import Change
from campaign.actions.write import writes
from campaign.inputs.base import invalid
from campaign.inputs.play import CareInput
from campaign.models import Kind
from injuries.rules.care import set_care as put_on_regimen
from injuries.rules.case import Case
from injuries.rules.party_care import STAFF, USUAL_SKILL, CarePreset, PartyCare


@writes(Kind.TREATMENT)
def set_care(change: Change) -> None:
    change.viewer.require_gm("set the party's care")
    values, campaign = change.read(CareInput), change.campaign
    preset, before = CarePreset(values["preset"]), campaign.current_care
    if preset not in STAFF and "skill" in values and not change.form:
        raise invalid("Only an ambulance and a hospital have a healer of their own.", "skill")
    skill = values.get("skill") or (before and before.preset is preset and before.skill) or USUAL_SKILL
    campaign.current_care = care = PartyCare(preset, skill if preset in STAFF else None)
    party = change.cases(change.open(campaign.characters.party()))
    others = change.cases(change.find(values.get("characters", []), "characters"))
    regimen = care.regimen(party)
    for case in dict.fromkeys([*party, *others]):
        put_on_regimen(case, regimen)
    change.announce(f"set the party's care: {care.label[0].lower()}{care.label[1:]}")


def require_staff(change: Change, field: str) -> Case[Any]:
    """The healer who comes with the party's care."""
    care = change.campaign.current_care
    if staff := care and care.staff(change.world):
        return staff
    raise invalid("The party is not in an ambulance or a hospital now, so there is no staff.", field)
