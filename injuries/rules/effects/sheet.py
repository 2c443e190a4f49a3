"""What the sheet says about effects. Without `secrets`, nothing here names one that is secret."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules import outlook
from injuries.rules.case import Case
from injuries.rules.duration import MINUTE, spoken
from injuries.rules.effect import ActiveEffect, Effect, Hazard, amount_of, damage_of, roll_of
from injuries.rules.state import Bruise, Wound
from injuries.rules.summary import ConditionKind, Description, Penalty, State
from injuries.rules.words import listed, plural

UNKNOWN = "Unknown cause"
EVERYTHING = "everything they do"


class FatigueOwed(Struct, frozen=True):
    """Lost FP, what took them, and what brings them back."""

    points: int
    cause: str
    remedy: str


def course_of(effect: Effect, fatigue_unit: str = "FP") -> str:
    """`After 1 minute, every hour, 6 times: HT-3 or 2d tox`"""
    when = [
        effect.delay and effect.delay != effect.every and f"after {spoken(effect.delay)}",
        effect.every and f"every {_span(effect.every)}",
        effect.every and effect.cycles and plural(effect.cycles, "time"),
        effect.lasts and f"for {spoken(effect.lasts)}",
    ]
    does = [
        effect.damage and str(damage_of(effect.damage)),
        effect.fatigue and f"lose {amount_of(effect.fatigue)} {fatigue_unit}",
        effect.heal and f"heal {amount_of(effect.heal)} HP",
        effect.affliction and effect.affliction.label.lower(),
        effect.penalty and f"{effect.penalty:+} to {effect.affects or EVERYTHING}",
    ]
    what = " or ".join(_given([effect.resist and f"roll {roll_of(effect.resist)}", listed(_given(does))]))
    text = ": ".join(_given([", ".join(_given(when)), what])) or "until it is ended"
    return text[0].upper() + text[1:]


def progress_of(case: Case[Any], effect: ActiveEffect) -> str:
    """`Cycle 2 of 6, 9 HP of injury so far`"""
    definition = effect.definition
    if not effect.cycles:
        return (
            f"{'First cycle' if definition.every else 'Starts'} in {spoken(max(effect.onset - case.now, 1))}"
        )
    parts = [
        definition.every
        and f"cycle {effect.cycles}" + (f" of {definition.cycles}" if definition.cycles else ""),
        effect.injury and f"{effect.injury} HP of injury so far",
        definition.lasts and f"ends in {spoken(max(effect.onset + definition.lasts - case.now, 1))}",
    ]
    text = ", ".join(_given(parts))
    return text[:1].upper() + text[1:]


def fatigue_owed(case: Case[Any], *, secrets: bool) -> list[FatigueOwed]:
    """What the lost FP are owed to. Empty if no effect holds any."""
    held = [each for each in case.injuries.effects if each.fp]
    owed = [
        FatigueOwed(each.fp, each.definition.name, _remedy(each))
        for each in held
        if secrets or not each.definition.secret
    ]
    if hidden := case.fp_held - sum(each.points for each in owed):
        owed.append(FatigueOwed(hidden, UNKNOWN, "not by rest, for now"))
    if held and (ordinary := case.fp_lost - case.fp_held):
        owed.append(FatigueOwed(ordinary, "Ordinary fatigue", "rest"))
    return owed


def describe(case: Case[Any], injury: Wound[Any] | Bruise, *, secrets: bool) -> Description:
    """The ruleset's description, with the effect that made it, and what that adds while it is at work."""
    description = outlook.describe(case, injury)
    effect = next((each for each in case.effects if each.wound == injury.number), None)
    if (
        effect is None
        and (cause := case.cause_of(injury.number))
        and cause.effect
        and (secrets or not cause.secret)
    ):
        return replace(description, notes=[f"From {cause.effect}", *description.notes])
    if effect is None or case.regenerates(injury):
        return description
    if effect.definition.secret and not secrets:
        return replace(description, healed_at=None, outlook="is not healing")
    notes = [f"From {effect.definition.name}", *description.notes]
    return replace(description, notes=notes, healed_at=None, outlook="does not heal by rest while that lasts")


def penalties(case: Case[Any]) -> list[Penalty]:
    found = []
    for effect in case.effects:
        definition = effect.definition
        cause = UNKNOWN if definition.secret else definition.name
        if definition.penalty and effect.felt:
            what = f"to {definition.affects or EVERYTHING}"
            found.append(Penalty(definition.penalty, what, cause, general=_is_general(definition)))
    for affliction, symptoms in case.symptoms.items():
        found.append(Penalty(symptoms.penalty, symptoms.text, affliction.label))
    return found


def badges(case: Case[Any]) -> list[ConditionKind]:
    names = [each.definition.name for each in case.effects if not each.definition.secret]
    names += [affliction.label for affliction in case.symptoms]
    return [ConditionKind("effect", name=name) for name in dict.fromkeys(names)]


def state_of(case: Case[Any]) -> State:
    """Somebody who is burning, choking or starving is not unhurt, though they may have no wound yet."""
    if case.incapacitated:
        return State.DOWN
    if not case.injuries.effects:
        return State.UNHURT
    drained = sum(each.fp for each in case.injuries.effects if each.definition.hazard is not Hazard.EXERTION)
    starved = drained > 0 and 2 * drained >= case.fp_lost + case.fp_left
    return State.HURT if starved or any(map(_is_acute, case.effects)) else State.UNHURT


def fatigue_headline(case: Case[Any]) -> str:
    """`4 of 10 FP`, while an effect holds any."""
    return f"{case.fp_left} of {case.fp_lost + case.fp_left} {case.fatigue_unit}" if case.fp_held else ""


def _is_acute(effect: ActiveEffect) -> bool:
    """Whether it is plain to see, and doing harm from moment to moment."""
    definition = effect.definition
    rapid = definition.harms and 0 < (definition.every or 0) < MINUTE
    sure = not definition.resist and (definition.delay or 0) <= (definition.every or 0)
    return rapid and (effect.felt or sure) and not definition.secret


def _is_general(effect: Effect) -> bool:
    """The board sums a modifier to DX, as it does the rulesets' own."""
    return effect.affects.upper() in ("", "DX", "DEX")


def _remedy(effect: ActiveEffect) -> str:
    definition = effect.definition
    pace = f"1 every {_span(definition.recovery)}" if definition.recovery else "rest"
    if definition.recovery_delay:
        pace += f", starting {spoken(definition.recovery_delay)} after it ends"
    return pace if effect.ended or definition.recovery_delay else f"{pace}, once it has ended"


def _span(seconds: int) -> str:
    """`hour`, `8 hours`, `1 hour 30 minutes`"""
    text = spoken(seconds)
    return text.removeprefix("1 ") if text.count(" ") == 1 else text


def _given(parts: list[Any]) -> list[str]:
    return [part for part in parts if part]
