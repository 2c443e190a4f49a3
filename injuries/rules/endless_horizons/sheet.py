"""What the board and the sheet say."""

from injuries.rules import Condition, Description, Gauge, Grade, Summary, Wound
from injuries.rules.endless_horizons import harm, sickness, states, wounds, zones
from injuries.rules.endless_horizons.case import SICKENED, STUNNED, UNCONSCIOUS, HorizonsCase
from injuries.rules.endless_horizons.character import Ability, Detail
from injuries.rules.endless_horizons.effort import RegainEffort, SpendEffort
from injuries.rules.endless_horizons.recovery import Mending, NaturalRecovery, WeekEnds
from injuries.rules.endless_horizons.treatment import Heal
from injuries.rules.words import plural


def summarize(case: HorizonsCase) -> Summary:
    hp, maximum, points, normal = case.hp, case.max_hp, case.wound_points, case.normal_hp
    by_wounds, name = _wound_grade(case)
    hit_points, wound_points = f"{hp} of {maximum} HP", plural(points, "wound point")
    effort, pool = case.effort, case.effort_pool
    end = "destroyed" if case.inanimate else "dead"
    gauges = [
        Gauge(
            "hp",
            "HP",
            hp,
            max(maximum, 1),
            hit_points + (f", {end} at {min(-maximum, 0)}" if case.killable else ""),
            _hp_grade(case),
            more=Heal.key(),
        ),
        Gauge("wound_points", "Wounds", points, normal, wound_points + name, by_wounds),
        Gauge(
            "effort",
            "Effort",
            effort,
            max(pool, 1),
            f"{effort} of {pool}",
            less=SpendEffort.key(),
            more=RegainEffort.key(),
        ),
    ]
    return Summary(
        penalties=states.penalties(case),
        gauges=gauges[:1] if case.inanimate else gauges,
        track={
            "hp": hp,
            "max_hp": maximum,
            "normal_hp": normal,
            "wound_points": points,
            "effort": effort,
            "speed": case.speed,
        },
        headline=hit_points + (f", {wound_points}" if points else ""),
        warnings=[] if case.dead or case.inanimate or not case.killable else _warnings(case),
    )


def describe(case: HorizonsCase, wound: Wound[Detail]) -> Description:
    points = wound.detail.wound_points
    return Description(
        size=f"{wound.points} HP",
        notes=[plural(points, "wound point")] if points else [],
        outlook=_outlook(case, wound),
        extra={
            "wound_points": points,
            "zone": zones.zone_of(case.body[wound.location]).value if wound.location else None,
        },
    )


def explain(case: HorizonsCase, condition: Condition) -> str:
    if condition.kind == SICKENED:
        return sickness.describe_sickness(case, condition.degree)
    if not condition.value:
        return ""
    if condition.kind == STUNNED:
        return f"{plural(condition.stage, 'turn')} left"
    if condition.kind == UNCONSCIOUS:
        return "coming round" if case.hp > 0 else "until HP are above 0"
    lasting = condition.kind in harm.LASTING_EFFECTS.values()
    return f"until wound points are below {condition.cause}" if lasting else ""


def stat_notes(case: HorizonsCase) -> dict[str, str]:
    notes = {ability.name.lower(): f"modifier {case.modifier(ability).value:+}" for ability in Ability}
    notes["dex"] += f", speed {case.speed}"
    return {**notes, "hp": f"normally {case.normal_hp}"}


def grade(case: HorizonsCase) -> Grade:
    return max(_hp_grade(case), _wound_grade(case)[0])


def _hp_grade(case: HorizonsCase) -> Grade:
    return wounds.LEVELS[wounds.level(case, case.normal_hp - case.hp)] if case.wounds else Grade.NONE


def _wound_grade(case: HorizonsCase) -> tuple[Grade, str]:
    if case.has_fatal_wound:
        return Grade.GRAVE, ", fatal"
    if case.has_major_wound:
        return Grade.SEVERE, ", major"
    return Grade.LIGHT if case.wound_points else Grade.NONE, ""


def _warnings(case: HorizonsCase) -> list[str]:
    found = []
    if case.has_fatal_wound:
        found.append("Fatal wound: a check every day, or it gets worse.")
    if case.has_major_wound:
        found.append("Major wound: a check on every strenuous day, or it gets worse.")
    if case.hp_lost and not NaturalRecovery().within_reach(case):
        found.append("No natural recovery with so many wound points. Treat those first, or plan effort.")
    elif case.track.untended:
        found.append("No natural recovery until somebody tries a treatment.")
    elif case.strenuous and case.hp_lost:
        found.append("No natural recovery during strenuous activity.")
    return found


def _outlook(case: HorizonsCase, wound: Wound[Detail]) -> str:
    if case.dead:
        return ""
    if case.hp_lost and wound.points > wound.detail.wound_points:
        if mending := case.pending(Mending):
            return f"1 HP a day for {plural(mending[0].event.days_left, 'day')}, oldest wound first"
        if case.pending(WeekEnds):
            return "a check for 1 HP each week, oldest wound first"
    return "needs treatment"
