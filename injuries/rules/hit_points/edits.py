"""Changes by hand, which call for none of a blow's rolls."""

from functools import partial

from injuries.rules import Condition, DamageType, Wound
from injuries.rules.case import DEAD
from injuries.rules.gurps import footing, trauma
from injuries.rules.gurps.death import MORTAL
from injuries.rules.gurps.parts import CRIPPLED, wounds_regained
from injuries.rules.gurps.standard import Knockdown
from injuries.rules.hit_points import crippling, healing, strike, treatment
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import COMA, INCAPACITATED, STILL
from injuries.rules.hit_points.declarations import Detail


def write(case: HitPointCase, location: str | None, type: DamageType, points: int) -> Wound[Detail]:
    wound = case.add_wound(location, type, case.level_for(points), points, Detail())
    _maim(case, wound)
    treatment.note_injury(case, points)
    case.keep_still()
    return wound


def resize(case: HitPointCase, wound: Wound[Detail], points: int) -> None:
    change, crippled = points - wound.points, crippling.cripples(case, wound)
    case.track.untreated = max(case.track.untreated + change, 0)
    wound.points = points
    wound.level = "major" if crippling.cripples(case, wound) else case.level_for(points)
    if change and any(wound.number < each.number for each in _dying(case)):
        # It is judged by the size that it is given.
        case.track.eased = 0
    if change < 0:
        if not crippling.cripples(case, wound):
            _uncripple(case, wound)
        _improve(case)
    elif change:
        case.track.woke_at = 0
        if not crippled:
            _maim(case, wound)
        case.keep_still()
    for due in case.pending(Knockdown, wound=wound.number):
        due.event.modifier = (strike.knockdown_for(case, wound) or due.event).modifier


def erase(case: HitPointCase, wound: Wound[Detail]) -> None:
    case.track.untreated = max(case.track.untreated - wound.points, 0)
    _uncripple(case, wound)
    case.remove(wound)
    if wound.detail.roused:
        case.keep_still()
    _improve(case)


def amend(case: HitPointCase, withdrawn: list[Condition]) -> None:
    trauma.limit_shock(case, partial(_shock, case))
    for wound in wounds_regained(case, withdrawn):
        _maim(case, wound)
    if case.hp_left > 0:
        case.cure(STILL)
    elif any(each.kind in (DEAD, MORTAL, INCAPACITATED, footing.UNCONSCIOUS) for each in withdrawn):
        case.keep_still()


def _dying(case: HitPointCase) -> list[Condition]:
    return [*case.conditions(MORTAL), *case.conditions(COMA)]


def _improve(case: HitPointCase) -> None:
    if not (case.dead or case.depth_when_dying) and _dying(case):
        case.cure(MORTAL)
        case.cure(COMA)
        case.keep_still()
        case.tell("was out of danger")
    healing.improve(case)


def _shock(case: HitPointCase, wounds: list[Wound[Detail]]) -> int:
    shocks = [strike.shock_from(case, wound) for wound in wounds]
    return min(sum(each.points for each in shocks), max((each.most for each in shocks), default=0))


def _maim(case: HitPointCase, wound: Wound[Detail]) -> None:
    if crippling.cripples(case, wound):
        wound.level = "major"
        crippling.cripple(case, case.body.whole(case.body[wound.location]), wound)


def _uncripple(case: HitPointCase, wound: Wound[Detail]) -> None:
    """A part that was crippled before this wound goes back to how it was, and needs no new roll."""
    part = case.body.whole(case.body[wound.location]).key
    if wound.detail.found and (condition := case.condition(CRIPPLED, location=part)):
        condition.stage = wound.detail.found
        for due in case.pending(crippling.Crippling):
            if due.event.location == part and wound.detail.found != crippling.UNDECIDED:
                case.injuries.dues.remove(due)
    wound.detail.found = 0
