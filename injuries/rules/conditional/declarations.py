"""What people type for a character or a hit, and what is kept with each wound and patient."""

from typing import Annotated

from msgspec import Meta, Struct

from injuries.rules import about
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.gurps import standard
from injuries.rules.scale import step_of

LOWEST_STEP, HIGHEST_STEP = -10, step_of(MOST_DAMAGE)

# Bounded, because the scale is exponential and a campaign file could hold any number.
Severity = Annotated[int, Meta(ge=-1000, le=1000)]

PAIN = "pain"
BLEEDING = "bleeding"


class Stats(standard.Stats):
    robustness: (
        Annotated[
            int,
            about("Robustness", "Leave blank to work it out from HP.", low=LOWEST_STEP, high=HIGHEST_STEP),
        ]
        | None
    ) = None


class HitOptions(Struct):
    wound_potential: (
        Annotated[
            int,
            about(
                "Wound Potential",
                "In place of the damage, on the single scale.",
                low=LOWEST_STEP,
                high=HIGHEST_STEP,
            ),
        ]
        | None
    ) = None


class Detail(Struct, omit_defaults=True):
    severity: Severity
    """As it counts toward the overall severity. It falls as that heals."""
    part: Severity | None = None
    """The severity for the limb, hand, foot or eye itself, when the wound was taken."""
    added: bool = False
    """Whether it raised the overall severity by adding up."""
    time_left: int | None = None
    """How long the older wounds still had to heal when it was taken."""
    mortal_rolls: Annotated[int, Meta(ge=0, le=3)] = 0
    """How far the rolls for an older Mortal Wound had got when it was taken."""


class Track(standard.Track, omit_defaults=True):
    severity: Severity | None = None
    healed_at: int | None = None
    """None while nothing heals, as before a Mortal Wound is stabilized."""
    aided: bool = False
    """Whether first aid has helped since the days were last reset."""
