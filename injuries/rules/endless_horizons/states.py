"""The six states, and the penalties for them and for wounding effects."""

from typing import Annotated

from injuries.rules import Action, ConditionKind, Mechanic, Modifier, Penalty, State, Timer, Turn, Who, about
from injuries.rules.endless_horizons import harm
from injuries.rules.endless_horizons.case import (
    BLINDED,
    DEAFENED,
    EFFECT_PENALTY,
    NAUSEATED,
    SICKENED,
    STUNNED,
    UNCONSCIOUS,
    HorizonsCase,
)
from injuries.rules.endless_horizons.character import Ability
from injuries.rules.words import plural

NAUSEA = -1
BLIND_AND_DEAF = -4


class Stun(Action[HorizonsCase]):
    who = Who.GM

    turns: Annotated[int, about("Turns", low=1, high=100)] = 1

    def perform(self, case: HorizonsCase) -> None:
        case.afflict(STUNNED, stage=self.turns)
        case.cancel(StunWearsOff)
        case.tell(f"was stunned for {plural(self.turns, 'turn')}")


class StunWearsOff(Timer[HorizonsCase]):
    """The condition's stage is the turns left. One that was added by hand has none, and stays."""

    turn = Turn.END
    listed = False

    def applies(self, case: HorizonsCase) -> bool:
        return any(stun.stage for stun in case.conditions(STUNNED))

    def fire(self, case: HorizonsCase) -> None:
        [stun] = case.conditions(STUNNED)
        stun.stage -= 1
        if not stun.stage:
            case.cure(STUNNED)
            case.tell("came out of the stun")


class Wakes(Timer[HorizonsCase]):
    """Only for those who were out at 0 HP or less, which the condition's cause marks."""

    label = "Wakes up"

    def applies(self, case: HorizonsCase) -> bool:
        return any(each.cause for each in case.conditions(UNCONSCIOUS)) and case.hp > 0

    def fire(self, case: HorizonsCase) -> None:
        case.cure(UNCONSCIOUS)
        case.tell("woke up")


def perception(case: HorizonsCase) -> Modifier:
    """The PER modifier for a healer's work, which needs sight but not hearing."""
    usual = case.modifier(Ability.PER)
    if not case.has(BLINDED):
        return usual
    if case.has(DEAFENED):
        return Modifier(BLIND_AND_DEAF, "being blind and deaf")
    return Modifier(min(usual.value, 0), usual.reason)


def skill_penalties(case: HorizonsCase) -> list[Modifier]:
    nausea = [Modifier(NAUSEA, "nausea")] if case.has(NAUSEATED) else []
    return nausea + [Modifier(-each.degree, "sickness") for each in case.conditions(SICKENED) if each.degree]


def penalties(case: HorizonsCase) -> list[Penalty]:
    found = [
        Penalty(value, "to related skill checks", why.capitalize()) for value, why in skill_penalties(case)
    ]
    if case.has(BLINDED) and case.has(DEAFENED):
        found.append(Penalty(BLIND_AND_DEAF, "as the PER modifier", "Blinded and deafened", general=False))
    elif case.has(BLINDED):
        found.append(Penalty(None, "No PER in checks that need sight", "Blinded", general=False))
    elif case.has(DEAFENED):
        found.append(Penalty(None, "No PER in checks that need hearing", "Deafened", general=False))
    if case.has(BLINDED) and case.settings.blinded_speed:
        found.append(Penalty(-case.settings.blinded_speed, "to speed", "Blinded", general=False))
    if case.has(STUNNED):
        found.append(Penalty(None, "No moving, dodging or acting", "Stunned"))
    for kind in harm.LASTING_EFFECTS.values():
        if count := len(case.conditions(kind)):
            effect = f"to {kind.removeprefix('reduced_')}"
            found.append(Penalty(-EFFECT_PENALTY * count, effect, "Wounding effect", general=False))
    return found


def reconcile(case: HorizonsCase) -> None:
    if (unconscious := case.condition(UNCONSCIOUS)) and case.hp <= 0:
        unconscious.cause = 1
    case.keep(Wakes(), after=case.nature.time_out(case.settings.waking_time))
    case.keep(StunWearsOff(), after=1)


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(
            BLINDED, "Slower, and no perception in checks that need sight, unless another sense serves."
        ),
        ConditionKind(DEAFENED, "No perception in checks that need hearing."),
        ConditionKind(STUNNED, "Cannot move, dodge or act."),
        ConditionKind(NAUSEATED, "-1 to related skill checks."),
        ConditionKind(UNCONSCIOUS, "Lies still and cannot act.", State.DOWN, out_cold=True),
    ),
    events=(StunWearsOff, Wakes),
    actions=(Stun,),
    reconcile=reconcile,
)
