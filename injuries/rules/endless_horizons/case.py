"""The numbers that follow from a sheet and its wounds."""

from operator import attrgetter

from injuries.rules import Case, Check, Modifier
from injuries.rules.checks import RollOver
from injuries.rules.endless_horizons.character import (
    AVERAGE,
    Ability,
    Detail,
    Settings,
    Skills,
    Stats,
    Track,
    Traits,
)

BASE_HP = 25
BASE_SPEED = 5
BASE_EFFORT = 10
EFFECT_PENALTY = 2
EVEN_CHANCE = 6
"""The DC that an average character makes half the time."""

BLINDED = "blinded"
DEAFENED = "deafened"
STUNNED = "stunned"
NAUSEATED = "nauseated"
SICKENED = "sickened"
UNCONSCIOUS = "unconscious"
REDUCED_SPEED = "reduced_speed"
REDUCED: dict[Ability, str] = {
    ability: f"reduced_{ability}" for ability in Ability if ability is not Ability.INT
}

_POINTS, _WOUND_POINTS = attrgetter("points"), attrgetter("detail.wound_points")


class HorizonsCase(Case[Detail]):
    rolled_stats = tuple(ability.name for ability in Ability)
    stand_ins = {"HT": "CON", "DX": "DEX", "Will": "CON"}
    fatigue_unit = "effort"

    stats: Stats
    traits: Traits
    skills: Skills
    settings: Settings
    track: Track

    @property
    def normal_hp(self) -> int:
        return self.stats.hp or BASE_HP + self.stats.constitution + self.stats.strength

    @property
    def full_hp(self) -> int:
        return self.normal_hp

    @property
    def wound_points(self) -> int:
        return self.track.sickness + sum(map(_WOUND_POINTS, self.injuries.wounds))

    @property
    def max_hp(self) -> int:
        return self.normal_hp - self.wound_points

    @property
    def hp(self) -> int:
        return self.normal_hp - sum(map(_POINTS, self.injuries.wounds))

    @property
    def hp_lost(self) -> int:
        """Measured from the current maximum."""
        return self.max_hp - self.hp

    @property
    def has_major_wound(self) -> bool:
        return 2 * self.max_hp < self.normal_hp

    @property
    def has_fatal_wound(self) -> bool:
        return 4 * self.max_hp < self.normal_hp

    @property
    def hp_mendable(self) -> int:
        """The HP lost that rest can bring back, which those of an effect at work are not."""
        if not self.heals_by_rest:
            return 0
        held = (max(each.points - each.detail.wound_points, 0) for each in self.wounds if self.is_held(each))
        return self.hp_lost - sum(held)

    def dies_of(self, *, wound_points: int = 0, damage: int = 0) -> bool:
        """Whether so much more would be death."""
        maximum = self.max_hp - wound_points
        return (maximum <= 0 or self.hp - damage <= -maximum) and self.killable

    @property
    def mass(self) -> int:
        """Half, since a hard blow here costs nearly as much again in wound points."""
        return max(self.normal_hp // 2, 1)

    @property
    def against_knockback(self) -> tuple[str, int] | None:
        """The game has no knockback of its own, so it takes the house rule."""
        return ("STR + 5 =", self.rank(Ability.STR) + AVERAGE) if self.settings.knockback else None

    def rank(self, ability: Ability) -> int:
        rank: int = getattr(self.stats, ability)
        return rank - EFFECT_PENALTY * len(self.conditions(REDUCED.get(ability, "")))

    def modifier(self, ability: Ability) -> Modifier:
        return Modifier(self.rank(ability) - AVERAGE, ability.name)

    @property
    def morale(self) -> Modifier:
        return Modifier(self.stats.morale, "morale")

    @property
    def toughness(self) -> tuple[Modifier, ...]:
        """What a constitution and strength check adds."""
        return self.modifier(Ability.CON), self.modifier(Ability.STR), self.morale

    @property
    def health(self) -> tuple[Modifier, ...]:
        """What a constitution check adds."""
        return self.modifier(Ability.CON), self.morale

    @property
    def speed(self) -> int:
        speed = BASE_SPEED + self.modifier(Ability.DEX).value + self.modifier(Ability.STR).value
        speed -= EFFECT_PENALTY * len(self.conditions(REDUCED_SPEED))
        return max(speed - (self.settings.blinded_speed if self.has(BLINDED) else 0), 0)

    @property
    def effort_pool(self) -> int:
        return max(BASE_EFFORT + 2 * (self.modifier(Ability.CON).value + self.modifier(Ability.STR).value), 0)

    @property
    def effort(self) -> int:
        return max(self.effort_pool - self.track.effort_spent, 0)

    # Effort is what an effect takes in place of FP.

    @property
    def fp_lost(self) -> int:
        return self.track.effort_spent

    @property
    def fp_left(self) -> int:
        return self.effort

    @property
    def most_fp_lost(self) -> int:
        return max(self.effort_pool, self.fp_lost)

    def set_fp_lost(self, lost: int) -> None:
        self.track.effort_spent = lost

    def level_roll(self, level: int, *modifiers: Modifier) -> Check:
        return RollOver("the effect", level, self.morale, *modifiers)

    def roll_against(self, stat: str, *modifiers: Modifier) -> Check:
        return self.level_roll(EVEN_CHANCE, self.modifier(Ability[stat]), *modifiers)

    @property
    def strenuous(self) -> bool:
        return self.track.strenuous_since is not None

    def strained_since(self, moment: int) -> bool:
        return self.strenuous or self.track.resting_since > moment
