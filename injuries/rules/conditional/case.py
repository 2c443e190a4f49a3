"""A patient under these rules, and their one overall severity."""

from injuries.rules import DamageType, Wound
from injuries.rules.conditional.declarations import PAIN, Detail, Stats, Track
from injuries.rules.conditional.settings import Procedure, Settings
from injuries.rules.conditional.severity import CRIPPLING, SCRATCH, row
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.gurps.death import MORTAL
from injuries.rules.gurps.standard import Sleep, StandardCase
from injuries.rules.gurps.trauma import Pain
from injuries.rules.scale import step_of, typical


class ConditionalCase(StandardCase[Detail]):
    stats: Stats
    settings: Settings
    track: Track

    @property
    def robustness(self) -> int:
        return step_of(self.stats.hp) if self.stats.robustness is None else self.stats.robustness

    @property
    def mass(self) -> int:
        return self.stats.hp if self.stats.robustness is None else max(typical(self.robustness), 1)

    @property
    def single_scale(self) -> bool:
        return self.settings.procedure is Procedure.SINGLE_SCALE

    @property
    def severity(self) -> int:
        """The overall severity, which for the unhurt is just under a Scratch."""
        return SCRATCH - 1 if self.track.severity is None else self.track.severity

    @property
    def part_destroyed(self) -> int:
        """The severity for a limb itself that takes it off."""
        return CRIPPLING if self.traits.brittle else self.settings.part_destroyed

    def severity_of(self, hit_points: int) -> int:
        return step_of(hit_points) - self.robustness

    def points_at(self, severity: int) -> int:
        """The HP of injury that this severity stands for."""
        return min(typical(severity + self.robustness), MOST_DAMAGE)

    def points_of(self, detail: Detail, points: int) -> int:
        """A wound keeps the points that it was given if they come to its severity."""
        kept = points and self.severity_of(points) == detail.severity
        return points if kept else self.points_at(detail.severity)

    def mark(self, location: str | None, type: DamageType, detail: Detail, points: int = 0) -> Wound[Detail]:
        level = row(detail.severity).level
        if self.track.healed_at is not None:
            detail.time_left = self.track.healed_at - self.now
        if dying := self.condition(MORTAL):
            detail.mortal_rolls = dying.stage
        return self.add_wound(location, type, level, self.points_of(detail, points), detail)

    @property
    def sleep(self) -> Sleep:
        return Sleep.HEAVY if self.severity >= CRIPPLING else Sleep.LIGHT

    @property
    def pain(self) -> Pain:
        return row(max(self.severity, SCRATCH)).pain if self.has(PAIN) else Pain.NONE

    @property
    def helpless(self) -> bool:
        return self.pain is Pain.AGONY

    @property
    def knockout_time(self) -> int:
        return self.settings.knockout

    @property
    def waking_interval(self) -> int:
        return self.settings.waking
