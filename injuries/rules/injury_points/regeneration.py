"""Regeneration takes 1 IP at each step: off the worst wound, then off bruises, then off lost blood."""

from injuries.rules import Mechanic
from injuries.rules.injury_points import arrest, bloodloss, bones, healing, hemorrhage, states
from injuries.rules.injury_points.case import Injury, IPCase
from injuries.rules.injury_points.conditions import FRACTURE
from injuries.rules.monsters.regeneration import Regenerating
from injuries.rules.state import Bruise


class Regenerates(Regenerating[IPCase]):
    def has_work(self, case: IPCase) -> bool:
        return super().has_work(case) or case.blood_lost > 0

    def mend(self, case: IPCase, steps: int) -> None:
        for _ in range(steps):
            mendable = list(filter(case.regenerates, case.injuries_on_sheet))
            if mendable:
                _close(case, max(mendable, key=lambda each: (not isinstance(each, Bruise), each.points)))
            elif case.blood_lost:
                bloodloss.replace(case, 1)
            else:
                break
            case.tally("regenerated {} IP")
        if not (self.has_work(case) or case.life_at_stake) and case.has(*states.DEPTHS):
            arrest.revive(case)
            states.recover(case)
            case.tell("was themselves again")


def _close(case: IPCase, injury: Injury) -> None:
    if injury.points == 1 and not isinstance(injury, Bruise):
        hemorrhage.repair(case, injury)
        for fracture in case.conditions(FRACTURE, wound=injury.number):
            bones.clear(case, fracture.location)
    healing.reduce(case, injury, 1)


MECHANIC = Mechanic(events=(Regenerates,), reconcile=Regenerates.reconcile)
