"""What the sheet and the board say about a patient."""

from collections.abc import Iterator

from injuries.rules import Bruise, Condition, Description, Gauge, Grade, Kind, Summary
from injuries.rules.body import APPENDAGES, HEAD
from injuries.rules.duration import DAY, forecast, spoken
from injuries.rules.gurps import fatigue
from injuries.rules.injury_points import (
    arrest,
    bleeding,
    bones,
    crippling,
    fractures,
    healing,
    hemorrhage,
    penalties,
    permanent,
)
from injuries.rules.injury_points import conditions as kinds
from injuries.rules.injury_points.case import Injury, IPCase, original
from injuries.rules.injury_points.levels import GRADES, notation
from injuries.rules.injury_points.rates import WHOLE_POINT, rate
from injuries.rules.injury_points.surgery import SETS_OPEN_FRACTURES, Transfusion
from injuries.rules.injury_points.unconsciousness import Depth
from injuries.rules.state import Bloodloss
from injuries.rules.words import plural

SURVIVES_UNTENDED = 2 * DAY

_COMAS = {
    Depth.DAILY: "One roll a day",
    Depth.MONTHLY: "One roll a month",
    Depth.PERMANENT: "Permanent, short of a miracle",
}


def leading_bloodloss(case: IPCase) -> Bloodloss | None:
    """The bloodloss, if it is worse than any one injury."""
    state = case.injuries
    worst = max([0, *(each.points for each in state.wounds), *(each.points for each in state.bruises)])
    return state.bloodloss if case.blood_lost > worst else None


def summarize(case: IPCase) -> Summary:
    blood = leading_bloodloss(case)
    return Summary(
        penalties=[] if case.inanimate else penalties.penalties(case),
        gauges=[] if case.inanimate else [*_blood_gauge(case), _fatigue_gauge(case)],
        track={"bloodloss": case.blood_lost, "fp": case.fp_left},
        headline=f"{blood.level.capitalize()} bloodloss" if blood else "",
        move=penalties.current_move(case),
        warnings=[] if case.dead else list(dict.fromkeys(_warnings(case))),
    )


def describe(case: IPCase, injury: Injury) -> Description:
    bruise = isinstance(injury, Bruise)
    code = notation("br" if isinstance(injury, Bruise) else injury.type, injury.level, injury.points)
    whole, hundredths = divmod(rate(case, injury), WHOLE_POINT)
    outlook = f"{whole}.{hundredths:02} IP {'an hour' if bruise else 'a day'}, {healing.regimen(case)}"
    if healing.held_open(case, injury):
        outlook = "will not close without surgery or magic"
    return Description(
        size=f"{injury.points} IP",
        notation=f"{case.body[injury.location].label}:{code}",
        notes=[f"{original(injury)} IP when taken"] if original(injury) != injury.points else [],
        healed_at=healing.healed_at(case, injury),
        outlook="" if case.dead else outlook,
        extra={"original_points": original(injury)},
    )


def explain(case: IPCase, condition: Condition) -> str:
    value = condition.degree
    match condition.kind:
        case kinds.BLEEDING if case.traits.hemophilia:
            return "Does not stop by itself"
        case kinds.BLEEDING:
            made = case.track.trickle.rolls_made if case.track.trickle else 0
            return f"Stops by itself after {plural(bleeding.ROLLS_TO_STOP - made, 'good roll')} in a row"
        case kinds.SEVERE_BLEEDING | kinds.INTERNAL_BLEEDING:
            return hemorrhage.pace(case, condition)
        case kinds.PRESSURE:
            return f"{plural(value, 'step')} slower"
        case kinds.FRACTURE:
            return f"{str(bones.severity(condition)).capitalize()}, {_bone_outlook(case, condition)}"
        case kinds.LOST_FINGERS if value:
            name = crippling.digit(case, condition.location)
            thumb = ", but not the thumb" if name == "finger" and value < crippling.DIGITS else ""
            return plural(value, name) + thumb
        case kinds.PERMANENT if value:
            return f"{value} character points of lost abilities or new disadvantages"
        case kinds.SHOCK:
            phase = "Recovering" if case.has(kinds.STABLE) else "Giddy and weak"
            return f"{phase}, at -{value}" if value else "Running on adrenaline"
        case kinds.COMA:
            return _COMAS[Depth(value)]
        case kinds.CPR if case.track.time_left:
            return f"{spoken(case.track.time_left)} to live if it stops"
    return ""


