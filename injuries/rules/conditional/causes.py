"""What each wound can bring about, alone or by adding up with the older ones."""

from collections.abc import Sequence

from injuries.rules import Condition, Wound
from injuries.rules.case import DEAD
from injuries.rules.conditional import harm, mortal
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.declarations import BLEEDING, PAIN, Detail
from injuries.rules.conditional.impact import PART_CRIPPLED
from injuries.rules.conditional.severity import (
    CRIPPLING,
    DESTRUCTION,
    FATAL,
    MAJOR,
    MINOR,
    MORTAL_WOUND,
    SCRATCH,
)
from injuries.rules.gurps import standard
from injuries.rules.gurps.death import DESTROYED, MORTAL
from injuries.rules.gurps.footing import PRONE, STUNNED, UNCONSCIOUS
from injuries.rules.gurps.parts import CRIPPLED, DISMEMBERED, Mends
from injuries.rules.gurps.standard import FAINTED, Knockdown
from injuries.rules.gurps.trauma import SHOCK
from injuries.rules.origins import Aftereffect

# The least severity that brings each on.
ROLLS = {Knockdown: MAJOR, harm.Consciousness: CRIPPLING}
CONDITIONS = {
    PAIN: SCRATCH,
    STUNNED: MAJOR,
    PRONE: MAJOR,
    UNCONSCIOUS: MAJOR,
    MORTAL: MORTAL_WOUND,
    DEAD: FATAL,
    DESTROYED: DESTRUCTION,
}


def sum_of(wounds: Sequence[Wound[Detail]]) -> int:
    """The overall severity that these wounds come to, with the rolls for adding up as they fell."""
    overall = SCRATCH - 1
    for wound in wounds:
        severity = wound.detail.severity
        overall = overall + wound.detail.added if MINOR <= severity <= overall else max(overall, severity)
    return overall


def felt(case: ConditionalCase, wound: Wound[Detail]) -> int:
    """The severity whose effects a wound had: its own, or the overall one if it raised that."""
    if wound.detail.added and _adds_up(case, wound):
        return min(sum_of(_older(case, wound)) + 1, case.severity)
    return wound.detail.severity


def could_cause(
    case: ConditionalCase, wound: Wound[Detail] | None, effect: Aftereffect, by: str | None
) -> bool:
    if isinstance(effect, Condition) and effect.kind == UNCONSCIOUS and effect.cause == FAINTED:
        return case.fp_left <= 0
    if wound is None:
        return False
    if isinstance(effect, Mends):
        return _maims(case, wound, effect.location, PART_CRIPPLED)
    if isinstance(effect, harm.Accumulation):
        return _adds_up(case, wound)
    if not isinstance(effect, Condition):
        return type(effect) in ROLLS and felt(case, wound) >= ROLLS[type(effect)]
    if effect.kind in (CRIPPLED, DISMEMBERED):
        least = PART_CRIPPLED if effect.kind == CRIPPLED else case.part_destroyed
        return _maims(case, wound, effect.location, least)
    if effect.kind == BLEEDING:
        return wound.type.is_sharp
    if effect.kind == DEAD and case.traits.fragile and felt(case, wound) >= MORTAL_WOUND:
        return True
    if effect.kind == DESTROYED and case.traits.brittle and case.dead:
        return True
    if effect.kind == SHOCK:
        return case.settings.shock(felt(case, wound)) > 0
    if effect.kind == DEAD and by in (None, mortal.Death.key(), mortal.Breakage.key()) and case.has(MORTAL):
        return True
    if effect.kind == UNCONSCIOUS and not standard.from_knockdown(effect, by):
        return felt(case, wound) >= CRIPPLING
    return effect.kind in CONDITIONS and felt(case, wound) >= CONDITIONS[effect.kind]


def _older(case: ConditionalCase, wound: Wound[Detail]) -> list[Wound[Detail]]:
    return [each for each in case.wounds if each.number < wound.number]


def _adds_up(case: ConditionalCase, wound: Wound[Detail]) -> bool:
    return MINOR <= wound.detail.severity <= sum_of(_older(case, wound))


def _maims(case: ConditionalCase, wound: Wound[Detail], part: str | None, least: int) -> bool:
    there = case.body.whole(case.body[wound.location]).key == part
    return there and wound.detail.part is not None and wound.detail.part >= least
