"""Applying a blow: to one location, to every part of the body, or to FP."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from injuries.rules import DR, Blow, DamageType, Kind, Location, RuleError, Wound
from injuries.rules.body import EXTREMITIES
from injuries.rules.facts import Weight
from injuries.rules.hit import Dose
from injuries.rules.semi_cumulative import aftermath, bleeding, limbs, marking
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import BLEEDING
from injuries.rules.semi_cumulative.declarations import Detail
from injuries.rules.semi_cumulative.fatigue import FATIGUE_DAMAGE
from injuries.rules.semi_cumulative.harm import Harm
from injuries.rules.semi_cumulative.injury import injury_from
from injuries.rules.semi_cumulative.parts import THE_TORSO, Part, part_at, parts_of
from injuries.rules.semi_cumulative.severity import Band, Severity, band_for, severity_of
from injuries.rules.words import plural

NO_INJURY = "No injury"


class Impact(NamedTuple):
    """The injury that reaches one location."""

    location: str | None
    type: DamageType
    injury: int
    working: Sequence[str] = ()
    bite: bool = False
    area: bool = False
    levels_less: int = 0


def strike(case: SemiCase, blow: Blow) -> str:
    if blow.options.straight_to_fp and blow.type not in (DamageType.FATIGUE, DamageType.TOXIC):
        raise RuleError("Only fatigue and toxic damage can go straight to FP.", field="straight_to_fp")
    if blow.type is DamageType.FATIGUE or blow.options.straight_to_fp:
        return _drain(case, blow)
    bite, area = blow.hit.bite, _covers_area(blow)
    if not blow.hit.large_area:
        injury, working = injury_from(case, blow, blow.dr, case.kind_of(blow.location))
        return _injure(case, [Impact(blow.key, blow.type, injury, working, bite, area)])
    impacts = []
    for part, location in parts_of(case).items():
        injury, working = injury_from(case, blow, _own_dr(case, blow, location), Kind.TORSO)
        impacts.append(Impact(location.key, blow.type, injury, working, bite, area, _large_area_relief(part)))
    return _injure(case, impacts)


def aggravate(case: SemiCase, dose: Dose) -> Wound[Detail] | None:
    """Each severity that the wound reaches counts as a new blow of that severity."""
    wound = dose.wound
    points = dose.points + (wound.points if wound else 0)
    if (band := band_for(points, case.stats.hp)) is None:
        return None
    worst_before = max(map(severity_of, case.wounds), default=0)
    if wound is None:
        wound = marking.mark(case, None, dose.type, band.severity, points, Detail())
    elif band.severity > severity_of(wound):
        wound.level, wound.points = band.severity.key, points
        bleeding.start(case, wound)
    else:
        wound.points = points
        return wound
    aftermath.suffer(case, [Harm(band.severity, None, wound.number)], worst_before=worst_before)
    return wound


def _injure(case: SemiCase, impacts: Sequence[Impact]) -> str:
    """Mark the wounds of one blow and owe its rolls. Gives the result in a few words."""
    worst_before = max(map(severity_of, case.wounds), default=0)
    results = [result for impact in impacts if (result := _land(case, impact, alone=len(impacts) == 1))]
    if not results:
        if len(impacts) > 1:
            case.tell("was not hurt")
        return NO_INJURY
    aftermath.suffer(case, [harm for harm, _ in results], worst_before=worst_before)
    _, text = max(results, key=lambda result: result[0].severity)
    more = f" and {plural(len(results) - 1, 'more part')} hurt" if len(results) > 1 else ""
    return text[0].upper() + text[1:] + more


def _land(case: SemiCase, impact: Impact, *, alone: bool) -> tuple[Harm, str] | None:
    where, part = case.where(impact.location), part_at(case, impact.location)
    # Of a large-area blow, only the wounds are news.
    weight = Weight.NOTABLE if alone else Weight.ROUTINE
    if limbs.is_gone(case, part):
        case.tell(f"had no {part} for the blow to hit", *impact.working, weight=weight)
        return None
    band, working = _measure(case, impact, part)
    if band is None:
        case.tell(f"was not hurt by the blow{where}", *working, weight=weight)
        return None
    severity = band.severity
    if impact.type is DamageType.CRUSHING and not impact.bite and severity <= Severity.MINOR:
        case.tell(f"took a blunt blow{where} (too slight to record)", *working, weight=weight)
        return Harm(severity, impact.location), f"{severity.noun}, not recorded"
    points = severity.nearest(impact.injury // 2**impact.levels_less, case.stats.hp)
    mark = partial(marking.mark, case, impact.location, impact.type, severity, points)
    first = mark(Detail(impact.bite))
    case.tell(f"took {band if band.wounds > 1 else f'a {band}'}{where}", *working, wound=first.number)
    for _ in range(band.wounds - 1):
        other = mark(Detail(impact.bite, comes_with=first.number))
        case.aside(f"took a {case.name(other)} from the same blow", wound=other.number)
    wound = marking.combine(case, first)
    if case.condition(BLEEDING, wound=wound.number):
        case.aside("began to bleed", wound=wound.number)
    harm = Harm(severity_of(wound), wound.location, wound.number, wound.detail.combined)
    return harm, f"{band}, making a {harm.severity.noun}" if harm.combined else str(band)


def _measure(case: SemiCase, impact: Impact, part: Part) -> tuple[Band | None, list[str]]:
    working, hp = list(impact.working), case.stats.hp
    band = band_for(impact.injury, hp, finer=case.settings.finer_wounds)
    if impact.injury:
        working.append(f"{impact.injury} against HP {hp}: {band or 'too little to count'}")
    if band and impact.levels_less:
        severity = band.severity.lowered(impact.levels_less)
        band = Band(severity, band.wounds) if severity else None
        working.append(f"{plural(impact.levels_less, 'level')} less for a large area: {band or 'nothing'}")
    if band and case.diffuse and not impact.area and band > Band(Severity.MINOR):
        band = Band(Severity.MINOR)
        working.append("Diffuse, so only a Minor wound")
    if (
        band
        and band.severity is Severity.DESTRUCTION
        and part.key
        and case.settings.limbs_survive_destruction
    ):
        band = Band(Severity.GAWDAWFUL)
        working.append("to a limb, so only a Gawdawful wound")
    return band, working


def _covers_area(blow: Blow) -> bool:
    return bool(blow.hit.large_area or blow.explosion or blow.options.area)


def _large_area_relief(part: Part) -> int:
    return 0 if part == THE_TORSO else 2 if part.kind in EXTREMITIES else 1


def _own_dr(case: SemiCase, blow: Blow, location: Location) -> DR:
    """A large-area blow meets each location's DR here, and not an average."""
    return case.dr(location, blow.type, blow.hit.switches) if blow.hit.dr is None else blow.hit.dr


def _drain(case: SemiCase, blow: Blow) -> str:
    dr = _own_dr(case, blow, blow.location) if blow.hit.large_area else blow.dr
    lost, working = injury_from(case, blow, dr, Kind.TORSO)
    if lost and not blow.options.straight_to_fp:
        impact = Impact(None, blow.type, lost, working, area=_covers_area(blow))
        band, working = _measure(case, impact, THE_TORSO)
        lost = FATIGUE_DAMAGE[band.severity] if band else 0
    if not lost or case.inanimate:
        case.tell("lost no FP", *working)
        return "No FP lost"
    case.tell(f"lost {lost} FP", *working)
    case.tire(lost)
    return f"{lost} FP lost"
