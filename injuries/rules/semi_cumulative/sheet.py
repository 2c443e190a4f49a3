"""What the sheet shows: gauges, each wound's outlook, and the wound chart."""

from collections import Counter

from injuries.rules import Chart, Condition, Description, Gauge, Grade, Summary, Wound
from injuries.rules.arithmetic import divide_up
from injuries.rules.duration import spoken
from injuries.rules.gurps import fatigue, footing, parts, trauma
from injuries.rules.semi_cumulative import bleeding, pain, poison, recovery
from injuries.rules.semi_cumulative import conditions as kinds
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.declarations import Detail
from injuries.rules.semi_cumulative.marking import FULL_ROW
from injuries.rules.semi_cumulative.parts import THE_HEAD, THE_TORSO, Part, part_at, parts_of
from injuries.rules.semi_cumulative.penalties import current_dodge, current_move, penalties
from injuries.rules.semi_cumulative.severity import Band, Severity, bands, severity_of

BLOODLOSS_GRADES = {"light": Grade.LIGHT, "heavy": Grade.MODERATE, "grave": Grade.GRAVE}


def bloodloss_grade(case: SemiCase) -> Grade:
    blood = case.injuries.bloodloss
    return BLOODLOSS_GRADES[blood.level] if blood else Grade.NONE


def summarize(case: SemiCase) -> Summary:
    gauges = [] if case.inanimate else [fatigue.gauge(case)]
    if blood := case.injuries.bloodloss:
        text, severity = f"{blood.points} FP, {blood.level}", bloodloss_grade(case)
        gauges.append(Gauge("bloodloss", "Bloodloss", blood.points, 2 * case.stats.fp, text, severity))
    return Summary(
        penalties=penalties(case),
        gauges=gauges,
        move=current_move(case),
        dodge=current_dodge(case),
        track={"fp": case.fp_left, "max_fp": case.stats.fp},
        warnings=_warnings(case),
    )


def _warnings(case: SemiCase) -> list[str]:
    if case.dead:
        return []
    found = []
    if len(case.wounds) >= FULL_ROW - 1:
        found += [
            f"One more {severity.noun} to the {part} makes a {Severity(severity + 1).noun}."
            for (part, severity), count in _marks(case).items()
            if count >= FULL_ROW - 1 and severity is not Severity.DESTRUCTION
        ]
    if case.has_wound(Severity.DESTRUCTION):
        found.append("Nothing survives a Destruction wound. Change the wound, or add the Dead condition.")
    if rate := bleeding.hemorrhage_rate(case):
        margin = case.fp_left + case.stats.fp
        when = f"start in {spoken(divide_up(margin, rate))}" if margin > 0 else "have begun"
        found.append(f"Losing {rate} FP a second. The rolls to stay conscious and alive {when}.")
    return found


def describe(case: SemiCase, wound: Wound[Detail]) -> Description:
    notes = ["Combined from six lesser wounds"] if wound.detail.combined else []
    if wound.detail.bite:
        notes.append("Bite, or broken skin")
    healed_at = None
    if case.dead:
        outlook = ""
    elif case.regenerates(wound) and (regenerating := case.pending(recovery.Regenerates)):
        levels, seconds = recovery.REGENERATION[case.traits.regeneration]
        healed_at = regenerating[0].at + (divide_up(severity_of(wound), levels) - 1) * seconds
        outlook = "regenerating"
    elif case.inanimate:
        outlook = "needs repair"
    else:
        check = recovery.recovery_check(case)
        outlook = f"a level a week on {check.target} or less ({check.chance}%)"
    return Description(size=f"{wound.points} HP", notes=notes, healed_at=healed_at, outlook=outlook)


def explain(case: SemiCase, condition: Condition) -> str:
    match condition.kind:
        case kinds.BLEEDING:
            unless = "" if case.traits.hemophilia else ", unless an HT roll holds it"
            return bleeding.rate_text(condition.degree) + unless
        case kinds.HEMORRHAGE:
            return f"{condition.degree} FP a second"
        case kinds.IMPAIRED:
            return f"{pain.pain_from(case, condition).name.lower()} pain"
        case kinds.POISONED if onset := poison.onset_of(condition):
            return f"symptoms at: {onset.label}"
        case parts.CRIPPLED if condition.cause:
            return "until its wounds heal"
        case kinds.BROKEN if condition.cause:
            return "until no wound is Massive or worse"
        case footing.UNCONSCIOUS if case.track.fainted:
            return f"until back above -{case.stats.fp} FP"
        case trauma.SHOCK:
            return f"-{max(condition.degree, 1)} to DX and IQ"
    return ""


def chart(case: SemiCase) -> Chart:
    """A row for each severity: the injury that it starts at, and how many such wounds each part has."""
    finer = case.settings.finer_wounds
    starts = {band: start for start, band in bands(case.stats.hp, finer).items()}
    counts = (1, 2, 3, 4) if finer else (1,)
    marks = _marks(case)
    every = dict.fromkeys([*parts_of(case), *(part for part, _ in marks)])
    columns = sorted(every, key=lambda part: (part != THE_HEAD, part != THE_TORSO))
    rows = [
        [
            severity.label,
            *(str(starts.get(Band(severity, count), "–")) for count in counts),
            *(str(marks[part, severity] or "") for part in columns),
        ]
        for severity in Severity
    ]
    thresholds = [f"HP for {count}" for count in counts] if finer else ["HP"]
    return Chart("Wound chart", ["Severity", *thresholds, *(part.label for part in columns)], rows)


def _marks(case: SemiCase) -> Counter[tuple[Part, Severity]]:
    return Counter((part_at(case, wound.location), severity_of(wound)) for wound in case.wounds)
