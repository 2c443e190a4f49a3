"""Being sickened. Each disease is an effect, whose injury is wound points until it ends."""

from typing import Annotated

from injuries.rules import Action, ConditionKind, FreeHealing, Mechanic, Who, about
from injuries.rules.effect import ActiveEffect, Effect, Hazard
from injuries.rules.effects import course
from injuries.rules.endless_horizons import harm
from injuries.rules.endless_horizons.case import SICKENED, HorizonsCase
from injuries.rules.endless_horizons.character import MOST_HP
from injuries.rules.fields import Note
from injuries.rules.words import plural

SICKNESS = Effect(name="Sickened", hazard=Hazard.DISEASE, stacks=False)
"""The one whose numbers the GM sets by hand."""


class Sicken(Action[HorizonsCase]):
    label = "Set a sickness"
    help = "Use it again with new totals when the sickness gets worse or better."
    who = Who.GM

    penalty: Annotated[int, about("Penalty", "Taken off related skill checks.", low=0, high=20)] = 1
    wound_points: Annotated[int, about("Wound points", low=0, high=MOST_HP)] = 1
    note: Note = ""

    @classmethod
    def initial(cls, case: HorizonsCase) -> dict[str, int | str]:
        sickness = case.condition(SICKENED)
        if not sickness:
            return {}
        return {"penalty": sickness.degree, "wound_points": case.track.sickness, "note": sickness.note}

    def perform(self, case: HorizonsCase) -> None:
        gained = self.wound_points - case.track.sickness
        case.afflict(SICKENED, degree=self.penalty, note=self.note)
        if effect := course.start(case, SICKNESS, report=False):
            effect.injury = max(effect.injury + gained, 0)
        case.track.sickness = self.wound_points
        case.tell(f"was sickened ({describe_sickness(case, self.penalty)})")
        if gained > 0:
            harm.after_gaining(case, gained)


class CureSickness(FreeHealing[HorizonsCase]):
    help = "Ends the penalty and returns the sickness's wound points."
    needs = (SICKENED,)

    def perform(self, case: HorizonsCase) -> None:
        case.cure(SICKENED)
        case.tell("was cured of their sickness")


def describe_sickness(case: HorizonsCase, penalty: int) -> str:
    skills = f"-{penalty} to related skills" if penalty else ""
    points = plural(case.track.sickness, "wound point") if case.track.sickness else ""
    return " and ".join(filter(None, [skills, points])) or f'no effect until "{Sicken.label}" gives it one'


def _sickens(effect: ActiveEffect) -> bool:
    return effect.definition == SICKNESS or (effect.definition.hazard is Hazard.DISEASE and effect.injury > 0)


def _after_effect(case: HorizonsCase, effect: ActiveEffect) -> None:
    if _sickens(effect):
        case.track.sickness, effect.injury = max(case.track.sickness - effect.injury, 0), 0
        if not case.track.sickness and not any(map(_sickens, case.effects)):
            case.cure(SICKENED)


def reconcile(case: HorizonsCase) -> None:
    """A cure, or the removal of the condition by hand, ends every disease that has shown itself."""
    if not case.has(SICKENED):
        for effect in filter(_sickens, case.effects):
            course.end(case, effect, "")
        case.track.sickness = 0


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(SICKENED, "A penalty to related skill checks, and wound points, until it is cured."),
    ),
    actions=(CureSickness, Sicken),
    reconcile=reconcile,
    after_effect=_after_effect,
)
