"""One kind of blow, and what comes of it over many futures."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from zlib import crc32

from injuries.rules import play, registry
from injuries.rules.armor import Armor
from injuries.rules.case import open_world
from injuries.rules.damage import Damage
from injuries.rules.dice import RandomDice
from injuries.rules.duration import DAY
from injuries.rules.future import play_forward
from injuries.rules.hit import Hit
from injuries.rules.overview import is_injured
from injuries.rules.profile import Profile
from tests.outcomes.medics import Medics

YEAR = 365 * DAY


@dataclass(frozen=True)
class Trial:
    """Unless it says otherwise: an average person at TL 8, with no armor, no care and the default rules."""

    ruleset: str
    damage: str
    location: str = "torso"
    options: Mapping = field(default_factory=dict)
    blows: int = 1
    armor: str = "0"
    stats: Mapping = field(default_factory=dict)
    settings: Mapping = field(default_factory=dict)
    treated: bool = False
    lasts: int = YEAR

    def future(self, run):
        """The seed depends on the blow alone, so that two patients can be compared on the same luck."""
        dice = RandomDice(crc32(f"{self.damage} {self.location} {run}".encode()))
        world = open_world(registry.ruleset(self.ruleset), dice, settings=self.settings)
        case = world.admit(Profile(stats=dict(self.stats), armor={"all": Armor.parse(self.armor)}))
        hit = Hit(damage=Damage.parse(self.damage), location=self.location, options=dict(self.options))
        for _ in range(self.blows):
            play.apply_hit(case, hit)
            play.settle(case, roll=True)
        return play_forward(case, self.lasts, dice, Medics(world) if self.treated else None)

    def futures(self, count):
        return [self.future(run) for run in range(count)]


def is_healed(case):
    """Alive, with nothing left on the sheet but what is for good."""
    return not (case.dead or is_injured(case))
