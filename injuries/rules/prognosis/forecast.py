"""Playing many futures within a fixed amount of work, and summing them up."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, TypeVar

from msgspec.structs import replace

from injuries.rules import settling
from injuries.rules.care import in_danger, risks
from injuries.rules.case import Case
from injuries.rules.dice import HighestDice
from injuries.rules.duration import DAY, HOUR, MINUTE, WEEK, YEAR
from injuries.rules.effects import course
from injuries.rules.healers import under_way
from injuries.rules.needs import Priority, Urgency
from injuries.rules.prognosis.dealing import RUNS
from injuries.rules.prognosis.futures import Fate, Futures
from injuries.rules.prognosis.plans import Attendance, Helper, Plan, first_aider, plans_for
from injuries.rules.prognosis.results import Help, Option, Prognosis, Span

# In the world's units of work, so that the answer does not depend on the machine.
WORK_FOR_A_TRIAL = 400
WORK_LEFT_ALONE = 4400
WORK_FOR_A_QUICK_ANSWER = 2400
WORK_FOR_RECOVERY = 500
WORK_FOR_OPTIONS = 6500
WORK_FOR_ONE_FUTURE = 1000

TRIAL_RUNS = 40
RECOVERY_RUNS = 30
FEWEST_SURVIVORS = 5
FEW = 2
"""Fewer deaths in a trial say nothing of when they come."""
CURVE_STEPS = 24
TIME_FOR_HELP = 2 * HOUR
"""The most that is added so that treatment can show what it does."""

ROUND_TIMES = (
    *(10, 20, 30),
    *(count * MINUTE for count in (1, 2, 3, 5, 10, 15, 20, 30, 40)),
    *(count * HOUR for count in (1, 2, 3, 4, 6, 8, 12, 18)),
    *(count * DAY for count in (1, 2, 3, 5, 7, 10, 14, 21, 28)),
)

T = TypeVar("T", bound=int | tuple[Any, ...])
Pause = Callable[[], object]


def prognose(
    case: Case[Any],
    healers: Sequence[Case[Any]] = (),
    *,
    within: int | None = None,
    options: bool = True,
    in_hospital: bool = False,
    pause: Pause = lambda: None,
) -> Prognosis:
    """What becomes of the patient within so many seconds. Nobody is changed, and the world's dice are unused.

    With no `within`, it is the time in which the danger plays out. The patient may be among the `healers`.
    Without `options`, the answer is quicker, and may come from fewer futures.
    `in_hospital` says that a surgeon is among the `healers`, so that none is sent for.
    `pause` is called before each event, for a caller who has other threads to think of.
    """
    patient = case.copy(HighestDice(), reports=False)
    patient.profile = replace(case.profile, auto_roll=False)
    asked = within or _horizon(patient, pause)
    work = WORK_LEFT_ALONE if options else WORK_FOR_A_QUICK_ANSWER
    futures = Futures(patient, work, each=WORK_FOR_ONE_FUTURE, pause=pause)
    within = asked
    fates: list[Fate] = []
    while len(fates) < RUNS and not futures.spent:
        fates.append(fate := futures.fate(len(fates), within))
        if fate.unfinished:
            within = max(fate.after - 1, 1)
    if within < asked:
        within = max((each for each in ROUND_TIMES if each <= within), default=within)

    deaths = _deaths(fates, within)
    [(cause, count)] = Counter(each.cause or "" for each in deaths).most_common(1) or [("", 0)]
    wakes, fit = _recovery(patient, fates, pause)
    helpers = [patient if each is case else each for each in healers]
    plans = plans_for(patient, helpers, within, in_hospital=in_hospital)
    return Prognosis(
        within=within,
        runs=len(fates),
        dead=len(deaths) / len(fates),
        in_danger=_share_in_danger(fates, within),
        curve=_curve(fates, within),
        cause=cause,
        cause_share=count / len(deaths) if deaths else 0,
        half_dead_by=percentile([each.after for each in deaths], 50) if deaths else None,
        wakes=wakes,
        fit=fit,
        options=_options(patient, list(plans), fates, within, pause)
        if options and deaths and not case.dead
        else [],
        shortened=within < asked,
        being_treated=bool(under_way(case)),
        inanimate=case.inanimate,
        too_late=case.dead,
    )


def _horizon(case: Case[Any], pause: Pause) -> int:
    """A round time by which nine in ten of the deaths have come, judged from a few futures.

    Hunger or cold kill everyone in the end, so they are left out where anything else is a danger. Where
    nothing is, it is the time by which they kill half.
    """
    sheltered = case.copy(HighestDice(), reports=False)
    for effect in sheltered.effects:
        if effect.definition.wears_down:
            course.end(sheltered, effect, "")
    settling.tidy(sheltered)
    by_wounds = in_danger(sheltered)
    if not (found := risks(sheltered if by_wounds else case)):
        return DAY
    longest = 4 * WEEK if not by_wounds or found[0].urgency is Urgency.DAYS else DAY
    if not by_wounds:
        return _time_of_deaths(_trial(case, longest, pause), 50) or DAY
    alone = _trial(sheltered, longest, pause)
    # First aid may only put off the deaths, which too short a time would hide.
    aided = _trial(sheltered, longest, pause, [first_aider(sheltered)])
    times = [_time_of_deaths(fates, 90) for fates in (alone, aided) if len(_deaths(fates, longest)) >= FEW]
    horizon = max(times, default=0) or _rounded_up(max(percentile([each.after for each in alone], 90), HOUR))
    return max(horizon, _rounded_up(min(percentile([each.after for each in aided], 50), TIME_FOR_HELP)))


def _trial(case: Case[Any], within: int, pause: Pause, helpers: Sequence[Helper] = ()) -> list[Fate]:
    futures = Futures(case, WORK_FOR_A_TRIAL, each=WORK_FOR_ONE_FUTURE, pause=pause)
    fates: list[Fate] = []
    while len(fates) < TRIAL_RUNS and not futures.spent:
        fates.append(futures.fate(len(fates), within, care=Attendance(helpers) if helpers else None))
    return fates


def _time_of_deaths(fates: Sequence[Fate], percent: int) -> int:
    """0 if there are none."""
    times = [each.after for each in fates if each.cause is not None]
    return _rounded_up(percentile(times, percent)) if times else 0


def _rounded_up(seconds: int) -> int:
    return next(each for each in ROUND_TIMES if each >= seconds)


def _options(
    case: Case[Any], plans: Sequence[Plan], alone: Sequence[Fate], within: int, pause: Pause
) -> list[Option]:
    """Every plan is played in the same futures, which are the first of those in which nobody helped."""
    futures = Futures(case, WORK_FOR_OPTIONS, each=WORK_FOR_ONE_FUTURE, pause=pause)
    fates: list[list[Fate]] = [[] for _ in plans]
    operated = False
    for run in range(len(alone)):
        for plan, played in zip(plans, fates, strict=True):
            care = Attendance(plan.helpers)
            played.append(futures.fate(run, within, plan, care))
            operated |= plan.option.help is Help.SURGERY and Priority.OPERATE in care.given
        if futures.spent:
            break
    options = [
        _summed_up(plan.option, played, alone, within)
        for plan, played in zip(plans, fates, strict=True)
        if (operated or plan.option.help is not Help.SURGERY) and not any(each.unfinished for each in played)
    ]
    return sorted(options, key=lambda each: (each.dead, each.in_danger))


def _summed_up(option: Option, fates: Sequence[Fate], alone: Sequence[Fate], within: int) -> Option:
    scale = luck_of(len(fates), alone, within)
    curve = [max(1 - (1 - alive) * scale, 0) for alive in _curve(fates, within)]
    in_danger = min(_share_in_danger(fates, within), curve[-1])
    return replace(option, runs=len(fates), dead=round(1 - curve[-1], 9), in_danger=in_danger, curve=curve)


def luck_of(runs: int, alone: Sequence[Fate], within: int) -> float:
    """What to scale the deaths in only the first futures by, from how they went with no help."""
    in_the_same = len(_deaths(alone[:runs], within)) / runs
    return len(_deaths(alone, within)) / len(alone) / in_the_same if in_the_same else 1


def _recovery(case: Case[Any], fates: Sequence[Fate], pause: Pause) -> tuple[Span | None, Span | None]:
    """When the survivors wake, and when they are fit."""
    futures = Futures(case, WORK_FOR_RECOVERY, each=WORK_FOR_ONE_FUTURE, pause=pause)
    survivors = [run for run, fate in enumerate(fates) if fate.cause is None][:RECOVERY_RUNS]
    played = [each for run in survivors if not futures.spent and (each := futures.recovery(run))]
    if len(played) < FEWEST_SURVIVORS:
        return None, None
    fit = _span([each.fit for each in played])
    return _span([each.wakes for each in played]) if case.out_cold else None, None if fit.latest == 0 else fit


def _span(times: Sequence[int | None]) -> Span:
    known = [YEAR + 1 if time is None else time for time in times]
    soonest, latest = (percentile(known, percent) for percent in (10, 90))
    return Span(soonest if soonest <= YEAR else None, latest if latest <= YEAR else None)


def _deaths(fates: Sequence[Fate], within: int) -> list[Fate]:
    return [each for each in fates if each.cause is not None and each.after <= within]


def _share_in_danger(fates: Sequence[Fate], within: int) -> float:
    return sum(each.in_danger or each.after > within for each in fates) / len(fates)


def _curve(fates: Sequence[Fate], within: int) -> list[float]:
    times = sorted(each.after for each in _deaths(fates, within))
    steps = (within * step / CURVE_STEPS for step in range(CURVE_STEPS + 1))
    return [1 - bisect_right(times, time) / len(fates) for time in steps]


def percentile(values: Sequence[T], percent: int) -> T:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]
