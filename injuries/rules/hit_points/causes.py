"""What each wound, and the count of HP, can bring about."""

from injuries.rules import Condition, Wound
from injuries.rules.case import DEAD
from injuries.rules.gurps import standard
from injuries.rules.gurps.death import DESTROYED, MORTAL
from injuries.rules.gurps.footing import PRONE, STUNNED, UNCONSCIOUS
from injuries.rules.gurps.parts import CRIPPLED, DISMEMBERED, Mends
from injuries.rules.gurps.standard import FAINTED, Knockdown
from injuries.rules.gurps.trauma import SHOCK
from injuries.rules.hit_points import bleeding, crippling, dying, loss, strike
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import (
    BLEEDING,
    COLLAPSED,
    COMA,
    DISABLED,
    HEART_ATTACK,
    INCAPACITATED,
    LOST_HT,
)
from injuries.rules.hit_points.declarations import Detail
from injuries.rules.origins import Aftereffect


def could_cause(case: HitPointCase, wound: Wound[Detail] | None, effect: Aftereffect, by: str | None) -> bool:
    if isinstance(effect, Condition) and _from_totals(case, effect, by):
        return True
    if isinstance(effect, dying.LastingHarm):
        return case.depth > 0
    if wound is None:
        return False
    if isinstance(effect, Condition) and effect.kind == LOST_HT:
        return _deep_before(case, effect)
    if wound.detail.cause:
        return False
    if isinstance(effect, Mends):
        return crippling.cripples(case, wound, effect.location)
    if not isinstance(effect, Condition):
        return isinstance(effect, Knockdown) and strike.knockdown_for(case, wound) is not None
    if effect.kind == DISMEMBERED:
        return crippling.severs(case, wound, effect.location)
    if effect.kind in (CRIPPLED, DISABLED):
        return crippling.cripples(case, wound, effect.location)
    if effect.kind in (STUNNED, PRONE, UNCONSCIOUS):
        return standard.from_knockdown(effect, by) and strike.knockdown_for(case, wound) is not None
    if effect.kind == SHOCK:
        return wound.points >= case.scale
    return effect.kind == BLEEDING and bleeding.bleeds(case, wound)


def _deep_before(case: HitPointCase, condition: Condition) -> bool:
    """Whether they are at -1×HP without the wounds that came after a condition."""
    return case.depth_after(-sum(each.points for each in case.wounds if each.number > condition.number)) > 0


def _from_totals(case: HitPointCase, condition: Condition, by: str | None) -> bool:
    """What comes of all the HP or FP that are lost, whichever wounds took them."""
    if condition.kind == DEAD and by in (dying.MortalWound.key(), dying.Coma.key()):
        return case.has(MORTAL, COMA)
    if condition.kind == DEAD:
        return case.depth >= max(condition.cause, 1) or (not condition.cause and case.has(HEART_ATTACK))
    if condition.kind in (MORTAL, COMA, INCAPACITATED):
        return case.depth_when_dying >= max(condition.cause, 1)
    if condition.kind in (COLLAPSED, HEART_ATTACK):
        return case.fp_left <= 0
    if condition.kind == UNCONSCIOUS and by == loss.Death.key():
        return case.depth > 0
    if condition.kind == DESTROYED:
        return case.depth >= loss.DESTRUCTION or (case.traits.brittle and case.dead)
    if condition.kind == UNCONSCIOUS and by != Knockdown.key():
        return (case.fp_left if condition.cause == FAINTED else case.hp_left) <= 0
    return False
