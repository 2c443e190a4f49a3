"""What people type for this ruleset, and what it keeps with each wound and patient."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from injuries.rules import about
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.gurps import fatigue
from injuries.rules.knockback import KnockbackRule


class Attribute(StrEnum):
    HT = "ht"
    WILL = "will"

    @property
    def label(self) -> str:
        return "HT" if self is Attribute.HT else "Will"


class Settings(Struct):
    knockback: KnockbackRule = False
    finer_wounds: Annotated[
        bool,
        about(
            "Finer-grained wounds",
            "A blow makes one more wound for each quarter of the way to the next severity, up to four.",
            section="Wounds",
        ),
    ] = False
    limbs_survive_destruction: Annotated[
        bool,
        about(
            "Destruction of a limb is not fatal",
            "It takes off the limb, hand or foot, and counts as a Gawdawful wound.",
            section="Wounds",
        ),
    ] = False
    literal_limb_counts: Annotated[
        bool,
        about(
            "Count a limb's wounds literally",
            "A worse wound is only one of the two that an arm takes, or the three that a leg takes. "
            "While this is off, one Critical wound cripples and one Massive wound dismembers.",
            section="Wounds",
            ours=True,
        ),
    ] = False
    track_slight_bleeding: Annotated[
        bool,
        about("Minor wounds and Scratches bleed", "A hemophiliac's always do.", section="Wounds"),
    ] = True
    impairment_roll: Annotated[
        Attribute,
        about(
            "Impairment roll",
            "Made for a Moderate or worse wound. A failure means pain until the wound heals to Minor.",
            section="Impairment",
            ours=True,
        ),
    ] = Attribute.HT
    impairment_high_pain_threshold: Annotated[
        int, about("Modifier for High Pain Threshold", low=0, high=10, section="Impairment", ours=True)
    ] = 3
    impairment_low_pain_threshold: Annotated[
        int, about("Modifier for Low Pain Threshold", low=-10, high=0, section="Impairment", ours=True)
    ] = -4
    healer_levels: Annotated[
        int,
        about(
            "Levels that a healer's roll heals",
            "A success takes this many levels off the worst wound.",
            low=1,
            high=7,
            section="Recovery",
            ours=True,
        ),
    ] = 1


class HitOptions(Struct):
    number_of_dice: (
        Annotated[
            int,
            about(
                "Number of dice",
                "For a typed total against a Homogenous or Diffuse target.",
                low=1,
                high=MOST_DAMAGE,
            ),
        ]
        | None
    ) = None
    area: Annotated[
        bool, about("Area effect or cone", "A large-area injury, which hurts a Diffuse target in full.")
    ] = False
    straight_to_fp: Annotated[
        bool,
        about(
            "Straight to FP",
            "Each point costs 1 FP: a resistible fatigue attack, or a toxin that destroys no flesh.",
        ),
    ] = False


class Detail(Struct, omit_defaults=True):
    bite: bool = False
    combined: bool = False
    comes_with: int | None = None
    """For the further wounds of a finer-grained blow, the number of its first."""


class Track(fatigue.Track, omit_defaults=True):
    bandage_tried: bool = False
    stabilizing_tried: bool = False
    """Each is true from an attempt until the next wound."""
    bandage_covered: int = 0
    stabilizing_covered: int = 0
    """Wounds and bleeding up to these numbers have had their one attempt."""
    fainted: bool = False
    """Unconscious from lost FP, as opposed to a blow."""
    below_zero: bool = False
    """Whether the rest under way is at the slow rate."""
    deprived: bool = False
    physician: int | None = None
