"""From a blow to a wound and a bruise, and the rolls that they provoke."""

from typing import NamedTuple

from injuries.rules import Blow, Bruise, DamageType, Wound
from injuries.rules.body import APPENDAGES, EXTREMITIES
from injuries.rules.damage import LETHALITIES, decimal
from injuries.rules.gurps import wounding
from injuries.rules.gurps.death import fate
from injuries.rules.hit import Dose
from injuries.rules.injury_points import bleeding, bruises, crippling, fractures, permanent, states, stumps
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.character import Detail
from injuries.rules.injury_points.hemorrhage import InternalBleeding
from injuries.rules.injury_points.levels import Level, injury_points
from injuries.rules.injury_points.settings import SERIOUS_STARTS
from injuries.rules.injury_points.shock import Shock


class Split(NamedTuple):
    lethal: int
    non_lethal: int


def strike(case: IPCase, blow: Blow) -> str:
    blow = stumps.redirect(case, blow)
    working = list(blow.working)
    if blow.divisor != 1:
        working.append(f"DR {blow.dr} ÷ {decimal(blow.divisor)} = {blow.dr.divided(blow.divisor)}")
    if blow.type is DamageType.FATIGUE:
        return _tire(case, blow, working)
    split = _divide(case, blow, working)
    holed = 0 < blow.dr.divided(blow.divisor).total <= split.lethal and blow.dr.total > blow.location.natural
    through = _through_armor(blow, split, working)
    if holed:
        working.append("armor holed")

    if case.inanimate:
        # A thing does not bruise.
        through = Split(sum(through), 0)
    wound_points, wound_working = _measure(case, blow, *_multiplied(case, blow, through.lethal))
    bruise_points, bruise_working = _measure(case, blow, *case.nature.adjust(blow.source, through.non_lethal))
    wound = bruise = None
    if bruise_points:
        bruise, merging = bruises.merge(case, blow.key, bruise_points)
        bruise_working += merging
    if wound_points:
        wound = case.record_wound(blow.key, blow.type, wound_points)
        wound.detail.fall, wound.detail.no_bleeding = blow.hit.fall, blow.options.no_bleeding
        wound.detail.found = states.standing(case)
        case.tell(f"took {case.named(wound)}", *working, *wound_working, wound=wound.number)
        working = [f"{through.non_lethal} non-lethal"]
    else:
        working += wound_working
    if bruise:
        grades = case.ruleset.levels
        report = case.aside if wound and grades[bruise.level] <= grades[wound.level] else case.tell
        report(f"took {case.named(bruise)}", *working, *bruise_working, wound=bruise.number)
    elif bruise_points:
        case.tell(f"took a blow{blow.where} that left the bruise there no worse", *working, *bruise_working)
    elif not wound:
        case.tell(f"took no injury from a blow{blow.where}", *working, *bruise_working)

    if wound and case.kills_outright(wound):
        case.die("instantly")
        return f"{case.ruleset.name_injury(wound)}{fate(case)}"
    if wound:
        states.hurt_again(case)
        _after_wound(case, wound, blow)
    if bruise:
        bruises.owe_rolls(case, bruise)
    worst: Wound[Detail] | Bruise | None = wound or bruise
    return case.ruleset.name_injury(worst) if worst else "No new injury" if bruise_points else "No injury"


def penetrates(case: IPCase, blow: Blow) -> bool:
    """A divisor acts on hard and soft DR each by itself."""
    return blow.amount > blow.dr.divided(blow.divisor).total


def aggravate(case: IPCase, dose: Dose) -> Wound[Detail]:
    """Like bloodloss, it stops the heart at last. It gives shock once Critical, or by a Serious dose."""
    wound, settings = dose.wound, case.settings
    if wound:
        wound.points += dose.points
        wound.detail.original = max(wound.detail.original, wound.points)
        wound.level, wound.detail.settled = settings.level(wound.points).value, False
    else:
        wound = case.record_wound(None, dose.type, dose.points)
    if case.kills_outright(wound):
        case.die(dose.how)
    elif case.inanimate:
        return wound
    elif wound.points >= settings.fatal_bloodloss:
        states.stop_heart(case, dose.how.replace("of", "from", 1))
    elif dose.points >= SERIOUS_STARTS or wound.level == Level.CRITICAL:
        states.hurt_again(case)
        case.keep(Shock(wound.number))
    if wound.points - dose.points < settings.critical_starts <= wound.points:
        case.keep(permanent.LastingHarm(wound.number), after=settings.fight_over_after)
    return wound


