"""Owed rolls. Typed dice, the app's dice and the GM's rulings all take the one path here."""

from contextlib import nullcontext
from enum import StrEnum
from typing import Any

from msgspec import Struct

from injuries.rules import chronicle
from injuries.rules.case import Case
from injuries.rules.checks import Check, Outcome
from injuries.rules.errors import RuleError
from injuries.rules.events import Roll
from injuries.rules.facts import Rolled, Roller
from injuries.rules.origins import tracing
from injuries.rules.state import Due


class Ruling(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    WAIVE = "waive"


class Answer(Struct, frozen=True, kw_only=True):
    """With nothing given, the app rolls."""

    total: int | None = None
    ruling: Ruling | None = None
    choice: str | None = None
    effort: int = 0


APP_ROLLS = Answer()
NARROW_MARGINS = range(3)
_UNTENDED = nullcontext()


def place_in_queue(due: Due[Any]) -> tuple[int, int, int]:
    return due.at, due.event.order, due.number


def owed(case: Case[Any]) -> list[Due[Roll[Any]]]:
    """The rolls to make now, in the order to make them."""
    now = case.now
    rolls = [due for due in case.injuries.dues if due.at <= now and isinstance(due.event, Roll)]
    return sorted(rolls, key=place_in_queue)


def settle_roll(case: Case[Any], due: Due[Roll[Any]], answer: Answer = APP_ROLLS) -> None:
    roll = due.event
    check = roll.check(case)
    chronicle.follow(case, due)
    if answer is APP_ROLLS and not case.world.reports:
        outcome: Outcome | None = check.judge(case.world.dice.roll(check.dice, check.sides))
    else:
        outcome, text, by = _judge(case, check, answer)
        _report(case, due, check, outcome, text, by)
    if roll.by_healer and outcome and outcome.success:
        chronicle.count_treatment(case)
    case.injuries.dues.remove(due)
    tended = case.tended_by(due.healer, secret=due.secret) if due.healer or due.secret else _UNTENDED
    with tended, tracing(case, roll.key(), roll.subject):
        if outcome is None:
            roll.waive(case)
        else:
            roll.resolve(case, outcome)


def _report(
    case: Case[Any], due: Due[Roll[Any]], check: Check, outcome: Outcome | None, text: str, by: Roller
) -> None:
    roll = due.event
    judged = outcome is not None and check.passes_or_fails
    rolled = Rolled(
        kind=roll.key(),
        label=roll.caption(case),
        text=text,
        at=case.now,
        by=by,
        total=outcome.total if outcome else None,
        target=check.target,
        margin=outcome.margin if outcome and judged else None,
        wound=roll.subject,
        working=check.working,
        secret=due.secret,
        follows=case.follows,
    )
    if case.world.change and by is not Roller.GM and outcome and outcome.success:
        rolled.close = rolled.margin in NARROW_MARGINS and roll.warning(case) is not None
    case.log.add_roll(rolled)
    if outcome and due.healer and not due.secret:
        case.healers_rolls.append((due.healer, rolled, outcome.success))


def _judge(case: Case[Any], check: Check, answer: Answer) -> tuple[Outcome | None, str, Roller]:
    if sum(given is not None for given in (answer.total, answer.ruling, answer.choice)) > 1:
        raise RuleError("Give only one of a total, a ruling and a choice.")
    if not 0 <= answer.effort <= check.most_effort:
        allowed = f"at most {check.most_effort}" if check.most_effort else "no"
        raise RuleError(f"This roll can take {allowed} effort.", field="effort")
    if answer.ruling is Ruling.WAIVE:
        return None, "waived by the GM", Roller.GM
    if answer.ruling:
        if not check.passes_or_fails:
            raise RuleError("This roll has no target to pass or fail. Roll it or waive it.", field="ruling")
        passed = answer.ruling is Ruling.PASS
        outcome = Outcome(success=passed, margin=0 if passed else -1)
        return outcome, f"ruled a {'success' if passed else 'failure'} by the GM", Roller.GM
    if answer.choice is not None:
        if answer.choice not in check.choices:
            options = (
                f"Choose one of: {', '.join(check.choices)}."
                if check.choices
                else "This roll has no choices."
            )
            raise RuleError(options, field="choice")
        return Outcome(choice=answer.choice), f"the GM picked {check.choices[answer.choice]}", Roller.GM
    if answer.total is None:
        total, by = case.world.dice.roll(check.dice, check.sides), Roller.APP
    elif answer.total in check.totals:
        total, by = answer.total, Roller.TABLE
    else:
        shows = f"{check.totals[0]} to {check.totals[-1]}"
        raise RuleError(f"{check.notation} shows {shows}, not {answer.total}.", field="total")
    outcome = check.judge(total, answer.effort)
    return outcome, check.report(outcome), by
