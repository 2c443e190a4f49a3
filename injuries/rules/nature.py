"""The traits that make a monster or a thing what it is, in every ruleset. `monsters` has their rules."""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from injuries.rules.arithmetic import divide_up
from injuries.rules.damage import DamageType
from injuries.rules.effect import Hazard
from injuries.rules.errors import RuleError, quote
from injuries.rules.fields import about, accepted_values, build
from injuries.rules.sources import MOST_TIMES, Named, Source, covering, multipliers_in, named_in, pieces

MONSTERS = "Monsters and objects"
LONGEST_LIST = 200
HIGHEST_UNKILLABLE = 3
RECOVERY_DIVISOR = 60

HAZARDS: dict[str, tuple[Hazard, ...]] = {
    **{hazard.value: (hazard,) for hazard in Hazard},
    **dict.fromkeys(("metabolic hazards", "metabolic"), (Hazard.POISON, Hazard.DISEASE)),
    **dict.fromkeys(("poisons", "toxins"), (Hazard.POISON,)),
    **dict.fromkeys(("diseases", "sickness"), (Hazard.DISEASE,)),
}


class Regeneration(StrEnum):
    NONE = "none"
    SLOW = "slow"
    REGULAR = "regular"
    FAST = "fast"
    VERY_FAST = "very_fast"
    EXTREME = "extreme"


class Unhealing(StrEnum):
    NONE = "none"
    PARTIAL = "partial"
    TOTAL = "total"


def flag(label: str, help: str) -> Meta:
    return about(label, help, section=MONSTERS)


def _list(label: str, help: str) -> Meta:
    return about(label, help, longest=LONGEST_LIST, section=MONSTERS)


