"""Bloodloss: the one wound that grows."""

from injuries.rules import Danger, Mechanic
from injuries.rules.injury_points import states
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.character import Regrowth
from injuries.rules.injury_points.conditions import CARDIAC_ARREST
from injuries.rules.injury_points.settings import SERIOUS_STARTS
from injuries.rules.injury_points.shock import Shock


def flows(case: IPCase) -> bool:
    """Nobody bleeds while their heart is stopped."""
    return case.has_blood and not case.has(CARDIAC_ARREST)


def record(case: IPCase, points: int) -> None:
    """Set the total, with nothing following from it."""
    case.track.was_critical &= points >= SERIOUS_STARTS
    case.track.blood_unsettled &= points >= case.settings.critical_starts
    case.set_blood_lost(points)
    case.track.regrowth = (case.track.regrowth or Regrowth(case.now)) if points > 0 else None


def replace(case: IPCase, points: int) -> None:
    """New blood is treatment, which ends the repeated rolls until more is lost."""
    record(case, case.blood_lost - points)
    case.track.blood_unsettled = False


def lose_a_point(case: IPCase) -> None:
    lost = case.blood_lost + 1
    record(case, lost)
    case.track.blood_unsettled = lost >= case.settings.critical_starts
    case.tally("lost {} IP of blood")
    if lost >= case.settings.fatal_bloodloss:
        states.stop_heart(case, "from blood loss")
        if not case.killable:
            case.cure_all(lambda kind: kind.bleeding)
            case.tell("ran dry, and stopped bleeding")
        return
    # A slow bleed can cross the line every day, as blood is made and lost again.
    if lost == case.settings.critical_starts and not case.track.was_critical:
        case.track.was_critical = True
        case.alarm("reached Critical bloodloss")
    elif lost == SERIOUS_STARTS:
        case.tell("reached Serious bloodloss")
    states.hurt_again(case)
    if lost >= SERIOUS_STARTS:
        case.owe(Shock())


def danger(case: IPCase) -> Danger | None:
    if case.blood_lost + 1 >= case.settings.fatal_bloodloss:
        return Danger("is about to bleed to death")
    return None


MECHANIC = Mechanic(reconcile=lambda case: record(case, case.blood_lost))
