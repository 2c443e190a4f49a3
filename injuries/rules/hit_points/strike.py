"""A blow: from damage to injury, and the rolls that it calls for."""

from typing import NamedTuple

from injuries.rules import Blow, DamageType, Kind, Wound
from injuries.rules.body import HEAD
from injuries.rules.gurps import parts, trauma, wounding
from injuries.rules.gurps.character import Tolerance
from injuries.rules.gurps.death import fate
from injuries.rules.gurps.standard import Knockdown
from injuries.rules.hit import Dose
from injuries.rules.hit_points import bleeding, crippling, loss, treatment
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import STILL
from injuries.rules.hit_points.declarations import Detail
from injuries.rules.words import article

NO_INJURY = "No injury"
KNOCKDOWN_MODIFIERS = {Kind.FACE: -5, Kind.VITALS: -5, Kind.GROIN: -5, Kind.SKULL: -10, Kind.EYE: -10}


class Injury(NamedTuple):
    points: int
    working: list[str]
    blunt: bool


class Shock(NamedTuple):
    points: int
    most: int


def strike(case: HitPointCase, blow: Blow) -> str:
    if blow.type is DamageType.FATIGUE:
        through, working = wounding.through_armor(blow)
        return case.drain(through, [*blow.working, *working])
    part = case.body.whole(blow.location)
    if parts.is_gone(case, part):
        case.tell(f"had no {part} for the blow to hit", *blow.working)
        return NO_INJURY
    kind = Kind.TORSO if blow.hit.large_area else case.kind_of(blow.location)
    injury, working, blunt = _injury(case, blow, kind)
    if not injury:
        case.tell(f"was not hurt by the blow{blow.where}", *working)
        return NO_INJURY

    least = None if blow.hit.large_area else crippling.least_to_cripple(case, part.whole_kind)
    points, cripples, severs = injury, least is not None and injury >= least, False
    if least and cripples and part.kind is not Kind.EYE:
        severs = injury >= 2 * least or case.traits.brittle
        if injury > least and not blow.hit.fall:
            points = least
            working.append(f"the {part} takes at most {least}")
    if not case.can_be_crippled(points):
        cripples = severs = False
    level = "major" if cripples else case.level_for(points)
    type = DamageType.CRUSHING if blunt else blow.type
    wound = case.add_wound(blow.key, type, level, points, Detail(fall=blow.hit.fall))
    working.append(f"{case.hp_left} of {case.stats.hp} HP left")
    name = article(f"{points} HP {'major wound' if level == 'major' else 'wound'}")
    case.tell(f"took {name}{blow.where}", *working, wound=wound.number)
    if severs:
        parts.dismember(case, part, wound.number)
    elif cripples:
        crippling.cripple(case, part, wound)
    _suffer(case, wound)
    maimed = f", {part} {'lost' if severs else 'crippled'}" if cripples else ""
    return f"{points} HP{', major wound' if level == 'major' else ''}{maimed}{fate(case)}"


def aggravate(case: HitPointCase, dose: Dose) -> Wound[Detail]:
    """Each dose gives shock, and may be a major wound, by itself. First aid helps all but toxic injury."""
    wound = dose.wound or case.add_wound(None, dose.type, "minor", 0, Detail())
    loss.enlarge(case, wound, dose.points)
    if dose.type is not DamageType.TOXIC:
        treatment.note_injury(case, dose.points)
    loss.face_death(case, dose.points, dose.how)
    if case.feels:
        trauma.shock(case, dose.points // case.scale, adds_up=True)
        if case.level_for(dose.points) == "major":
            case.owe(Knockdown(wound.number))
    return wound


def _injury(case: HitPointCase, blow: Blow, kind: Kind) -> Injury:
    tolerance = case.traits.injury_tolerance
    through, armor = wounding.through_armor(blow)
    by = wounding.tolerant_multiplier(blow.type, kind, tolerance, tight_beam=blow.hit.tight_beam)
    points, multiplied = wounding.injury_of(case.nature, blow, through, by)
    working = [*blow.working, *armor, *multiplied]
    doubled = wounding.doubles_trauma(blow)
    if not through and (
        points := wounding.blunt_trauma(blow.type, wounding.cushioned(blow), doubled=doubled)
    ):
        working.append(f"{points} blunt trauma")
        points, adjusted = case.nature.adjust(blow.source, points)
        working += adjusted
    limit = wounding.diffuse_limit(blow.type)
    area = blow.explosion or blow.hit.large_area or blow.options.area
    if tolerance is Tolerance.DIFFUSE and not area and points > limit:
        points = limit
        working.append(f"Diffuse, so at most {limit}")
    return Injury(points, working, blunt=not through)


def knockdown_for(case: HitPointCase, wound: Wound[Detail]) -> Knockdown | None:
    """The roll that a major wound calls for, or one that gives shock in the head or vitals."""
    kind = _felt_in(case, wound)
    if case.level_for(wound.points) == "major" or crippling.cripples(case, wound):
        poisoned_brain = wound.type is DamageType.TOXIC and kind in (Kind.SKULL, Kind.EYE)
        return Knockdown(wound.number, 0 if poisoned_brain else KNOCKDOWN_MODIFIERS.get(kind, 0))
    if wound.points >= case.scale and (kind in HEAD or kind is Kind.VITALS):
        return Knockdown(wound.number)
    return None


def shock_from(case: HitPointCase, wound: Wound[Detail]) -> Shock:
    """A crushing blow to the groin doubles both."""
    times = 2 if wound.type is DamageType.CRUSHING and _felt_in(case, wound) is Kind.GROIN else 1
    return Shock(wound.points // case.scale * times, trauma.WORST_SHOCK * times)


def _felt_in(case: HitPointCase, wound: Wound[Detail]) -> Kind:
    kind = case.kind_of(case.body[wound.location])
    ordinary = not case.has_weak_spots or (kind is Kind.GROIN and case.traits.ordinary_groin)
    return Kind.TORSO if ordinary else kind


def _suffer(case: HitPointCase, wound: Wound[Detail]) -> None:
    treatment.note_injury(case, wound.points)
    loss.face_death(case, wound.points)
    if not case.feels:
        return
    shock = shock_from(case, wound)
    trauma.shock(case, shock.points, adds_up=True, most=shock.most)
    if knockdown := knockdown_for(case, wound):
        case.owe(knockdown)
    bleeding.start(case, wound)
    # Whoever is being hit is back in the fight, until they say otherwise.
    wound.detail.roused = case.cure(STILL)
