"""A patient under these rules."""

from functools import cached_property

from msgspec.structs import replace

from injuries.rules import Kind, Location, Wound
from injuries.rules.duration import HOUR
from injuries.rules.gurps import standard
from injuries.rules.gurps.character import Tolerance, Traits
from injuries.rules.gurps.fatigue import TiringCase
from injuries.rules.gurps.wounding import felt_as
from injuries.rules.semi_cumulative.conditions import BROKEN, PARALYZED
from injuries.rules.semi_cumulative.declarations import Detail, Settings, Track
from injuries.rules.semi_cumulative.severity import Severity, severity_of


class SemiCase(TiringCase[Detail]):
    stats: standard.Stats
    traits: Traits
    settings: Settings
    track: Track

    # What the body is made of

    @property
    def feels_pain(self) -> bool:
        return self.traits.injury_tolerance is Tolerance.LIVING and not self.unshakable

    @property
    def homogenous(self) -> bool:
        return self.traits.injury_tolerance in (Tolerance.HOMOGENOUS, Tolerance.DIFFUSE)

    @cached_property
    def organs(self) -> Traits:
        """The traits, with the No Brain and No Vitals that come with being Homogenous."""
        return replace(self.traits, no_brain=True, no_vitals=True) if self.homogenous else self.traits

    def kind_of(self, location: Location) -> Kind:
        return felt_as(location.whole_kind, self.organs)

    @property
    def helpless(self) -> bool:
        """Down and unable to act, though perhaps awake."""
        return self.has(BROKEN, PARALYZED)

    # Wounds

    @property
    def worst_wound(self) -> Wound[Detail] | None:
        return max(self.wounds, key=severity_of, default=None)

    def has_wound(self, at_least: Severity) -> bool:
        return any(severity_of(wound) >= at_least for wound in self.wounds)

    def allow_first_aid(self) -> None:
        """Before a new wound, which gets attempts of its own."""
        track, counter = self.track, self.injuries.counter
        if track.bandage_tried:
            track.bandage_tried, track.bandage_covered = False, counter
        if track.stabilizing_tried:
            track.stabilizing_tried, track.stabilizing_covered = False, counter

    def name(self, wound: Wound[Detail]) -> str:
        """`Major wound to the left arm`"""
        return severity_of(wound).noun + self.where(wound.location)

    # FP. Blood is kept apart because it comes back differently, and every threshold looks at the sum.

    def bloodloss_level(self, points: int) -> str:
        return "grave" if points >= self.stats.fp else "heavy" if 2 * points >= self.stats.fp else "light"

    @property
    def fp_left(self) -> int:
        return super().fp_left - self.blood_lost

    def measure_fatigue(self, lost: int) -> tuple[int, str]:
        return lost, super().measure_fatigue(lost + self.blood_lost)[1]

    def deplete(self, points: int) -> int:
        """Lost FP never injure here."""
        self.tire(points)
        return 0

    def bleed(self, points: int) -> None:
        before = self.fp_left
        self.set_blood_lost(self.blood_lost + points)
        self.tally("lost {} FP to bleeding", points)
        if before > 0 >= self.fp_left:
            self.alarm(f"bled down to {self.fp_left} FP")
        self.ruleset.combined.after_fp_loss(self, before, points)

    @property
    def resting(self) -> bool:
        return not self.track.deprived

    @property
    def rest_time(self) -> int:
        return HOUR if self.fp_left < 0 else super().rest_time
