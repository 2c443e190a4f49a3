"""The five hit zones, laid over any body."""

from enum import StrEnum

from msgspec.structs import replace

from injuries.rules import Blow, DamageType, Kind, Location
from injuries.rules.body import HEAD, Body
from injuries.rules.dice import Dice
from injuries.rules.endless_horizons.case import HorizonsCase

BLUDGEONING_TO_REACH_VITALS = 10
PIERCING_TO_REACH_VITALS = 2


class Zone(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    VITALS = "vitals"
    ARMS = "arms"
    LEGS = "legs"


MULTIPLIERS = {Zone.HEAD: 3, Zone.TORSO: 2, Zone.VITALS: 6, Zone.ARMS: 1, Zone.LEGS: 1}

_ROLLS = {
    Zone.VITALS: (2, 12),
    Zone.LEGS: (3, 4),
    Zone.TORSO: (5, 6, 7),
    Zone.ARMS: (8, 9),
    Zone.HEAD: (10, 11),
}
_ZONES = {
    **dict.fromkeys((*HEAD, Kind.NECK), Zone.HEAD),
    **dict.fromkeys((Kind.ARM, Kind.HAND, Kind.WING, Kind.FIN), Zone.ARMS),
    **dict.fromkeys((Kind.LEG, Kind.FOOT, Kind.TAIL), Zone.LEGS),
    Kind.VITALS: Zone.VITALS,
}
# Where in its zone a random hit is recorded: on the first of these that the body has.
_LANDS_ON = {
    Zone.HEAD: (Kind.SKULL, Kind.FACE),
    Zone.TORSO: (),
    Zone.VITALS: (Kind.VITALS,),
    Zone.ARMS: (Kind.ARM, Kind.WING, Kind.FIN, Kind.LEG),
    Zone.LEGS: (Kind.LEG, Kind.TAIL),
}


def zone_of(location: Location) -> Zone:
    return _ZONES.get(location.whole_kind, Zone.TORSO)


def stopped_by_bone(blow: Blow, through: int) -> bool:
    """The game's piercing is a knife's point as well as a bullet."""
    piercing = blow.type.is_piercing or blow.type is DamageType.IMPALING
    return blow.location.kind is Kind.VITALS and piercing and through < PIERCING_TO_REACH_VITALS


def redirect(case: HorizonsCase, blow: Blow, through: int) -> Blow:
    """Slashing, and bludgeoning that is light after armor, do not reach the vitals. They hurt the torso."""
    light = blow.type is DamageType.CRUSHING and through < BLUDGEONING_TO_REACH_VITALS
    if blow.location.kind is not Kind.VITALS or not (light or blow.type is DamageType.CUTTING):
        return blow
    torso = case.body[blow.location.parent] if blow.location.parent else case.body.center
    return replace(blow, key=torso.key, location=torso)


def random_location(body: Body, dice: Dice) -> Location:
    total = dice.roll(2)
    zone = next(zone for zone, totals in _ROLLS.items() if total in totals)
    for kind in _LANDS_ON[zone]:
        if found := [location for location in body.locations if location.kind is kind]:
            return found[dice.roll(1, len(found)) - 1] if len(found) > 1 else found[0]
    return body.center
