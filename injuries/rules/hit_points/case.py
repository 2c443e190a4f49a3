"""A patient under these rules, and the one count of their hit points."""

from injuries.rules.gurps.death import MORTAL
from injuries.rules.gurps.standard import Sleep, StandardCase
from injuries.rules.hit_points import loss
from injuries.rules.hit_points.conditions import STILL
from injuries.rules.hit_points.declarations import Detail, Settings, Track, Traits
from injuries.rules.state import Bloodloss

HIGH_HP = 20


class HitPointCase(StandardCase[Detail]):
    traits: Traits
    settings: Settings
    track: Track

    @property
    def blood_lost(self) -> int:
        return self.injuries.bloodloss.points if self.injuries.bloodloss else 0

    def set_blood_lost(self, points: int) -> None:
        self.injuries.bloodloss = Bloodloss(points, self.level_for(points)) if points else None

    @property
    def hp_lost(self) -> int:
        return sum(wound.points for wound in self.wounds) + self.blood_lost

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
    def scale(self) -> int:
        """How many HP count as one, for shock and for healing."""
        return self.stats.hp // 10 if self.stats.hp >= HIGH_HP else 1

    def level_for(self, points: int) -> str:
        return "major" if 2 * points > self.stats.hp else "minor"

    @property
    def sleep(self) -> Sleep:
        if self.depth or self.has(MORTAL):
            return Sleep.DEEP
        return Sleep.LIGHT if self.hp_left > 0 else Sleep.HEAVY

    @property
    def helpless(self) -> bool:
        return self.has(MORTAL)

    def overexert(self, hit_points: int) -> None:
        loss.lose(self, hit_points, "exhaustion")

    def keep_still(self) -> None:
        """Stop acting, where acting would call for rolls to stay conscious."""
        if self.hp_left <= 0 and self.awake:
            self.afflict(STILL)

    def wake(self) -> None:
        super().wake()
        self.keep_still()
