"""The case itself, and whether its patient can act or die."""

from __future__ import annotations

from injuries.rules.case.base import D
from injuries.rules.case.conditions import DEAD
from injuries.rules.case.effects import EffectsMixin
from injuries.rules.case.fatigue import FatigueMixin
from injuries.rules.case.queue import QueueMixin
from injuries.rules.case.stats import StatsMixin
from injuries.rules.summary import State


class Case(EffectsMixin[D], QueueMixin[D], FatigueMixin[D], StatsMixin[D]):
    """A ruleset's subclass narrows the types of `stats`, `traits`, `skills`, `settings` and `track`."""

    @property
    def can_treat(self) -> bool:
        """Nobody who is down, dying or dead can."""
        kinds = self.ruleset.condition_kinds
        return not self.incapacitated and all(
            kinds[each.kind].state < State.DOWN for each in self.injuries.conditions
        )

    @property
    def killable(self) -> bool:
        """The undying are only by their weakness: while it strikes, and then while they bear its wound."""
        if not self.nature.undying:
            return True
        sources = [self.source] if self.source else map(self.source_of, self.wounds)
        return any(map(self.nature.can_die_of, sources))

    @property
    def unshakable(self) -> bool:
        """Whether injury never shocks, stuns or knocks them out."""
        return self.inanimate or self.nature.supernatural_durability

    def die(self, how: str, *, outright: bool = False) -> None:
        """`how` reads after "died": "of blood loss". A thing is destroyed instead.

        Whoever is not `killable` stops dying instead, unless it is `outright`.
        """
        if self.dead:
            return
        if outright or self.killable:
            self.afflict(DEAD)
            self.died = how
            self.injuries.dues.clear()
            self.alarm("was destroyed" if self.inanimate else f"died {how}")
            self.ruleset.combined.after_death(self)
            return
        self.aside("was past what would kill anyone else")
        self.cure_all(lambda kind: kind.state is State.DYING)
