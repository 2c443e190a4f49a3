"""Regeneration gives back a tenth of normal HP at each step, and cures wound points along with them."""

from injuries.rules import Mechanic
from injuries.rules.endless_horizons.case import HorizonsCase
from injuries.rules.monsters.regeneration import Regenerating, step_in_hp


class Regenerates(Regenerating[HorizonsCase]):
    def has_work(self, case: HorizonsCase) -> bool:
        """The HP that a sickness holds down stay lost."""
        return super().has_work(case) and case.hp < case.normal_hp - case.track.sickness

    def mend(self, case: HorizonsCase, steps: int) -> None:
        left = min(steps * step_in_hp(case), case.normal_hp - case.track.sickness - case.hp)
        for wound in list(filter(case.regenerates, case.wounds)):
            if not (healed := min(left, wound.points)):
                break
            left -= healed
            wound.points -= healed
            wound.detail.wound_points = min(max(wound.detail.wound_points - healed, 0), wound.points)
            case.tally("regenerated {} HP", healed)
            if not wound.points:
                case.tell(f"recovered from the wound{case.where(wound.location)}", wound=wound.number)
                case.remove(wound)


MECHANIC = Mechanic(events=(Regenerates,), reconcile=Regenerates.reconcile)
