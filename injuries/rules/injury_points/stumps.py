"""Lost limbs, which take with them everything further from the body."""

from msgspec.structs import replace

from injuries.rules import Blow, Location, Wound
from injuries.rules.body import EXTREMITIES, JOINTS, LIMBS
from injuries.rules.injury_points import bleeding, bones
from injuries.rules.injury_points.case import Injury, IPCase
from injuries.rules.injury_points.conditions import AMPUTATED, CRIPPLED, LOST_FINGERS


def beyond(case: IPCase, part: Location) -> list[Location]:
    """The joint and the hand or foot of a limb, or the hand or foot below a joint."""
    further = JOINTS | EXTREMITIES if part.kind in LIMBS else EXTREMITIES if part.kind in JOINTS else ()
    limb = case.body.limb(part)
    return [each for each in case.body.locations if each.kind in further and case.body.limb(each) == limb]


def of(case: IPCase, location: str | None) -> Location | None:
    """The stump that is left of a location, or None if it is whole."""
    part = case.body[location]
    lost = [case.body[each.location] for each in case.conditions(AMPUTATED)]
    above = (stump for stump in lost if part in beyond(case, stump))
    return next(above, part if part in lost else None)


def redirect(case: IPCase, blow: Blow) -> Blow:
    """A blow to a part that is gone lands on the stump, with the DR that was worked out for it."""
    stump = of(case, blow.key)
    if stump is None or stump.key == blow.key:
        return blow
    working = (*blow.working, f"the {blow.location} is gone, so it hits the stump")
    return replace(blow, key=stump.key, location=stump, working=working)


def take_off(case: IPCase, location: str | None) -> None:
    """The location's own wounds stay, as the stump. So do scars and permanent harm, for the GM."""
    gone = [part.key for part in beyond(case, case.body[location])]
    injuries: list[Injury] = [*case.wounds, *case.injuries.bruises]
    for injury in injuries:
        if injury.location in gone:
            case.aside(f"lost {case.named(injury)} along with the limb", wound=injury.number)
            if isinstance(injury, Wound):
                bleeding.stop_from(case, injury)
            case.remove(injury)
    for key in (location, *gone):
        bones.clear(case, key)
        for kind in (CRIPPLED, LOST_FINGERS):
            case.cure(kind, location=key)
    for key in gone:
        case.cure(AMPUTATED, location=key)
    case.afflict(AMPUTATED, location=location)


def named(case: IPCase, location: str | None) -> str:
    """`the left arm at the left elbow`"""
    part = case.body[location]
    limb = case.body.whole(part)
    return f"the {limb}" + (f" at the {part}" if part != limb else "")
