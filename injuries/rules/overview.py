"""A patient at a glance, put together the same way for every ruleset."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules import energy
from injuries.rules.case import Case
from injuries.rules.effects import sheet as effects
from injuries.rules.state import Bruise, Wound
from injuries.rules.summary import ConditionKind, Grade, State, Summary

_STATES = {
    Grade.NONE: State.UNHURT,
    Grade.SLIGHT: State.SCRATCHED,
    Grade.LIGHT: State.HURT,
    Grade.MODERATE: State.HURT,
    Grade.SEVERE: State.WOUNDED,
    Grade.GRAVE: State.WOUNDED,
}
_OF_THINGS = {
    State.UNHURT: "Intact",
    State.HURT: "Damaged",
    State.WOUNDED: "Battered",
    State.DOWN: "Broken",
    State.DYING: "Failing",
    State.DEAD: "Destroyed",
}


class Spot(Struct):
    """How one location is, for the body figure."""

    wound: Grade = Grade.NONE
    bruise: Grade = Grade.NONE
    bleeding: bool = False
    broken: bool = False


class Overview(Struct, frozen=True):
    state: State
    label: str
    """The state in a word that fits the patient: a door is `Destroyed`, not `Dead`."""
    tone: State
    """The state whose color suits `label`."""
    grade: Grade
    headline: str
    """`Serious wound, torso`"""
    penalty: int
    """The sum of the penalties that touch everything."""
    badges: list[ConditionKind]
    """The worst first."""
    spots: dict[str, Spot]
    summary: Summary


def state_label(state: State, *, inanimate: bool) -> str:
    return _OF_THINGS.get(state, state.label) if inanimate else state.label


def state_words() -> list[str]:
    return [*(state.key for state in State), *(label.lower() for label in _OF_THINGS.values())]


def state_of(case: Case[Any]) -> State:
    return _state(case, case.ruleset.grade(case))


def _state(case: Case[Any], grade: Grade) -> State:
    kinds = case.ruleset.condition_kinds
    return max(
        [
            _STATES[grade],
            effects.state_of(case),
            *(kinds[each.kind].state for each in case.injuries.conditions),
        ]
    )


def overview(case: Case[Any]) -> Overview:
    ruleset = case.ruleset
    summary = ruleset.summarize(case)
    if energy.reserve_size(case):
        summary = replace(summary, gauges=[*summary.gauges, energy.gauge(case)])
    if case.dormant:
        summary = replace(summary, penalties=[], warnings=[])
    elif not case.dead and (more := ruleset.combined.penalties(case)):
        summary = replace(summary, penalties=[*summary.penalties, *more])
    kinds = [
        ruleset.condition_kinds[key] for key in dict.fromkeys(each.kind for each in case.injuries.conditions)
    ]
    worst = next(iter(worst_first(case)), None)
    grade = ruleset.grade(case)
    state = _state(case, grade)
    headline = summary.headline
    if worst and not headline:
        headline = ruleset.name_injury(worst) + (f", {case.body[worst.location]}" if worst.location else "")
    headline = ", ".join(filter(None, [headline, effects.fatigue_headline(case)]))
    badges = [kind for kind in kinds if kind.badge and (state is not State.DEAD or kind.state is State.DEAD)]
    badges += [each for each in effects.badges(case) if all(each.label != kind.label for kind in badges)]
    label, tone = _word(state, grade, summary, inanimate=case.inanimate)
    return Overview(
        state=state,
        label=label,
        tone=tone,
        grade=grade,
        headline=headline,
        penalty=sum(each.value or 0 for each in summary.penalties if each.general),
        badges=sorted(badges, key=lambda kind: -kind.state),
        spots=_spots(case),
        summary=summary,
    )


def _word(state: State, grade: Grade, summary: Summary, *, inanimate: bool) -> tuple[str, State]:
    """A state counts only injuries, and coarsely. Where its own word would mislead, another is used."""
    fatigue = next((each for each in summary.gauges if each.key == "fatigue"), None)
    if state is State.WOUNDED and grade is Grade.GRAVE and not inanimate:
        return "Critical", State.DOWN
    if fatigue and state <= State.HURT and fatigue.value <= 0 < fatigue.limit:
        return "Exhausted", State.WOUNDED
    if fatigue and state < State.HURT and fatigue.grade >= Grade.MODERATE:
        return "Tired", State.HURT
    return state_label(state, inanimate=inanimate), state


def worst_first(case: Case[Any]) -> list[Wound[Any] | Bruise]:
    levels = case.ruleset.levels
    return sorted(
        case.injuries_on_sheet, key=lambda each: (-levels[each.level], isinstance(each, Bruise), -each.points)
    )


def is_injured(case: Case[Any], *, effects: bool = True) -> bool:
    """Scars, permanent effects and death itself do not count. Without `effects`, nor do running ones."""
    state, kinds = case.injuries, case.ruleset.condition_kinds
    ailing = (effects and state.effects) or any(not kinds[each.kind].lasting for each in state.conditions)
    return not case.dead and bool(state.wounds or state.bruises or state.bloodloss or state.fatigue or ailing)


def is_whole(case: Case[Any]) -> bool:
    """Alive, with nothing at all left on the sheet."""
    return not (case.dead or is_injured(case) or case.injuries.conditions)


def is_bleeding(case: Case[Any]) -> bool:
    kinds = case.ruleset.condition_kinds
    return not case.dead and any(kinds[each.kind].bleeding for each in case.injuries.conditions)


def _spots(case: Case[Any]) -> dict[str, Spot]:
    levels, kinds = case.ruleset.levels, case.ruleset.condition_kinds
    spots: dict[str, Spot] = {}

    def at(location: str | None) -> Spot:
        return spots.setdefault(location or case.body.center.key, Spot())

    for wound in case.wounds:
        spot = at(wound.location)
        spot.wound = max(spot.wound, levels[wound.level])
    for bruise in case.injuries.bruises:
        at(bruise.location).bruise = levels[bruise.level]
    for condition in case.injuries.conditions:
        kind = kinds[condition.kind]
        if condition.location and (kind.bleeding or kind.broken):
            spot = at(condition.location)
            spot.bleeding |= kind.bleeding and not case.dead
            spot.broken |= kind.broken
    return spots
