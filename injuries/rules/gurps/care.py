"""Treatments that are a roll against a healer's skill."""

from typing import Annotated, Any, ClassVar, Self, TypeVar

from msgspec.structs import replace

from injuries.rules import Check, Modifier, RollUnder, RuleError, Treatment, about
from injuries.rules.duration import MINUTE
from injuries.rules.gurps.character import HIGHEST_LEVEL, GurpsCase, Skills

C = TypeVar("C", bound=GurpsCase[Any])

FIRST_AID = "First Aid"
PHYSICIAN = "Physician"
SURGERY = "Surgery"
COMPETENT_PHYSICIAN = 12


class SkilledTreatment(Treatment[C], kw_only=True):
    uses: ClassVar[str] = FIRST_AID

    skill: (
        Annotated[int, about("Skill", "Leave blank to use the healer's.", low=1, high=HIGHEST_LEVEL)] | None
    ) = None
    modifier: Annotated[
        int, about("Modifier", "For equipment, haste or anything else.", low=-20, high=20)
    ] = 0
    hindrance: int = 0
    """What the healer's own state added to their roll when they began."""

    def by(self, healer: C | None, *, own: bool) -> Self:
        skill = self.skill or (level(healer.skills, self.uses) if healer else None)
        if skill is None:
            lack = f"This healer has no {self.uses}." if healer else "Nobody is chosen to do it."
            raise RuleError(f"{lack} Choose a healer with {self.uses}, or type a skill level.", field="skill")
        hindrance = self.hindrance_of(healer) if healer and not self.skill else 0
        return replace(self, skill=skill, hindrance=hindrance)

    def hindrance_of(self, healer: C) -> int:
        return healer.hindrance

    def modifiers(self, case: C) -> list[Modifier]:
        return []

    def check(self, case: C) -> Check:
        circumstances = Modifier(self.modifier, "the circumstances")
        state = Modifier(self.hindrance, "the healer's own state")
        return RollUnder(self.uses, self.skill or 0, *self.modifiers(case), state, circumstances)


def level(skills: Skills, name: str) -> int | None:
    """A physician can give first aid at their Physician skill."""
    if name == FIRST_AID:
        return max(skills.first_aid or 0, skills.physician or 0) or None
    return skills.physician if name == PHYSICIAN else skills.surgery


def nursing(physician: int | None) -> Modifier:
    """What being in the care of a physician of this skill adds to the rolls to recover."""
    return Modifier(int((physician or 0) >= COMPETENT_PHYSICIAN), "a physician's care")


def first_aid_time(tech_level: int) -> int:
    return (30 if tech_level <= 4 else 20 if tech_level <= 7 else 10) * MINUTE
