"""Work that belongs to a healer: treatments under way, and conditions that somebody keeps up."""

from collections.abc import Collection
from typing import Any

from injuries.rules.case import Case
from injuries.rules.facts import Fact, Weight
from injuries.rules.state import Due


def under_way(case: Case[Any]) -> list[Due[Any]]:
    """The treatments that this patient is being given, those that wait only for their roll included."""
    return [due for due in case.injuries.dues if due.event.by_healer]


def begun_since(case: Case[Any], counter: int) -> Due[Any] | None:
    """The treatment that has begun since the patient's counter stood there, if it is still under way."""
    return next((due for due in under_way(case) if due.number > counter), None)


def healers_of(case: Case[Any]) -> set[int]:
    state = case.injuries
    return {each.healer for kind in (state.dues, state.conditions) for each in kind if each.healer}


def is_healers_roll(due: Due[Any]) -> bool:
    """Whether the healer makes it. A secret one is made as the patient's own are, but by the GM."""
    return due.healer is not None and not due.secret


def break_off(case: Case[Any], healers: Collection[int]) -> None:
    """End the work of healers who cannot go on. The case needs tidying afterward."""
    state, kinds = case.injuries, case.ruleset.condition_kinds
    ended = [(due.event.caption(case), due.event.subject) for due in state.dues if due.healer in healers]
    ended += [(kinds[each.kind].label, each.wound) for each in state.conditions if each.healer in healers]
    state.dues = [due for due in state.dues if due.healer not in healers]
    state.conditions = [each for each in state.conditions if each.healer not in healers]
    for title, wound in ended if not case.dead else ():
        case.alarm(f"lost their healer, which stopped the treatment ({title})", wound=wound)


def hand_over(case: Case[Any], healer: Case[Any], relief: Case[Any]) -> None:
    """Whatever the healer keeps up for this patient passes to the relief, with no roll."""
    for each in case.injuries.conditions:
        if each.healer == healer.number:
            each.healer = relief.number
            label = case.ruleset.condition_kinds[each.kind].label
            case.aside(f"had a new healer take over ({label})", wound=each.wound)


def report_rolls(case: Case[Any], healer: Case[Any]) -> None:
    """Tell a healer how their rolls for this patient went."""
    for number, roll, success in case.healers_rolls:
        if number == healer.number:
            text = f"{'succeeded' if success else 'failed'} as healer ({roll.label})"
            healer.log.add(Fact(text, roll.at, Weight.NOTABLE, working=(roll.text,), follows=roll.follows))
