"""Crippled limbs and amputations."""

from injuries.rules import (
    Blow,
    Check,
    ConditionKind,
    DamageType,
    Danger,
    Kind,
    Mechanic,
    Modifier,
    Outcome,
    State,
    Wound,
)
from injuries.rules.arithmetic import divide_up
from injuries.rules.body import EXTREMITIES
from injuries.rules.injury_points import fractures, stumps
from injuries.rules.injury_points.case import IPCase, SpecialDamage
from injuries.rules.injury_points.character import Detail
from injuries.rules.injury_points.conditions import AMPUTATED, CRIPPLED, LOST_FINGERS
from injuries.rules.injury_points.hemorrhage import SevereBleeding
from injuries.rules.words import plural

MOST_DICE_THAT_SPARE_A_LIMB = 10
DIGITS = 5


def cripples(case: IPCase, wound: Wound[Detail]) -> bool:
    big_enough = wound.detail.original >= case.threshold(wound.location)
    return (
        big_enough
        and case.on_limb(wound)
        and case.can_be_crippled(wound)
        and not stumps.of(case, wound.location)
    )


def cripple(case: IPCase, wound: Wound[Detail]) -> None:
    """A limb that is crippled again waits for the newer wound."""
    case.cure(CRIPPLED, location=wound.location)
    case.afflict(CRIPPLED, location=wound.location, wound=wound.number)
    case.tell(f"had the {case.body[wound.location]} crippled", wound=wound.number)


def hand_over(case: IPCase, leaving: Wound[Detail]) -> None:
    """A part stays crippled for as long as any wound that crippled it is left."""
    for crippled in case.conditions(CRIPPLED, wound=leaving.number):
        for other in case.wounds:
            if other is not leaving and other.location == leaving.location and cripples(case, other):
                crippled.wound = other.number


def owe_first_roll(case: IPCase, wound: Wound[Detail], blow: Blow) -> None:
    """A crippled part rolls to stay on if the blow could take it off, and otherwise for a fracture."""
    if case.traits.brittle:
        case.tell(f"had {stumps.named(case, wound.location)} break off", wound=wound.number)
        stumps.take_off(case, wound.location)
        case.owe(SevereBleeding(wound.number))
        return
    severs = blow.type is DamageType.CUTTING or blow.explosion
    shot = blow.type.is_sharp or blow.hit.tight_beam
    if case.kind(wound.location) in EXTREMITIES:
        roll: SpecialDamage | None = Fingers(wound.number) if severs else None
    else:
        heavy = shot and blow.dice > MOST_DICE_THAT_SPARE_A_LIMB
        roll = Amputation(wound.number) if severs or heavy else None
    if roll:
        case.owe(roll)
    else:
        fractures.check_for(case, wound)


def on_neck(case: IPCase, wound: Wound[Detail]) -> bool:
    """Whether it could take the head off, if it is large enough."""
    return case.kind(wound.location) is Kind.NECK and wound.type is not DamageType.TOXIC


def digit(case: IPCase, location: str | None) -> str:
    return "toe" if case.body[location].kind is Kind.FOOT else "finger"


class Severing(SpecialDamage):
    order = 20

    def applies(self, case: IPCase) -> bool:
        return not stumps.of(case, case.wound(self.wound).location)


class Amputation(Severing):
    def modifiers(self, case: IPCase) -> list[Modifier]:
        return [Modifier(3, "keeping a limb")]

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        wound = case.wound(self.wound)
        if outcome.success:
            case.aside(f"kept the {case.body.whole(case.body[wound.location])}", wound=self.wound)
            fractures.check_for(case, wound)
        else:
            case.tell(f"lost {stumps.named(case, wound.location)}", wound=self.wound)
            stumps.take_off(case, wound.location)
            case.owe(SevereBleeding(self.wound, -4, "an amputation"))


class Fingers(Severing):
    label = "Keep fingers or toes"

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        wound = case.wound(self.wound)
        part, name = case.body[wound.location], digit(case, wound.location)
        if outcome.critical_failure:
            stumps.take_off(case, wound.location)
            case.tell(f"lost the {part}", wound=self.wound)
            case.owe(SevereBleeding(self.wound))
            return
        gone = sum(each.degree for each in case.conditions(LOST_FINGERS, location=wound.location))
        if lost := min(divide_up(outcome.missed_by, 2), DIGITS - gone):
            case.afflict(LOST_FINGERS, location=wound.location, degree=gone + lost)
            case.tell(f"lost {plural(lost, name)} from the {part}", wound=self.wound)
        else:
            case.aside(f"lost no {name}s from the {part}", wound=self.wound)
        fractures.check_for(case, wound)


class Decapitation(SpecialDamage):
    order = 20
    deadly = True

    def danger(self, case: IPCase) -> Danger | None:
        return Danger("may be decapitated", fatal=True)

    def check(self, case: IPCase) -> Check:
        return case.ht_roll(case.excess(case.wound(self.wound), case.settings.critical_starts))

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            case.tell("escaped decapitation", wound=self.wound)
        else:
            case.die("by decapitation")


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(
            CRIPPLED, "Useless until wound and bone have healed.", State.WOUNDED, located=True, broken=True
        ),
        ConditionKind(AMPUTATED, "Gone for good.", badge=False, located=True, lasting=True, broken=True),
        ConditionKind(LOST_FINGERS, name="Lost fingers or toes", badge=False, located=True, lasting=True),
    ),
    events=(Amputation, Fingers, Decapitation),
)
