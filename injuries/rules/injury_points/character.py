"""What is typed about a character or a hit, and what is kept with each wound and patient."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from injuries.rules import RuleError, about
from injuries.rules.gurps import character as gurps
from injuries.rules.gurps import fatigue
from injuries.rules.gurps.character import HIGHEST_LEVEL
from injuries.rules.needs import Activity


class Stats(gurps.Stats):
    physical_will: (
        Annotated[int, about("Physical Will", "Resists shock. Blank means HT.", low=1, high=HIGHEST_LEVEL)]
        | None
    ) = None
    mental_will: Annotated[int, about("Mental Will", low=1, high=HIGHEST_LEVEL)] = 10


class Traits(gurps.Traits):
    slow_healing: Annotated[bool, about("Slow Healing")] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rapid_healing and self.slow_healing:
            raise RuleError("Choose Rapid or Slow Healing, not both.", field="slow_healing")


class HitOptions(Struct):
    lethality: (
        Annotated[
            int,
            about(
                "Lethality",
                "From 1 (all wound) to 5 (all bruise). Fists and kicks are 4, boots and brass knuckles "
                "2 or 3. Blank follows the house rules.",
                low=1,
                high=5,
            ),
        ]
        | None
    ) = None
    no_bleeding: Annotated[bool, about("Does not bleed", "For a needle, or a beam that seals its wound.")] = (
        False
    )


class Care(StrEnum):
    NONE = "none"
    FIRST_AID = "first_aid"
    PHYSICIAN = "physician"


class Detail(Struct, omit_defaults=True):
    original: int
    """Its IP when it was taken, which set its rolls' penalty and its rate of healing."""
    progress: int = 0
    """Healing built up toward the next point, in hundredths."""
    fall: bool = False
    no_bleeding: bool = False
    settled: bool = False
    """It no longer calls for a Critical wound's roll every ten turns."""
    bleeding_die: int = 0
    """The 1d6 in its rate of severe bleeding, once that is rolled."""
    failed_surgeries: int = 0
    found: dict[str, int] = {}
    """The state of shock that the patient was in when it was taken: each condition's value, by its kind."""


class Trickle(Struct, omit_defaults=True):
    """How the present bout of regular bleeding has gone."""

    wounds: list[int] = []
    lost: int = 0
    rolls_made: int = 0
    """In a row."""


class Regrowth(Struct, omit_defaults=True):
    """Lost blood on its way back."""

    at: int
    progress: int = 0


class Track(fatigue.Track, omit_defaults=True):
    activity: Activity = Activity.RESTING
    care: Care = Care.NONE
    hardship: int = 0
    """How poor the conditions are, from 0 to 4."""
    trickle: Trickle | None = None
    regrowth: Regrowth | None = None
    time_left: int | None = None
    """The seconds to live at which CPR holds the count."""
    was_critical: bool = False
    """Bloodloss has been Critical, and has not been below Serious since."""
    blood_unsettled: bool = False
    """Bloodloss is Critical, and calls for a roll every ten turns as such a wound does."""
    relapses: int = 0
    """How often stability has been lost since they fell unconscious, or were last treated."""
    pushes: int = 0
    """The things done so far in spite of Critical fatigue."""
