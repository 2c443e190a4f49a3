"""What people type for this ruleset, and what it keeps with each wound and patient."""

from typing import Annotated

from msgspec import Meta, Struct

from injuries.rules import Modifier, about
from injuries.rules.gurps import character, standard
from injuries.rules.gurps.character import RAPID_HEALING
from injuries.rules.knockback import KnockbackRule


class Traits(character.Traits):
    very_rapid_healing: Annotated[
        bool, about("Very Rapid Healing", "Rapid Healing, and 2 HP for each day's success.")
    ] = False
    ordinary_groin: Annotated[
        bool,
        about("Groin is no weak spot", "For anyone but a male: no double shock, and no -5 to knockdown."),
    ] = False

    @property
    def to_recover(self) -> Modifier:
        if self.very_rapid_healing or self.regenerates:
            return Modifier(RAPID_HEALING, "Rapid Healing")
        return super().to_recover


class Settings(Struct):
    bleeding: Annotated[
        bool,
        about("Bleeding", "Cuts, stabs, shots and major burns call for an HT roll each minute."),
    ] = False
    limit_scratches: Annotated[
        bool,
        about(
            "Limit bleeding from scratches",
            "Wounds of up to a fifth of HP stop bleeding once they have cost as much again. "
            "Without this, an untreated scratch can kill.",
            ours=True,
        ),
    ] = True
    knockback: KnockbackRule = False
    surgery_by_tech_level: Annotated[
        bool,
        about(
            "Surgery depends on the tech level",
            "Basic tools give from -6 at TL 1 to +2 at TL 8. While this is off, type the modifier yourself.",
            ours=True,
        ),
    ] = False
    failed_surgery_injures: Annotated[
        bool, about("Failed surgery injures", "It costs 3d HP, as the Surgery skill has it.", ours=True)
    ] = False


class HitOptions(Struct):
    area: Annotated[
        bool, about("Area effect or cone", "A large-area injury, which hurts a Diffuse target in full.")
    ] = False


class Detail(Struct, omit_defaults=True):
    cause: str = ""
    """For HP that were not lost to a blow: `exhaustion`."""
    found: int = 0
    """For a wound that crippled a part again, the stage that the condition had before."""
    roused: bool = False
    """Whether it ended their keeping still."""
    fall: bool = False
    """A fall's injury to a limb has no cap."""


class Track(standard.Track, omit_defaults=True):
    untreated: int = 0
    """HP lost since the last first aid, which is the most that the next can restore."""
    bandaged: bool = False
    tended: bool = False
    """Whether full first aid has been tried on the latest injuries."""
    surgeries: int = 0
    """Failed attempts to stabilize."""
    failed_to_wake: bool = False
    woke_at: int = 0
    """The counter when they came round. Until a later injury, they need no rolls to stay conscious."""
    eased: Annotated[int, Meta(ge=0)] = 0
    """HP regained while dying, which do not take back the roll that they failed."""
    physician: int | None = None
    life_support: bool = False
