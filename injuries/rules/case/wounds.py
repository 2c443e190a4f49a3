"""A patient's wounds, bruises and lost blood."""

from __future__ import annotations

from bisect import bisect_left
from operator import attrgetter

from injuries.rules.case.base import D
from injuries.rules.case.conditions import ABLE_TO_HEAL, ConditionsMixin
from injuries.rules.damage import DamageType
from injuries.rules.nature import Unhealing
from injuries.rules.sources import Source, covering
from injuries.rules.state import Bloodloss, Bruise, Wound

_NUMBER = attrgetter("number")


class WoundsMixin(ConditionsMixin[D]):
    @property
    def wounds(self) -> list[Wound[D]]:
        """Oldest first."""
        return self.injuries.wounds

    @property
    def injuries_on_sheet(self) -> list[Wound[D] | Bruise]:
        return [*self.wounds, *self.injuries.bruises]

    def wound(self, number: int) -> Wound[D]:
        wound = self.injury(number)
        assert not isinstance(wound, Bruise)
        return wound

    def injury(self, number: int) -> Wound[D] | Bruise:
        wounds = self.injuries.wounds
        place = bisect_left(wounds, number, key=_NUMBER)
        if place < len(wounds) and wounds[place].number == number:
            return wounds[place]
        return next(each for each in reversed(self.injuries_on_sheet) if each.number == number)

    def add_wound(
        self, location: str | None, type: DamageType, level: str, points: int, detail: D
    ) -> Wound[D]:
        wound = Wound(self.next_number(), location, type, level, points, self.now, detail)
        self.wounds.append(wound)
        if self.source and (switches := self.source.switches & self.nature.switches):
            self.track.switches[str(wound.number)] = sorted(switches)
        return wound

    def remove(self, injury: Wound[D] | Bruise) -> None:
        """Take a wound or bruise off the sheet, with the conditions and due items that hang on it."""
        state, number = self.injuries, injury.number
        state.wounds = [each for each in state.wounds if each.number != number]
        state.bruises = [each for each in state.bruises if each.number != number]
        state.conditions = [each for each in state.conditions if each.wound != number]
        state.dues = [each for each in state.dues if each.event.subject != number]

    def source_of(self, injury: Wound[D] | Bruise) -> Source:
        if isinstance(injury, Bruise):
            return Source(DamageType.CRUSHING)
        return Source(injury.type, frozenset(self.track.switches.get(str(injury.number), ())))

    def bane_of(self, injury: Wound[D] | Bruise) -> str:
        """What keeps Regeneration from it, if anything does."""
        bane = self.nature.regeneration_bane if self.nature.regenerates else ""
        return bane and covering(bane, self.source_of(injury))

    def regenerates(self, injury: Wound[D] | Bruise) -> bool:
        return self.nature.regenerates and not self.bane_of(injury)

    @property
    def heals_by_rest(self) -> bool:
        unhealing = self.nature.unhealing
        lifted = unhealing is Unhealing.NONE or (unhealing is Unhealing.PARTIAL and self.has(ABLE_TO_HEAL))
        return lifted and not self.inanimate

    def can_be_crippled(self, by: Wound[D] | int) -> bool:
        """With Supernatural Durability, only by a wound, or new points, that leave them below 0 HP."""
        if not self.nature.supernatural_durability:
            return True
        if isinstance(by, int):
            total = by + sum(each.points for each in self.wounds)
        else:
            total = sum(each.points for each in self.wounds if each.number <= by.number)
        return total > self.ruleset.points_for(self, self.full_hp)

    @property
    def blood_lost(self) -> int:
        return self.injuries.bloodloss.points if self.injuries.bloodloss else 0

    def set_blood_lost(self, points: int) -> None:
        """Record the total, with nothing following from it."""
        self.injuries.bloodloss = Bloodloss(points, self.bloodloss_level(points)) if points > 0 else None

    def bloodloss_level(self, points: int) -> str:
        """For a ruleset that keeps bloodloss."""
        raise NotImplementedError
