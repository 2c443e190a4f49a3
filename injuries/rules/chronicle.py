"""What a history needs beyond the facts: each thing's cause, the turning points, and who did how much.

Each blow, action and due item first says what is at work. Tidying afterward notes what that changed.
All of it is skipped in a world that does not number its changes.
"""

from typing import Any

from msgspec.structs import replace

from injuries.rules.case import Case
from injuries.rules.case.base import Baseline
from injuries.rules.causes import NOBODY, Agent, Cause
from injuries.rules.effects.events import EffectEvent
from injuries.rules.facts import Wounded
from injuries.rules.overview import state_of
from injuries.rules.readings import Reading, extend
from injuries.rules.state import Due


def reading_of(case: Case[Any]) -> Reading:
    fatigue = case.injuries.fatigue
    totals = case.ruleset.injury_total(case), case.blood_lost, fatigue.points if fatigue else 0
    return Reading(case.now, state_of(case), *totals)


def begin(case: Case[Any]) -> None:
    """What happens next is the present change's own doing: a blow, an effect's start or an edit."""
    if change := case.world.change:
        _turn_to(case, Cause(change, case.now), Agent(change))


def begin_treatment(case: Case[Any], healer: int | None) -> None:
    if change := case.world.change:
        _turn_to(case, Cause(change, case.now), Agent(treatment=True, healer=healer))


def follow(case: Case[Any], due: Due[Any]) -> None:
    """What happens next comes of this roll or timer."""
    if not case.world.change:
        return
    event = due.event
    cause = case.effect(event.effect).cause if isinstance(event, EffectEvent) else case.cause_of(due.number)
    follows = None
    if cause and due.at <= cause.at:
        # However late it is made, what it calls for at once follows the same blow.
        cause = replace(cause, at=case.now)
        follows = None if cause.secret or cause.change == case.world.change else cause.change
    elif event.subject:
        cause = case.cause_of(event.subject)
    _turn_to(case, cause, Agent(treatment=True, healer=due.healer) if event.by_healer else NOBODY)
    case.follows = follows


def count_treatment(case: Case[Any]) -> None:
    """If it is a treatment that is at work, it has worked."""
    if case.agent.treatment:
        case.log.add_share(case.agent, treatments=1)


def conclude(case: Case[Any]) -> None:
    """Note what has changed. Whatever was at work is done."""
    if not case.world.change:
        return
    _turn_to(case, None, NOBODY)
    state = case.injuries
    if state.causes:
        kinds = (state.wounds, state.bruises, state.conditions, state.dues)
        present = {str(each.number) for kind in kinds for each in kind}
        state.causes = {number: cause for number, cause in state.causes.items() if number in present}


def _turn_to(case: Case[Any], cause: Cause | None, agent: Agent) -> None:
    """`agent` answers for any healing. Harm is a treatment's own, or else its wound's."""
    now = Baseline(reading_of(case), {wound.number: wound.points for wound in case.wounds})
    if before := case.baseline:
        if now.reading.values != before.reading.values:
            extend(case.log.readings, now.reading)
        if now.wounds != before.wounds:
            _note_wounds(case, before.wounds, now.wounds)
    case.baseline, case.cause, case.agent, case.follows = now, cause, agent, None


def _note_wounds(case: Case[Any], before: dict[int, int], after: dict[int, int]) -> None:
    log, ruleset = case.log, case.ruleset
    # Shares add up to the change in the sum, so that wounds which combine are not taken for healed.
    gain = sum(after.values()) - sum(before.values())
    if gain < 0 and not case.dormant:
        log.add_share(case.agent, healed=-gain)
    for wound in reversed(case.wounds):
        if (growth := wound.points - before.get(wound.number, 0)) <= 0:
            continue
        agent = Agent.of(case.cause_of(wound.number))
        name, grade = ruleset.name_injury(wound), ruleset.levels[wound.level]
        log.add_wound(Wounded(wound.number, wound.location, name, grade, wound.points, case.now, agent))
        if gain > 0:
            log.add_share(case.agent if case.agent.treatment else agent, taken=min(growth, gain))
            gain -= growth
