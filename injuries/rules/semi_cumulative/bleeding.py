"""Each wound bleeds FP by itself, at a rate that is one of the severities."""

from collections.abc import Iterator

from injuries.rules import (
    Condition,
    ConditionKind,
    DamageType,
    Danger,
    Mechanic,
    Outcome,
    State,
    Timer,
    Wound,
)
from injuries.rules.duration import DAY, HOUR, MINUTE, SECOND, spoken
from injuries.rules.gurps.character import SurvivalRoll
from injuries.rules.needs import Risk, Urgency
from injuries.rules.origins import spill
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import BLEEDING, HEMORRHAGE
from injuries.rules.semi_cumulative.declarations import Detail
from injuries.rules.semi_cumulative.fatigue import bleeding_danger
from injuries.rules.semi_cumulative.severity import Severity, severity_of

# How long it takes to lose 1 FP, by rate.
INTERVALS: dict[int, int] = {
    Severity.SCRATCH: DAY,
    Severity.MINOR: 6 * HOUR,
    Severity.MODERATE: HOUR,
    Severity.MAJOR: 10 * MINUTE,
    Severity.CRITICAL: 2 * MINUTE,
    Severity.MASSIVE: 30,
    Severity.GAWDAWFUL: 5,
}
SUCCESSES_TO_SLOW = 2
RUNS_DRY = 3
"""In multiples of FP."""


def rate_text(rate: int) -> str:
    return f"1 FP every {spoken(INTERVALS[rate]).removeprefix('1 ')}"


def _slowest_rate(case: SemiCase, wound: Wound[Detail] | None) -> Severity:
    """Below this, the wound does not bleed."""
    if not (case.settings.track_slight_bleeding or case.traits.hemophilia):
        return Severity.MODERATE
    if wound is None or wound.type is DamageType.CUTTING or wound.detail.bite:
        return Severity.SCRATCH
    return Severity.MODERATE if wound.type is DamageType.CRUSHING else Severity.MINOR


def _rate(wound: Wound[Detail]) -> Severity:
    return min(severity_of(wound), Severity.GAWDAWFUL)


def bleeds(case: SemiCase, wound: Wound[Detail]) -> bool:
    return (
        case.has_blood and wound.type is not DamageType.TOXIC and _rate(wound) >= _slowest_rate(case, wound)
    )


def start(case: SemiCase, wound: Wound[Detail]) -> bool:
    """Set a new wound bleeding if it is one that does, and say whether it is."""
    if started := bleeds(case, wound):
        case.afflict(BLEEDING, location=wound.location, wound=wound.number, degree=_rate(wound).value)
    return started


def start_by_hand(case: SemiCase, note: str) -> None:
    """It belongs to no wound, and is as fast as the worst would be, or Moderate."""
    worst = max([Severity.MODERATE, *map(severity_of, case.wounds)])
    case.allow_first_aid()
    case.cure(BLEEDING, wound=None)
    case.afflict(BLEEDING, degree=min(worst, Severity.GAWDAWFUL).value, note=note)


def start_hemorrhage(case: SemiCase, wound: int | None, rate: int) -> None:
    """A wound has one hemorrhage, at the worst of its rates."""
    location = case.wound(wound).location if wound else None
    condition = case.condition(HEMORRHAGE, wound=wound) or case.afflict(
        HEMORRHAGE, location=location, wound=wound
    )
    condition.degree = max(condition.degree, rate)
    case.alarm(f"was bleeding {condition.degree} FP a second", wound=wound)


def slow(case: SemiCase, condition: Condition) -> None:
    wound = case.wound(condition.wound) if condition.wound else None
    condition.degree -= 1
    if condition.degree < _slowest_rate(case, wound):
        stop(case, condition)
    else:
        text = f"bled more slowly{_source(case, condition)}: {rate_text(condition.degree)}"
        case.aside(text, wound=condition.wound)


def stop(case: SemiCase, condition: Condition) -> None:
    case.injuries.conditions.remove(condition)
    # Only the last bleeding to stop is news.
    report = case.aside if case.has(BLEEDING, HEMORRHAGE) else case.tell
    report(f"stopped bleeding{_source(case, condition)}", wound=condition.wound)


def _source(case: SemiCase, condition: Condition) -> str:
    return f" from the {case.name(case.wound(condition.wound))}" if condition.wound else ""