def _tire(case: IPCase, blow: Blow, working: list[str]) -> str:
    stopped = min(blow.dr.divided(blow.divisor).total, blow.amount)
    lost, amplified = case.nature.amplify(blow.source, blow.amount - stopped if case.tires else 0)
    case.tire(lost)
    case.tell(f"lost {lost or 'no'} FP", *working, *([f"DR stops {stopped}"] if stopped else []), *amplified)
    return f"{lost} FP lost" if lost else "No injury"


def _divide(case: IPCase, blow: Blow, working: list[str]) -> Split:
    """Divide damage into lethal and non-lethal, rounding toward non-lethal."""
    settings = case.settings
    usual = settings.crushing_lethality if blow.type is DamageType.CRUSHING else settings.other_lethality
    lethality = blow.options.lethality or usual
    lethal = blow.amount * settings.lethal_share(lethality) // 100
    split = Split(lethal, blow.amount - lethal)
    if split.non_lethal:
        working.append(
            f"lethality {LETHALITIES[lethality - 1]}: {lethal} lethal and {split.non_lethal} non-lethal"
        )
    return split


def _through_armor(blow: Blow, split: Split, working: list[str]) -> Split:
    """Hard DR stops lethal damage first. Soft DR turns what is left of it into bruising."""
    dr = blow.dr.divided(blow.divisor)
    stopped = min(dr.hard, split.lethal)
    cushioned = min(dr.hard - stopped, split.non_lethal)
    converted = min(dr.soft, split.lethal - stopped)
    if cushioned:
        working.append(f"hard DR stops {stopped} lethal and {cushioned} non-lethal")
    elif stopped:
        working.append(f"hard DR stops {stopped}")
    if converted:
        working.append(f"soft DR turns {converted} to bruising")
    return Split(split.lethal - stopped - converted, split.non_lethal - cushioned + converted)


def _multiplied(case: IPCase, blow: Blow, lethal: int) -> tuple[int, list[str]]:
    kind = wounding.felt_as(blow.location.whole_kind, case.traits)
    tolerance = case.traits.injury_tolerance
    by = wounding.tolerant_multiplier(blow.type, kind, tolerance, tight_beam=blow.hit.tight_beam)
    return wounding.injury_of(case.nature, blow, lethal, by)


def _measure(case: IPCase, blow: Blow, injury: int, working: list[str]) -> tuple[int, list[str]]:
    """The IP of so much injury, within the limits of the body and the location, and the working."""
    if not injury:
        return 0, working
    limit = wounding.diffuse_limit(blow.type)
    if case.diffuse and injury > limit and not (blow.explosion or blow.hit.large_area):
        injury = limit
        working.append(f"at most {limit} to a Diffuse body")
    points = injury_points(injury, case.stats.hp)
    working.append(f"{injury} against HP {case.stats.hp} is {points} IP")
    # Capped in IP, not damage: half of an odd HP score would never reach Serious.
    kind = case.kind(blow.key)
    cap = case.settings.medium_starts if kind in EXTREMITIES else SERIOUS_STARTS
    if kind in APPENDAGES and points > cap:
        points = cap
        working.append(f"at most {cap} IP to the {blow.location}")
    return points, working


def _after_wound(case: IPCase, wound: Wound[Detail], blow: Blow) -> None:
    if crippling.cripples(case, wound):
        crippling.cripple(case, wound)
        crippling.owe_first_roll(case, wound, blow)
    elif wound.points >= SERIOUS_STARTS and not case.on_limb(wound):
        if wound.level == Level.CRITICAL and crippling.on_neck(case, wound):
            case.owe(crippling.Decapitation(wound.number))
        fractures.check_for(case, wound)
        case.owe(InternalBleeding(wound.number))
    if wound.points >= SERIOUS_STARTS:
        case.owe(Shock(wound.number))
    if wound.type.is_sharp and wound.level != Level.TRIVIAL:
        bleeding.start(case, wound)
    if wound.points >= case.threshold(wound.location) and not case.inanimate:
        case.keep(permanent.LastingHarm(wound.number), after=case.settings.fight_over_after)
