"""Bruises. A location keeps only its largest, which can stun and knock out but never kill."""

from injuries.rules import Bruise, Check, Mechanic, Outcome
from injuries.rules.gurps import footing
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.conditions import SEMI_CONSCIOUS
from injuries.rules.injury_points.healing import Healing
from injuries.rules.injury_points.levels import Level
from injuries.rules.injury_points.settings import SERIOUS_STARTS
from injuries.rules.injury_points.shock import Shock


class Stun(footing.Stunning[IPCase]):
    label = "Avoid stun"
    staggering = True
    # After shock, which may leave nobody awake to stun.
    order = 42

    wound: int

    def applies(self, case: IPCase) -> bool:
        return not (case.out or case.has(SEMI_CONSCIOUS))

    def check(self, case: IPCase) -> Check:
        bruise = case.injury(self.wound)
        return case.ht_roll(case.excess(bruise, SERIOUS_STARTS), case.traits.against_knockdown)

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("was not stunned by the blow", wound=self.wound)
        elif case.has(footing.STUNNED):
            case.aside("stayed stunned", wound=self.wound)
        else:
            footing.stun(case)


def owe_rolls(case: IPCase, bruise: Bruise) -> None:
    if bruise.level == Level.CRITICAL:
        case.owe(Shock(bruise.number))
    if bruise.points >= SERIOUS_STARTS and case.settings.bruises_stun:
        case.owe(Stun(bruise.number))


def in_location(case: IPCase, location: str | None) -> Bruise | None:
    return next((bruise for bruise in case.injuries.bruises if bruise.location == location), None)


def record(case: IPCase, location: str | None, points: int) -> Bruise:
    """Put a fresh bruise in a location. It takes over the number and history of one that is there."""
    old = in_location(case, location)
    if old:
        case.injuries.bruises.remove(old)
        case.cancel(Healing, wound=old.number)
    number = old.number if old else case.next_number()
    bruise = Bruise(number, location, case.settings.level(points).value, points, case.now, points)
    case.injuries.bruises.append(bruise)
    case.set_cause(number, case.cause)
    return bruise


def merge(case: IPCase, location: str | None, points: int) -> tuple[Bruise | None, list[str]]:
    """The bruise that a new one leaves, or None if it is lost under a larger one, and the working."""
    old = in_location(case, location)
    if old is None:
        return record(case, location, points), []
    if points < old.points:
        return None, [f"lost under the {old.points} IP bruise already there"]
    if points == old.points:
        return record(case, location, points + 1), [f"joins an equal bruise, for {points + 1} IP"]
    return record(case, location, points), [f"replaces the {old.points} IP bruise already there"]


MECHANIC = Mechanic(events=(Stun,))
