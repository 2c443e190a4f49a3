"""What an effect's rolls and timers share."""

from typing import Any, ClassVar

from injuries.rules.case import Case
from injuries.rules.effect import ActiveEffect
from injuries.rules.events import Event
from injuries.rules.state import Due


class EffectEvent(Event[Case[Any]]):
    """It is withdrawn when its effect ends."""

    named: ClassVar[str] = "{}"
    """Its caption, with a place for the effect's name."""

    effect: int

    def applies(self, case: Case[Any]) -> bool:
        return self.effect in [each.number for each in case.injuries.effects if not each.ended]

    def caption(self, case: Case[Any]) -> str:
        return self.named.format(case.effect(self.effect).definition.name)

    def owe(self, case: Case[Any], *, after: int = 0) -> None:
        """What a secret effect queues is for the GM alone."""
        case.owe(self, after=after, secret=case.effect(self.effect).definition.secret)


def queued_for(case: Case[Any], effect: ActiveEffect) -> list[Due[EffectEvent]]:
    return [due for due in case.pending(EffectEvent) if due.event.effect == effect.number]
