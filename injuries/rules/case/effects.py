"""What the effects on a patient do to them now, and which they are proof against."""

from __future__ import annotations

from operator import attrgetter

from injuries.rules.afflictions import AGONY_BORNE, Affliction, Symptoms
from injuries.rules.case.base import D
from injuries.rules.case.wounds import WoundsMixin
from injuries.rules.checks import Modifier
from injuries.rules.damage import DamageType
from injuries.rules.effect import ActiveEffect, Effect, Hazard, damage_of
from injuries.rules.nature import resistances_in
from injuries.rules.sources import Source, covering
from injuries.rules.state import Bruise, Wound

_FP = attrgetter("fp")


def source_of_effect(effect: Effect) -> Source:
    """Its hazard and its name count as switches, so "Holy water" meets a trait that names that."""
    type = damage_of(effect.damage).type if effect.damage else None
    return Source(type or DamageType.FATIGUE, frozenset({effect.name.lower(), effect.hazard or ""}))


class EffectsMixin(WoundsMixin[D]):
    @property
    def effects(self) -> list[ActiveEffect]:
        """Those that have not ended."""
        effects = self.injuries.effects
        return [each for each in effects if not each.ended] if effects else []

    def effect(self, number: int) -> ActiveEffect:
        return next(each for each in self.injuries.effects if each.number == number)

    @property
    def fp_held(self) -> int:
        """The FP lost to effects, which rest does not bring back."""
        return sum(map(_FP, self.injuries.effects))

    def is_held(self, injury: Wound[D] | Bruise) -> bool:
        """Whether an effect, or their nature, keeps it from healing by rest."""
        effects = self.injuries.effects
        held = effects and any(each.wound == injury.number and not each.ended for each in effects)
        return bool(held) or not self.heals_by_rest

    @property
    def symptoms(self) -> dict[Affliction, Symptoms]:
        """What effects afflict them with now."""
        afflictions = filter(None, (each.affliction for each in self.injuries.effects))
        return {each: self._felt(each) for each in afflictions}

    def _felt(self, affliction: Affliction) -> Symptoms:
        usual = affliction.symptoms
        if affliction is Affliction.AGONY and self.felt_pain(2) < 2:
            return AGONY_BORNE
        return (
            usual._replace(penalty=-self.felt_pain(-usual.penalty)) if usual.pain and usual.penalty else usual
        )

    @property
    def incapacitated(self) -> bool:
        """Whether an effect leaves them helpless."""
        return bool(self.injuries.effects) and any(each.helpless for each in self.symptoms.values())

    @property
    def hindrance(self) -> int:
        """What effects add to everything that they do."""
        general = (each.definition for each in self.effects if each.felt and not each.definition.affects)
        return sum(each.penalty for each in general) + sum(
            each.penalty or 0 for each in self.symptoms.values()
        )

    def felt_pain(self, penalty: int) -> int:
        """The size of a penalty for pain, for somebody of their pain threshold."""
        return penalty

    def immunity_to(self, effect: Effect) -> str:
        """Why it can do nothing to them, or nothing if it can."""
        bodily = effect.hazard or effect.affliction or (effect.fatigue and not effect.damage)
        nature, hazard = self.nature, effect.hazard
        if self.inanimate and bodily:
            return "not alive"
        if self.dormant:
            return "nothing can harm what is left"
        if self.dropped:
            return "out of the fight already"
        if hazard is Hazard.AIR and nature.doesnt_breathe:
            return "does not breathe"
        if hazard and resistances_in(nature.resistant).get(hazard, 0) is None:
            return f"immune to {hazard.label.lower()}"
        name = nature.immunity and covering(nature.immunity, source_of_effect(effect))
        return name and f"immune to {name}"

    def resistance_to(self, hazard: Hazard | None) -> list[Modifier]:
        bonus = hazard and resistances_in(self.nature.resistant).get(hazard)
        return [Modifier(bonus, "being Resistant")] if bonus else []
