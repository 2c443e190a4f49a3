"""A patient under these rules, and the one count of their hit points."""

from operator import attrgetter

from injuries.rules import Modifier, RollUnder
from injuries.rules.gurps import standard
from injuries.rules.gurps.death import MORTAL
from injuries.rules.gurps.standard import Sleep, StandardCase
from injuries.rules.hit_points.conditions import COLLAPSED, COMA, HEART_ATTACK, INCAPACITATED, LOST_HT, STILL
from injuries.rules.hit_points.declarations import Detail, Settings, Track, Traits

HIGH_HP = 20

_POINTS = attrgetter("points")


class HitPointCase(StandardCase[Detail]):
    stats: standard.Stats
    traits: Traits
    settings: Settings
    track: Track

    def bloodloss_level(self, points: int) -> str:
        return self.level_for(points)

    @property
    def hp_lost(self) -> int:
        return sum(map(_POINTS, self.injuries.wounds)) + self.blood_lost

    @property
    def hp_mendable(self) -> int:
        """The HP lost that rest and nursing can bring back, which those of an effect at work are not."""
        if not self.heals_by_rest:
            return 0
        return self.hp_lost - sum(wound.points for wound in self.wounds if self.is_held(wound))

    @property
    def hp_regenerable(self) -> int:
        return self.blood_lost + sum(wound.points for wound in self.wounds if self.regenerates(wound))

    @property
    def hp_left(self) -> int:
        return self.stats.hp - self.hp_lost

    @property
    def depth(self) -> int:
        """How many full multiples of HP below zero they are."""
        return self.depth_after(0)

    def depth_after(self, points: int) -> int:
        return max(points - self.hp_left, 0) // self.stats.hp

    @property
    def depth_when_dying(self) -> int:
        """The same, leaving out the HP that they have regained since they began to die."""
        return self.depth_after(self.track.eased)

    @property
    def lost_ht(self) -> int:
        return sum(max(each.degree, 1) for each in self.conditions(LOST_HT))

    def ht_roll(self, *modifiers: Modifier) -> RollUnder:
        return super().ht_roll(Modifier(-self.lost_ht, "lost HT"), *modifiers)

    @property
    def scale(self) -> int:
        """How many HP count as one, for shock and for healing."""
        return self.stats.hp // 10 if self.stats.hp >= HIGH_HP else 1

    def level_for(self, points: int) -> str:
        return "major" if 2 * points > self.stats.hp else "minor"

    @property
    def sleep(self) -> Sleep:
        if (self.depth and self.killable) or self.has(MORTAL, COMA, HEART_ATTACK):
            return Sleep.DEEP
        return Sleep.LIGHT if self.hp_left > 0 else Sleep.HEAVY

    @property
    def helpless(self) -> bool:
        return self.has(MORTAL, INCAPACITATED, COLLAPSED)

    @property
    def fading(self) -> bool:
        """Whether acting calls for rolls to stay conscious."""
        woke_at = self.track.woke_at
        unhurt_since = woke_at and not (self.wounds and self.wounds[-1].number > woke_at)
        return self.hp_left <= 0 and self.awake and not (unhurt_since or self.unshakable)

    def keep_still(self) -> None:
        """Stop acting, where acting would call for rolls to stay conscious."""
        if self.fading and not self.has(INCAPACITATED):
            self.afflict(STILL)

    def wake(self) -> None:
        super().wake()
        self.track.woke_at = self.injuries.counter
