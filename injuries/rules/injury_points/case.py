"""A patient under these rules, and the Special-Damage roll that nearly all of them call for."""

from functools import cached_property

from injuries.rules import Bruise, Check, DamageType, Kind, Modifier, Outcome, Roll, RollUnder, Wound
from injuries.rules.body import APPENDAGES, EXTREMITIES, JOINTS
from injuries.rules.gurps.fatigue import TiringCase
from injuries.rules.gurps.wounding import felt_as
from injuries.rules.injury_points.character import Detail, Stats, Track, Traits
from injuries.rules.injury_points.conditions import (
    CARDIAC_ARREST,
    COMA,
    PARALYZED,
    RESPIRATION_LOSS,
    SEMI_CONSCIOUS,
    UNCONSCIOUS,
)
from injuries.rules.injury_points.levels import BODY_PENALTIES, Level, injury_points
from injuries.rules.injury_points.settings import SERIOUS_STARTS, Settings
from injuries.rules.needs import Activity
from injuries.rules.words import article

Injury = Wound[Detail] | Bruise

GIVES_OUT_AT = 20


class IPCase(TiringCase[Detail]):
    rolled_stats = ("HT", "DX", "Will", "Physical Will", "Mental Will")

    stats: Stats
    traits: Traits
    settings: Settings
    track: Track

    @cached_property
    def known_rates(self) -> dict[object, int]:
        """Rates of healing, by all that can change them. Every event asks for each injury's."""
        return {}

    @property
    def out(self) -> bool:
        return self.has(UNCONSCIOUS, COMA)

    @property
    def helpless(self) -> bool:
        return self.has(SEMI_CONSCIOUS, PARALYZED)

    @property
    def resting(self) -> bool:
        return self.track.activity is Activity.RESTING

    @property
    def dying(self) -> bool:
        return self.has(CARDIAC_ARREST, RESPIRATION_LOSS)

    @property
    def physical_will(self) -> int:
        return self.stats.physical_will or self.stats.ht

    def bloodloss_level(self, points: int) -> str:
        return self.settings.level(points).value

    def measure_fatigue(self, lost: int) -> tuple[int, str]:
        points = injury_points(lost, self.stats.fp)
        return points, self.settings.level(points).value

    def halve_pain(self, penalty: int) -> int:
        return penalty // 2 if self.traits.high_pain_threshold else penalty

    # Locations

    def kind(self, location: str | None) -> Kind:
        """What a location counts as on this body."""
        return Kind.TORSO if self.diffuse else felt_as(self.body[location].kind, self.traits)

    def on_limb(self, injury: Injury) -> bool:
        return self.kind(injury.location) in APPENDAGES

    def site(self, injury: Injury) -> str:
        """The location of the conditions that it causes."""
        return injury.location or self.body.center.key

    def threshold(self, location: str | None) -> int:
        """The IP from which a wound here cripples, or else provokes Special-Damage rolls."""
        return self.settings.medium_starts if self.kind(location) in JOINTS | EXTREMITIES else SERIOUS_STARTS

    # Wounds

    @property
    def unsettled(self) -> list[int | None]:
        """The Critical wounds that still call for a roll every ten turns. None stands for bloodloss."""
        wounds = (each for each in self.wounds if each.level == Level.CRITICAL and not each.detail.settled)
        return [*(each.number for each in wounds), *([None] if self.track.blood_unsettled else [])]

    def settle_wounds(self) -> None:
        self.track.blood_unsettled = False
        for wound in self.wounds:
            wound.detail.settled = True

    @property
    def life_at_stake(self) -> bool:
        """Whether they have anything whose shock can stop a heart. Bruises and small wounds never do."""
        for wound in self.wounds:
            if wound.detail.original >= SERIOUS_STARTS or wound.detail.original >= self.threshold(
                wound.location
            ):
                return self.killable
        return (self.blood_lost >= SERIOUS_STARTS or self.track.pushes > 0) and self.killable

    def kills_outright(self, wound: Wound[Detail]) -> bool:
        fatal = 0 < self.settings.fatal_wound <= wound.detail.original and not self.on_limb(wound)
        return (fatal or self.gives_out) and self.killable

    @property
    def gives_out(self) -> bool:
        """A thing, or an unnatural body, has no heart to stop. It lasts until its wounds add up to 2 × HP."""
        fails = self.inanimate or self.traits.fragile
        return fails and sum(wound.points for wound in self.wounds) >= GIVES_OUT_AT

    def record_wound(self, location: str | None, type: DamageType, points: int) -> Wound[Detail]:
        return self.add_wound(location, type, self.settings.level(points).value, points, Detail(points))

    def wound_in(self, location: str) -> Wound[Detail]:
        """The worst wound there. Bleeding needs a wound to treat, so one of 1 IP opens if there is none."""
        if there := [wound for wound in self.wounds if self.site(wound) == location]:
            return max(there, key=lambda wound: wound.points)
        wound = self.record_wound(location, DamageType.CUTTING, 1)
        self.aside(f"had {self.named(wound)} open up", wound=wound.number)
        return wound

    # Rolls

    def roll_against(self, stat: str, *modifiers: Modifier) -> Check:
        if stat == "Physical Will":
            return RollUnder(stat, self.physical_will, *modifiers)
        if stat.endswith("Will"):
            return RollUnder("Mental Will", self.stats.mental_will, *modifiers)
        return super().roll_against(stat, *modifiers)

    def excess(self, injury: Injury, minimum: int) -> Modifier:
        """The penalty for the IP above the least that provokes a roll."""
        points = original(injury)
        what = "bruise" if isinstance(injury, Bruise) else "wound"
        return Modifier(min(minimum - points, 0), article(f"{points} IP {what}"))

    def special_damage(self, wound: Wound[Detail], *modifiers: Modifier) -> RollUnder:
        return self.ht_roll(self.excess(wound, self.threshold(wound.location)), *modifiers)

    @property
    def weak_from_bloodloss(self) -> Modifier:
        """It counts against shock, unconsciousness and infection."""
        level = self.settings.level(self.blood_lost)
        return Modifier(-self.halve_pain(BODY_PENALTIES[level]), f"{level.capitalize()} bloodloss")


def original(injury: Injury) -> int:
    return injury.original if isinstance(injury, Bruise) else injury.detail.original


class Step(Roll[IPCase]):
    """A roll that something waits for, so that waiving it counts as a bare success."""

    def is_moot(self, case: IPCase) -> bool:
        return case.inanimate or super().is_moot(case)

    def waive(self, case: IPCase) -> None:
        self.resolve(case, Outcome())


class SpecialDamage(Step):
    """An HT roll for one wound, less its IP above the least that provokes it."""

    wound: int

    def modifiers(self, case: IPCase) -> list[Modifier]:
        return []

    def check(self, case: IPCase) -> Check:
        return case.special_damage(case.wound(self.wound), *self.modifiers(case))