class Nature(Struct):
    """The base of a ruleset's traits."""

    inanimate: Annotated[
        bool,
        flag(
            "Inanimate object",
            "Does not feel, faint, tire, bleed or heal by itself. The Object body always is one.",
        ),
    ] = False
    vulnerability: Annotated[
        str, _list("Vulnerability", 'As in "cr x2, silver x4". A word is a switch on the hit form.')
    ] = ""
    immunity: Annotated[str, _list("Immune to", 'Damage that does nothing, as in "tox, fire".')] = ""
    damage_reduction: Annotated[
        int, about("Damage Reduction", "Divides all injury.", low=1, high=MOST_TIMES, section=MONSTERS)
    ] = 1
    reduction_rounds_down: Annotated[
        bool, flag("Damage Reduction rounds down", "To no less than 1. Otherwise it rounds up.")
    ] = False
    resistant: Annotated[str, _list("Resistant", 'To effects, as in "poison +3, disease immune".')] = ""
    doesnt_breathe: Annotated[bool, flag("Doesn't Breathe", "Never suffocates or drowns.")] = False
    regeneration: Annotated[Regeneration, about("Regeneration", section=MONSTERS)] = Regeneration.NONE
    regeneration_bane: Annotated[str, _list("Does not regenerate", 'Its bane, as in "fire, acid".')] = ""
    recovery: Annotated[bool, flag("Recovery", "Wakes in a sixtieth of the time.")] = False
    unhealing: Annotated[
        Unhealing, about("Unhealing", "Rest and nursing heal nothing. Magic does.", section=MONSTERS)
    ] = Unhealing.NONE
    unkillable: Annotated[
        int,
        about(
            "Unkillable",
            "1 dies only when the body is destroyed. 2 and 3 come back even then.",
            low=0,
            high=HIGHEST_UNKILLABLE,
            section=MONSTERS,
        ),
    ] = 0
    achilles_heel: Annotated[str, _list("Achilles' heel", "What kills the Unkillable as usual.")] = ""
    supernatural_durability: Annotated[
        bool, flag("Supernatural Durability", "No shock, stun or knockout, and hardly any death.")
    ] = False
    durability_bane: Annotated[
        str, _list("Killed by", "What gets past Supernatural Durability, besides a Vulnerability.")
    ] = ""
    combustible: Annotated[bool, flag("Fragile (Combustible)", "A bad burn sets it ablaze.")] = False
    flammable: Annotated[bool, flag("Fragile (Flammable)", "Any major wound may set it ablaze.")] = False
    explosive: Annotated[bool, flag("Fragile (Explosive)", "Blows up when it dies, or before.")] = False

    def __post_init__(self) -> None:
        for field, read in _READERS.items():
            if text := getattr(self, field):
                try:
                    read(text)
                except RuleError as error:
                    raise RuleError(str(error), field=field) from None

    @property
    def undying(self) -> bool:
        return bool(self.unkillable or self.supernatural_durability)

    @property
    def regenerates(self) -> bool:
        return self.regeneration is not Regeneration.NONE

    @property
    def switches(self) -> set[str]:
        """The circumstances, other than damage types, that these traits name."""
        lists = (self.immunity, self.regeneration_bane, self.achilles_heel, self.durability_bane)
        named = [*multipliers_in(self.vulnerability), *(each for text in lists for each in named_in(text))]
        return {each.name for each in named if not each.types}

    def weakness_to(self, source: Source) -> Named | None:
        """Of several Vulnerabilities, the worst counts."""
        found = (each for each in multipliers_in(self.vulnerability) if each.covers(source))
        return max(found, key=lambda each: each.times, default=None)

    def can_die_of(self, source: Source) -> bool:
        if self.unkillable and not covering(self.achilles_heel, source):
            return False
        return not self.supernatural_durability or bool(
            covering(self.durability_bane, source) or self.weakness_to(source)
        )

    def amplify(self, source: Source, through: int) -> tuple[int, list[str]]:
        """Vulnerability, on the damage that got through armor. Gives the working too."""
        if not (through and self.vulnerability and (weakness := self.weakness_to(source))):
            return through, []
        more = through * weakness.times
        return more, [f"{through} × {weakness.times} for Vulnerability to {weakness.name} = {more}"]

    def reduce(self, injury: int) -> tuple[int, list[str]]:
        """Damage Reduction, on the injury after all multipliers. Gives the working too."""
        if not injury or self.damage_reduction == 1:
            return injury, []
        divisor = self.damage_reduction
        less = max(injury // divisor, 1) if self.reduction_rounds_down else divide_up(injury, divisor)
        return less, [f"{injury} ÷ {divisor} for Damage Reduction = {less}"]

    def adjust(self, source: Source, through: int) -> tuple[int, list[str]]:
        """Both, for damage with no multiplier of its own. Fatigue is no injury, and so is not reduced."""
        points, amplified = self.amplify(source, through)
        points, reduced = (points, []) if source.type is DamageType.FATIGUE else self.reduce(points)
        return points, amplified + reduced

    def time_out(self, seconds: int) -> int:
        """How long they stay unconscious, given how long anyone else would."""
        return divide_up(seconds, RECOVERY_DIVISOR) if self.recovery else seconds


def nature_in(traits: Mapping[str, Any]) -> Nature:
    """From a profile's plain values, which may have been kept from any ruleset."""
    own = {key: value for key, value in traits.items() if key in Nature.__struct_fields__}
    return build(Nature, accepted_values(Nature, own))


@lru_cache(maxsize=1024)
def resistances_in(text: str) -> Mapping[Hazard, int | None]:
    """Read `poison +3, disease immune` as each hazard's bonus, which is None for immunity."""
    found: dict[Hazard, int | None] = {}
    for piece in pieces(text):
        entry = re.fullmatch(r"([a-z ]+?)[ :(]*(?:\+? ?([0-9]{1,2})|immun(?:e|ity))\)?", piece)
        if not entry:
            raise RuleError(f'Cannot read {quote(piece)}. Try "poison +3" or "disease immune".')
        if entry[1] not in HAZARDS:
            raise RuleError(f"{quote(entry[1])} is not a hazard. Use one of: {', '.join(Hazard)}, metabolic.")
        for hazard in HAZARDS[entry[1]]:
            earlier = found.get(hazard, 0)
            found[hazard] = None if earlier is None or not entry[2] else max(earlier, int(entry[2]))
    return found


_READERS: dict[str, Callable[[str], object]] = {
    "vulnerability": multipliers_in,
    "resistant": resistances_in,
    **dict.fromkeys(("immunity", "regeneration_bane", "achilles_heel", "durability_bane"), named_in),
}
ORDINARY = Nature()
