"""The end of a body that no ordinary death takes, and its return. `Case.killable` holds off the rest."""

from typing import Any

from injuries.rules.arithmetic import divide_up
from injuries.rules.case import DEAD, DORMANT, SCAR, Case
from injuries.rules.damage import DamageType
from injuries.rules.duration import DAY
from injuries.rules.events import Timer
from injuries.rules.mechanics import Mechanic
from injuries.rules.monsters.regeneration import PACES
from injuries.rules.origins import Aftereffect
from injuries.rules.state import Condition, Wound
from injuries.rules.summary import ConditionKind, State

RUINOUS_BLOW = 10
"""In multiples of HP."""
LEAVES_REMAINS, VANISHES = 2, 3
TENTHS_TO_MAKE_UP = {LEAVES_REMAINS: 100, VANISHES: 110}
"""Of their HP, from -10×HP."""
FROM_WOUNDS = 1


class Returns(Timer[Case[Any]]):
    label = "Comes back"
    needs = (DORMANT,)

    def is_moot(self, case: Case[Any]) -> bool:
        return False

    def fire(self, case: Case[Any]) -> None:
        ruleset, old = case.ruleset, case.injuries
        case.clear_sheet(keep=[each for each in old.conditions if each.kind == SCAR])
        case.injuries.wear = old.wear
        if case.nature.unkillable == VANISHES:
            case.tell("formed again, whole")
            return
        case.tell("came back to life, still badly hurt")
        if points := ruleset.points_for(case, case.full_hp - 1):
            ruleset.write_wound(case, None, DamageType.CRUSHING, points)


def is_ruined(case: Case[Any]) -> bool:
    """Supernatural Durability gives way only to one enormous wound."""
    if not case.nature.supernatural_durability:
        return case.ruleset.is_destroyed(case)
    return any(_is_enormous(case, wound.points) for wound in case.wounds)


def _is_enormous(case: Case[Any], points: int) -> bool:
    return points >= case.ruleset.points_for(case, RUINOUS_BLOW * case.full_hp)


def face_ruin(case: Case[Any], just_taken: int = 0) -> None:
    """`just_taken` is from one blow or dose, since a wound that has grown enormous does not count."""
    if not case.nature.undying or case.dead or case.dormant:
        return
    if not (_is_enormous(case, just_taken) if case.nature.supernatural_durability else is_ruined(case)):
        return
    if case.nature.unkillable < LEAVES_REMAINS:
        case.die("as the body was destroyed", outright=True)
        return
    case.afflict(DORMANT, cause=FROM_WOUNDS)
    case.injuries.dues.clear()
    for effect in case.effects:
        effect.ended, effect.fp = True, 0
    case.cure_all(lambda kind: kind.bleeding or (kind.badge and not (kind.state or kind.lasting)))
    gone = case.nature.unkillable == VANISHES
    case.alarm("vanished, to form again in time" if gone else "was reduced to remains that nothing can harm")


def time_to_return(case: Case[Any]) -> int:
    """A tenth of their HP a day, or at each step of their Regeneration."""
    tenths, seconds = PACES.get(case.nature.regeneration, (1, DAY))
    return divide_up(TENTHS_TO_MAKE_UP[max(case.nature.unkillable, LEAVES_REMAINS)], tenths) * seconds


def _after_harm(case: Case[Any], wound: Wound[Any], points: int) -> None:
    if case.nature.undying and case.killable and points == wound.points:
        case.aside("was wounded by what can kill them", wound=wound.number)
    face_ruin(case, points)


def _reconcile(case: Case[Any]) -> None:
    if not case.dormant:
        return
    if case.conditions(DORMANT)[0].cause == FROM_WOUNDS and not is_ruined(case):
        case.cure(DORMANT)
        case.tell("had a body again")
        # The mechanics before this one have queued nothing for somebody who was dormant.
        case.ruleset.combined.reconcile(case)
    else:
        case.keep(Returns(), after=time_to_return(case))


def _could_cause(case: Case[Any], injury: Any, effect: Aftereffect, by: str | None) -> bool | None:
    if case.nature.undying and isinstance(effect, Condition) and effect.kind == DEAD:
        return is_ruined(case) or (None if case.killable else False)
    return None


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(DORMANT, "Beyond all harm until the body comes back.", State.DOWN, out_cold=True),
    ),
    events=(Returns,),
    reconcile=_reconcile,
    after_harm=_after_harm,
    rule_on_cause=_could_cause,
)
