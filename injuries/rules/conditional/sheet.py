"""What the sheet and the board say about a patient."""

from itertools import groupby

from injuries.rules import Chart, Condition, Description, Gauge, Grade, Penalty, Summary, Wound
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.declarations import PAIN, Detail
from injuries.rules.conditional.severity import DESTRUCTION, FATAL, REELING, SCRATCH, named, row
from injuries.rules.duration import forecast
from injuries.rules.gurps import fatigue, parts, standard, trauma
from injuries.rules.gurps.death import MORTAL
from injuries.rules.scale import highest


def grade(case: ConditionalCase) -> Grade:
    return Grade.NONE if case.track.severity is None else row(case.severity).grade


def summarize(case: ConditionalCase) -> Summary:
    severity, hurt = case.severity, case.track.severity is not None
    text = named(severity) if hurt else ""
    steps = min(severity, FATAL) - SCRATCH + 1
    gauge = Gauge("severity", "Severity", steps, FATAL - SCRATCH + 1, text or "None", grade(case))
    return Summary(
        penalties=[] if case.dead else _penalties(case),
        gauges=[gauge] if case.inanimate else [gauge, fatigue.gauge(case)],
        track={
            "severity": case.track.severity,
            "robustness": case.robustness,
            "fp": case.fp_left,
            "max_fp": case.stats.fp,
        },
        headline=text,
        move=standard.current_move(case, reeling=_reeling(case)),
        dodge=standard.current_dodge(case, reeling=_reeling(case)),
    )


def describe(case: ConditionalCase, wound: Wound[Detail]) -> Description:
    detail = wound.detail
    part = case.body.whole(case.body[wound.location])
    return Description(
        size=f"Severity {detail.severity}",
        notes=[] if detail.part is None else [f"Severity {detail.part} for the {part} itself, when taken"],
        healed_at=case.track.healed_at,
        outlook=_outlook(case),
        extra={"severity": detail.severity, "part_severity": detail.part},
    )


def explain(case: ConditionalCase, condition: Condition) -> str:
    if condition.kind == PAIN:
        return case.pain.name.lower()
    if condition.kind != parts.CRIPPLED or not condition.degree:
        return ""
    if case.inanimate:
        return "until fully repaired"
    until = parts.mends_at(case, condition.location)
    return f"until {forecast(until, case.now)}" if until else ""


def chart(case: ConditionalCase) -> Chart:
    """What it takes to give this character each severity, with modifiers already counted in."""
    rows, robustness = [], case.robustness
    for name, group in groupby(range(SCRATCH, DESTRUCTION + 1), key=lambda severity: row(severity).name):
        severities = list(group)
        first, last = severities[0], severities[-1]
        spans = (
            (first, last),
            (first + robustness, last + robustness),
            (highest(first + robustness - 1) + 1, highest(last + robustness)),
        )
        rows.append([name, *(f"{low}+" if last == DESTRUCTION else _span(low, high) for low, high in spans)])
    return Chart(f"Wounds at Robustness {robustness}", ["Wound", "Severity", "WP", "Injury in HP"], rows)


def _span(low: int, high: int) -> str:
    return "none" if low > high else str(low) if low == high else f"{low} to {high}"


def _outlook(case: ConditionalCase) -> str:
    if case.dead:
        return ""
    if case.inanimate:
        return "needs repair"
    return "needs surgery" if case.has(MORTAL) else "heals with the overall severity"


def _reeling(case: ConditionalCase) -> str:
    return named(case.severity) if case.severity >= REELING else ""


def _penalties(case: ConditionalCase) -> list[Penalty]:
    found = standard.penalties(case, reeling=_reeling(case))
    found += trauma.pain_penalty(case.pain, case.traits, "wounds", mild=-case.settings.mild_pain)
    return found
