"""Armor that wears away, by ablation or corrosion, and how it is made good."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from injuries.rules.armor import Ablation
from injuries.rules.body import Location
from injuries.rules.case import Case
from injuries.rules.damage import MOST_DAMAGE, DamageType
from injuries.rules.duration import DAY
from injuries.rules.events import Action, Timer
from injuries.rules.fields import Role, about
from injuries.rules.hit import Blow
from injuries.rules.mechanics import Mechanic
from injuries.rules.profile import Profile

DAMAGE_TO_CORRODE = 5
DAMAGE_TO_ABLATE = 10
"""For a point of semi-ablative DR."""


class ArmorHeals(Timer[Case[Any]]):
    label = "Living armor regains 1 DR"

    def applies(self, case: Case[Any]) -> bool:
        return bool(_living(case))

    def fire(self, case: Case[Any]) -> None:
        _restore(case, _living(case), 1)
        case.tally("had living armor heal {} DR")


class RepairArmor(Action[Case[Any]]):
    help = "Gives back DR that was lost to ablation or corrosion."
    heals_freely = True

    location: Annotated[str, about("Location", "If not set, everywhere.", role=Role.LOCATION)] | None = None
    points: Annotated[int, about("DR restored", "Blank is all of it.", low=1, high=MOST_DAMAGE)] | None = None

    @classmethod
    def offered(cls, case: Case[Any]) -> bool:
        return bool(case.injuries.wear) and not case.dead

    @classmethod
    def places(cls, case: Case[Any]) -> Sequence[Location]:
        return [each for each in case.body.locations if each.key in case.injuries.wear]

    def perform(self, case: Case[Any]) -> None:
        wear = case.injuries.wear
        keys = [self.location] if self.location else list(wear)
        _restore(case, keys, self.points or MOST_DAMAGE)
        where = f" on the {case.body[self.location]}" if self.location else ""
        partly = f" by {self.points} DR" if wear.keys() & keys else ""
        case.tell(f"had the armor{where} repaired{partly}")


def wear_down(case: Case[Any], blow: Blow) -> dict[str, int]:
    """Take from armor what a blow costs it. Gives the DR lost, by location."""
    if blow.hit.dr is not None or blow.key is None:
        return {}
    if blow.type is not DamageType.CORROSION and not any(
        each.ablation for each in case.profile.armor.values()
    ):
        return {}
    struck = case.body.locations if blow.hit.large_area else [blow.location]
    wearers = dict.fromkeys(map(case.profile.wearer, struck))
    losses = {each.key: loss for each in wearers if (loss := _loss(case, blow, each))}
    for key, loss in losses.items():
        case.injuries.wear[key] = case.injuries.wear.get(key, 0) + loss
    return losses


def kept_through(
    wear: Mapping[str, int], old: Profile, new: Profile, renamed: Mapping[str, str]
) -> dict[str, int]:
    """The wear that outlasts an edit. Armor that has been changed is new, and has none."""
    moved = {key: place for key in wear if (place := new.anatomy.by_key.get(renamed.get(key, key)))}
    return {
        new.wearer(place).key: wear[key]
        for key, place in moved.items()
        if new.worn(place) == old.worn(old.anatomy[key])
    }


def _loss(case: Case[Any], blow: Blow, location: Location) -> int:
    armor, lost = case.profile.worn(location), case.wear_at(location)
    facing = armor.facing(blow.type, blow.hit.switches).less(lost).total
    loss = 0
    if armor.ablation is Ablation.ABLATIVE:
        loss = min(blow.amount, facing // blow.divisor, facing)
    elif armor.ablation is Ablation.SEMI_ABLATIVE:
        loss = min(blow.amount // DAMAGE_TO_ABLATE, facing)
    if blow.type is DamageType.CORROSION:
        loss += blow.amount // DAMAGE_TO_CORRODE
    return max(min(loss, armor.most - lost), 0)


def _after_blow(case: Case[Any], blow: Blow) -> None:
    losses = wear_down(case, blow)
    if len(losses) > 1:
        each = (f"{case.body[key]} -{loss}" for key, loss in losses.items())
        case.tell(f"lost up to {max(losses.values())} DR from armor all over", ", ".join(each))
    elif losses:
        [(key, loss)] = losses.items()
        left = case.dr(case.body[key], blow.type, blow.hit.switches).total
        case.tell(f"lost {loss} DR from the armor on the {case.body[key]}", f"DR {left} left")


def _living(case: Case[Any]) -> list[str]:
    return [key for key in case.injuries.wear if case.profile.worn(case.body[key]).living]


def _restore(case: Case[Any], keys: Sequence[str], points: int) -> None:
    wear = case.injuries.wear
    for key in keys:
        wear[key] -= points
        if wear[key] <= 0:
            del wear[key]


def _reconcile(case: Case[Any]) -> None:
    if case.injuries.wear:
        case.keep(ArmorHeals(), after=DAY)


MECHANIC = Mechanic(
    events=(ArmorHeals,), actions=(RepairArmor,), order=90, reconcile=_reconcile, after_blow=_after_blow
)
