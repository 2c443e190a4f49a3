"""Where a party is cared for. Each preset gives a regimen, and some have a healer of their own."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from injuries.rules.care import hired_healer
from injuries.rules.case import Case, World
from injuries.rules.needs import Activity, Regimen

USUAL_SKILL = 12
HIGHEST_SKILL = 100


class CarePreset(StrEnum):
    MARCH = "march"
    CAMP = "camp"
    AMBULANCE = "ambulance"
    HOSPITAL = "hospital"


LABELS = {
    CarePreset.MARCH: "On the march",
    CarePreset.CAMP: "In camp",
    CarePreset.AMBULANCE: "In an ambulance",
    CarePreset.HOSPITAL: "In hospital",
}
STAFF = {CarePreset.AMBULANCE: "Ambulance medic", CarePreset.HOSPITAL: "Hospital surgeon"}


class PartyCare(Struct, frozen=True):
    preset: CarePreset
    skill: Annotated[int, Meta(ge=1, le=HIGHEST_SKILL)] | None = None
    """That of its own healer, if it has one."""

    @property
    def label(self) -> str:
        """`In hospital, with a surgeon of skill 14`"""
        who = "surgeon" if self.preset is CarePreset.HOSPITAL else "medic"
        return LABELS[self.preset] + (f", with a {who} of skill {self.skill}" if self.skill else "")

    @property
    def staff_name(self) -> str:
        return STAFF.get(self.preset, "")

    def staff(self, world: World) -> Case[Any] | None:
        """Its own healer. Nobody operates in an ambulance."""
        if not (self.skill and self.staff_name):
            return None
        profile = hired_healer(world, self.skill).profile
        operates = self.preset is CarePreset.HOSPITAL
        skills = {key: level for key, level in profile.skills.items() if operates or key != "surgery"}
        return world.admit(replace(profile, skills=skills))

    def regimen(self, party: Iterable[Case[Any]]) -> Regimen:
        """The physician is the best of its own healer and those of the party who are on their feet."""
        if self.preset is CarePreset.MARCH:
            return Regimen(Activity.STRENUOUS)
        levels = [self.skill, *(each.physician_level for each in party if each.can_treat)]
        return Regimen(Activity.RESTING, max(filter(None, levels), default=None), self.preset in STAFF)