class Bleeding(SurvivalRoll[SemiCase]):
    """Slight wounds are rolled for every hour, and cost FP only after a whole interval of failures."""

    pace: int
    """The rate."""
    wound: int | None = None
    successes: int = 0
    hours: int = 0
    """How far into its interval a slight wound is."""
    spared: bool = False
    """Whether this interval has had a success."""

    @property
    def wait(self) -> int:
        return min(INTERVALS[self.pace], HOUR)

    @property
    def ends_interval(self) -> bool:
        return (self.hours + 1) * HOUR >= INTERVALS[self.pace]

    def danger(self, case: SemiCase) -> Danger | None:
        return bleeding_danger(case, 1) if self.ends_interval and not self.spared else None

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        [condition] = case.conditions(BLEEDING, wound=self.wound)
        slight = self.pace <= Severity.MINOR
        # A slight wound's two successes need not come in a row.
        successes = self.successes + outcome.success if slight or outcome.success else 0
        spared = self.spared or outcome.success
        if slight and successes == SUCCESSES_TO_SLOW:
            stop(case, condition)
            return
        if not slight and (successes == SUCCESSES_TO_SLOW or outcome.critical_success):
            slow(case, condition)
            return
        if self.ends_interval and not spared:
            spill(case, BLEEDING, [self.wound], 1)
            case.bleed(1)
        else:
            case.aside(f"lost no FP{_source(case, condition)}", wound=self.wound)
        following = Bleeding(self.pace, self.wound, successes)
        if not self.ends_interval:
            following.hours, following.spared = self.hours + 1, spared
        case.owe(following, after=self.wait)


class FreeBleeding(Timer[SemiCase]):
    """A hemophiliac fails every roll, so none is made."""

    label = "Bleeds 1 FP"

    pace: int
    wound: int | None = None

    def danger(self, case: SemiCase) -> Danger | None:
        return bleeding_danger(case, 1)

    def fire(self, case: SemiCase) -> None:
        spill(case, BLEEDING, [self.wound], 1)
        case.bleed(1)


class Hemorrhage(Timer[SemiCase]):
    needs = (HEMORRHAGE,)

    def danger(self, case: SemiCase) -> Danger | None:
        return bleeding_danger(case, hemorrhage_rate(case))

    def fire(self, case: SemiCase) -> None:
        for each in case.conditions(HEMORRHAGE):
            spill(case, HEMORRHAGE, [each.wound], each.degree)
        case.bleed(hemorrhage_rate(case))


def hemorrhage_rate(case: SemiCase) -> int:
    return sum(condition.degree for condition in case.conditions(HEMORRHAGE))


def reconcile(case: SemiCase) -> None:
    # Even the undying run dry.
    if not case.has_blood or (case.blood_lost >= RUNS_DRY * case.stats.fp and not case.killable):
        case.cure(BLEEDING)
        case.cure(HEMORRHAGE)
    for condition in case.conditions(BLEEDING):
        wound = case.wound(condition.wound) if condition.wound else None
        if wound and severity_of(wound) < condition.degree:
            condition.degree = severity_of(wound).value
        if condition.degree < _slowest_rate(case, wound):
            stop(case, condition)
    flows = case.conditions(BLEEDING)
    freely, rolled = (flows, []) if case.traits.hemophilia else ([], flows)
    # A roll that is waiting keeps its count of successes for as long as the rate holds.
    waiting = {(due.event.pace, due.event.wound): due.event for due in case.pending(Bleeding)}
    rolls = [waiting.get((each.degree, each.wound)) or Bleeding(each.degree, each.wound) for each in rolled]
    case.keep_only(Bleeding, [(roll, roll.wait) for roll in rolls])
    case.keep_only(
        FreeBleeding, [(FreeBleeding(each.degree, each.wound), INTERVALS[each.degree]) for each in freely]
    )
    case.keep(Hemorrhage(), after=SECOND)


def dangerous_flows(case: SemiCase) -> list[Condition]:
    """Slow bleeding stops by itself long before it could matter to somebody who has FP left."""
    frail = case.fp_left <= 0 or case.traits.hemophilia
    return [each for each in case.conditions(BLEEDING) if frail or each.degree >= Severity.MAJOR]


def _risks(case: SemiCase) -> Iterator[Risk]:
    if case.has(HEMORRHAGE):
        yield Risk(Urgency.MINUTES, "blood loss")
    for condition in dangerous_flows(case):
        yield Risk(Urgency.of_losses(INTERVALS[condition.degree]), "blood loss")


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(
            BLEEDING, "Costs FP until it slows to a stop or is treated.", State.HURT, bleeding=True
        ),
        ConditionKind(
            HEMORRHAGE, "Costs FP every second. Only surgery or magic stops it.", State.DYING, bleeding=True
        ),
    ),
    events=(Bleeding, FreeBleeding, Hemorrhage),
    reconcile=reconcile,
    risks=_risks,
)
