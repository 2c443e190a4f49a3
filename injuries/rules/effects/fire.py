"""Catching fire from a hit."""

from typing import Any

from injuries.rules.case import Case
from injuries.rules.damage import DamageModifier, DamageType
from injuries.rules.effect import Effect
from injuries.rules.effects import course, sheet
from injuries.rules.effects.presets import presets
from injuries.rules.hit import Blow

# The least basic burning damage for each preset.
IGNITES = {"ablaze": 10, "on_fire": 3}
TIGHT_BEAM_DIVISOR = 10


def kindled_by(blow: Blow) -> str:
    """The key of the preset that this blow is hot enough to start, or nothing."""
    incendiary = DamageModifier.INCENDIARY in blow.hit.damage.modifiers
    heat = (blow.amount if blow.type is DamageType.BURNING else 0) + incendiary
    if blow.hit.tight_beam:
        heat //= TIGHT_BEAM_DIVISOR
    return next((key for key, least in IGNITES.items() if heat >= least), "")


def fire_of(case: Case[Any], key: str) -> Effect:
    """The campaign's own version of a preset of fire, or else the stock one. Flames are never secret."""
    saved = case.world.saved_effects.get(key)
    return saved if saved and not saved.secret else presets(type(case))[key].effect


def ignite(case: Case[Any], key: str) -> None:
    """A fire that is as bad already burns on as it was."""
    fire = fire_of(case, key)
    burning = course.namesake(case, fire)
    is_worse = not burning or burning.ended or fire.penalty < burning.definition.penalty
    if is_worse and course.start(case, fire, report=False):
        case.tell("caught fire", sheet.course_of(fire))