def advice(case: IPCase, condition: Condition) -> str:
    """What to say in place of a condition's usual help, once that has stopped being true."""
    match condition.kind:
        case kinds.SHOCK if case.has(kinds.STABLE):
            return "Wears off in time, now that they are stable."
        case kinds.COMA if condition.degree == Depth.PERMANENT:
            return "No roll will wake them."
        case kinds.CARDIAC_ARREST if arrest.bled_dry(case):
            return "The heart cannot restart until they have a transfusion."
        case kinds.CARDIAC_ARREST | kinds.RESPIRATION_LOSS if case.has(kinds.CPR):
            return "Held off by CPR, until a physician resuscitates them."
        case kinds.SEVERE_BLEEDING if case.condition(kinds.PRESSURE, wound=condition.wound):
            return "A tourniquet on a limb, surgery or magic stops it."
        case kinds.CRIPPLED if permanent.undescribed(case, condition.location):
            return "Useless until it has healed and the GM has described the permanent injury."
        case kinds.SHOCK | kinds.SEMI_CONSCIOUS | kinds.UNCONSCIOUS if not (case.life_at_stake or case.dying):
            return "No danger to life, since no wound or bloodloss is Serious."
        case kinds.CRIPPLED if not condition.wound:
            broken = case.condition(kinds.FRACTURE, location=condition.location)
            return "Useless until the bone has healed." if broken else "Useless until the GM removes this."
    return ""


def _bone_outlook(case: IPCase, fracture: Condition) -> str:
    if bones.gaping(case, fracture):
        return "needs surgery or magic"
    due = bones.knitting(case, fracture.location)
    when = f", healed by {forecast(due.at, case.now)}" if due else ""
    return ("set" if bones.immobilized(case, fracture) else "healing at half speed until splinted") + when


def _blood_gauge(case: IPCase) -> Iterator[Gauge]:
    fatal = case.settings.fatal_bloodloss
    if blood := case.injuries.bloodloss:
        text = (
            f"{blood.points} IP, {blood.level.capitalize()} ({notation('blood', blood.level, blood.points)})"
        )
        still_losing = case.has(kinds.BLEEDING) or hemorrhage.draining(case)
        if not still_losing and (back := healing.healed_at(case, None)):
            text += f", made up by {forecast(back, case.now)}"
        yield Gauge(
            "bloodloss", "Bloodloss", blood.points, fatal, text, GRADES[blood.level], Transfusion.key()
        )
    elif case.has_blood:
        yield Gauge("bloodloss", "Bloodloss", 0, fatal, "None")


def _fatigue_gauge(case: IPCase) -> Gauge:
    tired = case.injuries.fatigue
    if not (tired and tired.points):
        return fatigue.gauge(case, grade=Grade.NONE)
    code = notation("fat", tired.level, tired.points)
    text = f"{case.fp_left} of {case.stats.fp} FP, {tired.level.capitalize()} ({code})"
    return fatigue.gauge(case, text=text, grade=GRADES[tired.level])


def _warnings(case: IPCase) -> Iterator[str]:
    """What the text leaves to the GM."""
    for condition in case.injuries.conditions:
        if condition.kind == kinds.FRACTURE:
            yield from _fracture_warnings(case, condition)
        elif condition.kind == kinds.INTERNAL_BLEEDING and case.kind(condition.location) not in APPENDAGES:
            organ = "the brain" if case.kind(condition.location) in HEAD else "organs"
            yield f"Internal bleeding may damage {organ}."
        elif condition.kind == kinds.COMA:
            yield "A long coma may cost ST and HP, and bring bedsores and infection."
        elif condition.kind == kinds.UNCONSCIOUS and (
            case.has(kinds.COMA) or case.now - condition.since >= SURVIVES_UNTENDED
        ):
            yield "Nobody survives much more than two days unconscious without water and nursing."


def _fracture_warnings(case: IPCase, fracture: Condition) -> Iterator[str]:
    part = case.body[fracture.location]
    if bones.gaping(case, fracture):
        weakness = case.weak_from_bloodloss
        penalty = f" HT rolls against it take {weakness}." if weakness.value else ""
        yield f"The open fracture of the {part} risks infection.{penalty}"
        if case.tech_level < SETS_OPEN_FRACTURES:
            cure = "amputation or magic" if part.kind in APPENDAGES else "magic"
            yield f"Surgery below TL 6 cannot set the {part}. Only {cure} will save the patient."
    if bones.immobilized(case, fracture):
        if part.kind is Kind.SPINE:
            yield "With the spine splinted, the patient must lie still."
    elif fractures.in_chest(case, fracture):
        yield "Until the chest is splinted, any movement risks a punctured lung and severe bleeding."
    elif part.kind not in HEAD:
        yield f"Until the {part} is splinted, any weight or strain on it calls for a new fracture roll."
