"""What remedies do, besides the `heal` action."""

from injuries.rules.arithmetic import divide_up
from injuries.rules.injury_points import bloodloss, hemorrhage, penalties, states
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.conditions import BLEEDING
from injuries.rules.injury_points.surgery import mend_by_magic

IP_IN_FULL_HP = 10


def hp_missing(case: IPCase) -> int:
    """Wounds and lost blood, turned back into hit points and rounded up."""
    points = sum(wound.points for wound in case.wounds) + case.blood_lost
    return divide_up(points * case.stats.hp, IP_IN_FULL_HP)


def hindrance_of(healer: IPCase) -> int:
    return penalties.to_tasks(healer, mental=True)


def heal_all(case: IPCase) -> None:
    if case.injuries_on_sheet or case.blood_lost:
        case.tell("had every injury and all lost blood restored by magic")
    for injury in case.injuries_on_sheet:
        mend_by_magic(case, injury, injury.points)
    if case.blood_lost:
        bloodloss.replace(case, case.blood_lost)


def stop_bleeding(case: IPCase) -> None:
    for wound in case.wounds:
        hemorrhage.repair(case, wound)
    case.cure(BLEEDING)
    case.settle_wounds()
    case.tell("had the bleeding stopped")


def stabilize(case: IPCase) -> None:
    """As a successful treatment for shock does. It restarts no heart."""
    if states.unstable(case) and not case.dying:
        states.stabilize(case, treated=True)
        case.tell("was stabilized")
