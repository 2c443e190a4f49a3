"""Changes by hand, which call for no checks."""

from typing import Annotated, Any

from injuries.rules import Case, Condition, Mechanic, Wound, about
from injuries.rules.arithmetic import divide_up
from injuries.rules.case import DEAD
from injuries.rules.corrections import correcting
from injuries.rules.edits import InjuryEdit
from injuries.rules.endless_horizons import harm, zones
from injuries.rules.endless_horizons.case import UNCONSCIOUS, HorizonsCase
from injuries.rules.endless_horizons.character import MOST_HP, Detail
from injuries.rules.origins import Aftereffect


class SetWoundPoints(InjuryEdit):
    help = "Changes the wound points of one injury, with no rolls."

    points: Annotated[int, about("Wound points", low=0, high=MOST_HP)]

    @classmethod
    def initial_for(cls, case: Case[Detail], number: int) -> dict[str, Any]:
        return {"points": case.wound(number).detail.wound_points}

    def perform(self, case: Any) -> None:
        wound = case.wound(self.wound)
        case.track.untended |= self.points > wound.detail.wound_points
        case.tell(f"had an injury's wound points set to {self.points} by hand", wound=self.wound)
        with correcting(case):
            set_wound_points(case, wound, self.points)


def could_cause(case: HorizonsCase, wound: Wound[Detail] | None, effect: Aftereffect, by: str | None) -> bool:
    """Everything follows from the totals, so one wound is as much to blame as another."""
    if not isinstance(effect, Condition):
        return isinstance(effect, harm.Consciousness) and case.hp < 0
    if effect.kind == UNCONSCIOUS:
        return case.hp < 0 and harm.Consciousness(-case.hp).check(case).judge(1).failure
    return effect.kind == DEAD and case.dies_of()


def resize(case: HorizonsCase, wound: Wound[Detail], points: int) -> None:
    """Each point of damage less is a point less to roll against, and so one wound point less."""
    multiplier = zones.MULTIPLIERS[zones.zone_of(case.body[wound.location])] if wound.location else 1
    for due in case.pending(harm.WoundCheck, wound=wound.number):
        due.event.damage = divide_up(due.event.damage * points, wound.points)
    less, wound.points = wound.points - points, points
    if less > 0:
        set_wound_points(case, wound, min(max(wound.detail.wound_points - less // multiplier, 0), points))


def erase(case: HorizonsCase, wound: Wound[Detail]) -> None:
    set_wound_points(case, wound, 0)
    case.remove(wound)


def set_wound_points(case: HorizonsCase, wound: Wound[Detail], points: int) -> None:
    """The damage from a wounding effect goes too, if the total no longer reaches its threshold."""
    total, wound.detail.wound_points = case.wound_points, points
    for extra in list(case.wounds):
        without = case.wound_points - sum(
            each.detail.wound_points
            for each in case.wounds
            if each.detail.threshold >= extra.detail.threshold
        )
        if extra.number > wound.number and case.wound_points < total and without < extra.detail.threshold:
            case.tell(f"got back the {extra.points} HP lost to a wounding effect", wound=extra.number)
            case.remove(extra)


MECHANIC = Mechanic(actions=(SetWoundPoints,))
