"""What people type for this ruleset, and what it keeps with each wound and patient."""

from typing import Annotated

from msgspec import Struct

from injuries.rules.fields import about
from injuries.rules.gurps import standard
from injuries.rules.gurps.character import Regeneration


class Traits(standard.Traits):
    regeneration: Annotated[Regeneration, about("Regeneration")] = Regeneration.NONE
    fragile: Annotated[bool, about("Fragile (Unnatural)", "Dies at -1×HP, with no roll.")] = False


class Settings(Struct):
    bleeding: Annotated[
        bool,
        about("Bleeding", "Cutting, impaling and piercing wounds call for an HT roll each minute."),
    ] = False


class HitOptions(Struct):
    area: Annotated[bool, about("Area effect or cone", "Hurts a Diffuse target in full.")] = False


class Detail(Struct, omit_defaults=True):
    cause: str = ""
    """For HP that were not lost to a blow: `exhaustion`."""
    found: int = 0
    """For a wound that crippled a part again, the value that the condition had before."""
    roused: bool = False
    """Whether it ended their keeping still."""


class Track(standard.Track, omit_defaults=True):
    untreated: int = 0
    """HP lost since the last first aid, which is the most that the next can restore."""
    bandaged: bool = False
    tended: bool = False
    """Whether full first aid has been tried on the latest injuries."""
    surgeries: int = 0
    """Failed attempts to stabilize."""
    failed_to_wake: bool = False
    physician: int | None = None
