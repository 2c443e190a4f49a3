"""What the sheet and the board say about a patient."""

from math import ceil

from injuries.rules import Chart, Condition, Description, Gauge, Grade, Kind, Penalty, Summary, Wound
from injuries.rules.duration import DAY, forecast
from injuries.rules.gurps import fatigue, parts, standard
from injuries.rules.gurps.death import MORTAL
from injuries.rules.hit_points import crippling, recovery
from injuries.rules.hit_points.bleeding import SUCCESSES_TO_STOP
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import BLEEDING, COLLAPSED, INCAPACITATED, LOST_HT, STILL
from injuries.rules.hit_points.declarations import Detail
from injuries.rules.hit_points.healing import LoseHp, RegainHp
from injuries.rules.hit_points.loss import DESTRUCTION, fatal_depth


def summarize(case: HitPointCase) -> Summary:
    left, most = case.hp_left, case.stats.hp
    text = f"{left} of {most} HP"
    gauge = Gauge("hp", "HP", left, most, text, grade(case), less=LoseHp.key(), more=RegainHp.key())
    fatal = fatal_depth(case)
    beyond_saving = case.depth >= fatal and case.killable and not case.dead
    return Summary(
        penalties=[] if case.dead else _penalties(case),
        gauges=[gauge] if case.inanimate else [gauge, fatigue.gauge(case)],
        track={"hp": left, "max_hp": most, "fp": case.fp_left, "max_fp": case.stats.fp},
        headline=text,
        move=None if _keeps_still(case) else standard.current_move(case, reeling=_reeling(case)),
        dodge=None if _keeps_still(case) else standard.current_dodge(case, reeling=_reeling(case)),
        warnings=[f"At -{fatal}×HP or less, which is certain {_end(case)}."] if beyond_saving else [],
    )


def describe(case: HitPointCase, wound: Wound[Detail]) -> Description:
    size = f"{wound.points} HP"
    notes = [f"Lost to {wound.detail.cause}"] if wound.detail.cause else []
    if case.dead:
        return Description(size=size, notes=notes)
    rate = recovery.daily_rate(case, regenerating=case.regenerates(wound))
    if not rate:
        return Description(size=size, notes=notes, outlook="needs rest" if case.feels else "needs repair")
    heals = case.regenerates if case.regenerates(wound) else lambda each: not case.is_held(each)
    points = sum(each.points for each in case.wounds if each.number <= wound.number and heals(each))
    return Description(
        size=size,
        notes=notes,
        healed_at=max(case.now + ceil(points / rate * DAY), recovery.next_chance(case)),
        outlook="heals first" if points == wound.points else "heals after the older wounds",
    )


def explain(case: HitPointCase, condition: Condition) -> str:
    if condition.kind == BLEEDING and condition.stage:
        return f"{condition.stage} of the {SUCCESSES_TO_STOP} successes in a row that stop it"
    if condition.kind == LOST_HT:
        return f"-{case.lost_ht}"
    if condition.kind != parts.CRIPPLED or not condition.stage:
        return ""
    if condition.stage == crippling.UNDECIDED and not case.inanimate:
        return "an HT roll after the fight tells for how long"
    until = parts.mends_at(case, condition.location)
    return f"until {forecast(until, case.now)}" if until else "until back at full HP"


def chart(case: HitPointCase) -> Chart:
    hp = case.stats.hp
    crippled = (("a limb", Kind.ARM), ("a hand or foot", Kind.HAND), ("an eye", Kind.EYE))
    rows = [
        ["Major wound", f"{hp // 2 + 1} in one blow"],
        *(
            [f"Cripples {name}", f"{crippling.least_to_cripple(case, kind)} in one blow"]
            for name, kind in crippled
        ),
        ["Move and Dodge halved", f"{(hp - 1) // 3} left"],
    ]
    if not case.unshakable:
        rows.append(["Rolls to stay conscious", "0 left"])
    if not case.killable:
        ruin = f"{DESTRUCTION * hp} in one blow" if case.unshakable else str(-hp * DESTRUCTION)
        return Chart("Thresholds", ["Effect", "HP"], [*rows, ["Body destroyed", ruin]])
    fatal = fatal_depth(case)
    if rolls := ", ".join(str(-hp * depth) for depth in range(1, fatal)):
        rows.append([f"Rolls against {_end(case)}", rolls])
    rows.append(["Destroyed" if case.inanimate else "Dead", str(-hp * fatal)])
    return Chart("Thresholds", ["Effect", "HP"], rows)


def _end(case: HitPointCase) -> str:
    return "destruction" if case.inanimate else "death"


def grade(case: HitPointCase) -> Grade:
    left, most = case.hp_left, case.stats.hp
    if left <= 0:
        return Grade.GRAVE
    if 3 * left < most:
        return Grade.SEVERE
    if 3 * left < 2 * most:
        return Grade.MODERATE
    return Grade.NONE if left == most else Grade.SLIGHT if 10 * left >= 9 * most else Grade.LIGHT


def _keeps_still(case: HitPointCase) -> bool:
    return case.hp_left <= 0 and case.has(STILL)


def _reeling(case: HitPointCase) -> str:
    if case.nature.supernatural_durability:
        return "Below 0 HP" if case.hp_left < 0 else ""
    return "Under 1/3 HP" if 3 * case.hp_left < case.stats.hp else ""


def _penalties(case: HitPointCase) -> list[Penalty]:
    found = standard.penalties(case, reeling=_reeling(case))
    if case.fp_left <= 0 and case.awake and not case.helpless:
        found.append(Penalty(None, "A Will roll to do anything but talk or rest", "No FP left"))
    if case.has(MORTAL, INCAPACITATED):
        found.append(Penalty(None, "No action", "Mortal wound"))
    elif case.has(COLLAPSED):
        found.append(Penalty(None, "No action", "Collapsed"))
    elif _keeps_still(case):
        found.append(Penalty(None, "No action or defense, until they choose Act again", "Keeping still"))
    elif case.fading:
        found.append(Penalty(None, "An HT roll on each turn of acting, to stay conscious", "0 HP or less"))
    return found
