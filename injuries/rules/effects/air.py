"""Lack of air. Once out of FP, they roll each second to stay awake, and four minutes without it kill."""

from typing import Any

from injuries.rules.case import SCAR, Case
from injuries.rules.checks import Check, Outcome
from injuries.rules.duration import MINUTE, SECOND
from injuries.rules.effect import ActiveEffect, Hazard, StatRoll
from injuries.rules.effects.events import EffectEvent, queued_for
from injuries.rules.events import Danger, Roll, Timer, Turn
from injuries.rules.mechanics import Mechanic
from injuries.rules.state import Condition

HARMS_THE_BRAIN, KILLS = 2 * MINUTE, 4 * MINUTE


class Breathless(EffectEvent, Roll[Case[Any]]):
    label = named = "Stay conscious without air"
    turn = Turn.START

    def applies(self, case: Case[Any]) -> bool:
        return super().applies(case) and case.fp_left <= 0 and not case.out_cold

    def check(self, case: Case[Any]) -> Check:
        return case.stat_roll(case.stand_in(StatRoll("Will", 0)))

    def resolve(self, case: Case[Any], outcome: Outcome) -> None:
        if outcome.success:
            case.aside("stayed conscious without air")
        else:
            case.effect(self.effect).fainted = True
            case.alarm("blacked out for lack of air")


class BrainHarm(EffectEvent, Roll[Case[Any]]):
    label = named = "Avoid brain damage"

    def check(self, case: Case[Any]) -> Check:
        return case.stat_roll(case.stand_in(StatRoll("HT", 0)))

    def resolve(self, case: Case[Any], outcome: Outcome) -> None:
        if outcome.success:
            case.aside("took no lasting harm from the lack of air")
            return
        note = "Brain damage from lack of air: -1 IQ"
        case.injuries.conditions.append(Condition(case.next_number(), SCAR, case.now, note=note))
        case.tell("lost 1 IQ for good to the lack of air")


class Suffocates(EffectEvent, Timer[Case[Any]]):
    named = "Dies without air"

    def danger(self, case: Case[Any]) -> Danger:
        return Danger("is about to die for lack of air", fatal=True)

    def fire(self, case: Case[Any]) -> None:
        case.die("for lack of air")


def reconcile(case: Case[Any]) -> None:
    for effect in case.effects:
        if effect.definition.hazard is Hazard.AIR:
            _go_without(case, effect)


def _go_without(case: Case[Any], effect: ActiveEffect) -> None:
    waiting = {type(due.event) for due in queued_for(case, effect)}
    effect.fainted |= effect.cycles > 0 and case.out_cold
    if effect.felt and Breathless not in waiting and Breathless(effect.number).applies(case):
        Breathless(effect.number).owe(case, after=SECOND)
    # Whoever rolls to keep their head above water gets some air until they black out.
    airless = effect.fainted if effect.definition.resist else effect.felt
    if airless and case.killable and Suffocates not in waiting:
        BrainHarm(effect.number).owe(case, after=HARMS_THE_BRAIN)
        Suffocates(effect.number).owe(case, after=KILLS)


MECHANIC = Mechanic(events=(Breathless, BrainHarm, Suffocates), reconcile=reconcile)
