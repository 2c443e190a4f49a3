"""What threatens a patient and what to do about it next, from what their ruleset's mechanics declare."""

from operator import attrgetter
from typing import Any

from injuries.rules import play
from injuries.rules.case import Case, World
from injuries.rules.effects.events import EffectEvent
from injuries.rules.errors import RuleError
from injuries.rules.events import Action, Treatment
from injuries.rules.healers import under_way
from injuries.rules.needs import Need, Priority, Regimen, Risk, Urgency
from injuries.rules.profile import Profile
from injuries.rules.rolls import owed, place_in_queue

LEAST_CHANCE = 5
"""In percent. A treatment that is less likely to work is not worth its time."""


def risks(case: Case[Any], *, secrets: bool = True) -> list[Risk]:
    """What may kill them if they are left alone, the most urgent first, and each once."""
    if case.dead or case.dropped:
        return []
    found = [each for each in case.ruleset.combined.risks(case) if secrets or not each.secret]
    found.sort(key=attrgetter("urgency"))
    if not (found and found[0].urgency is Urgency.MINUTES) and _owes_a_dangerous_roll(case):
        found.insert(0, Risk(Urgency.MINUTES, "damage" if case.inanimate else "their wounds"))
    by_name: dict[str, Risk] = {}
    for each in found:
        by_name.setdefault(each.name, each)
    return list(by_name.values())


def in_danger(case: Case[Any], *, secrets: bool = True) -> bool:
    """It rolls nothing and copies nothing, so a page can ask it of everyone."""
    return bool(risks(case, secrets=secrets))


def needs(case: Case[Any]) -> list[Need]:
    """The treatments that are called for and not yet under way, from what saves most."""
    if case.dead or case.dropped:
        return []
    begun = [due.event for due in under_way(case)]
    wanted = [
        need
        for need in case.ruleset.combined.care(case)
        if need.treatment.offered(case) and not any(map(need.treatment.repeats, begun))
    ]
    return sorted(wanted, key=attrgetter("priority"))


def next_treatment(case: Case[Any], healer: Case[Any], *, tried_today: bool = False) -> Need | None:
    """The first of the patient's needs that this healer can meet. `play.perform` begins its treatment.

    `tried_today` passes over those that are tried once a day.
    """
    if not healer.can_treat:
        return None
    wanted = (need for need in needs(case) if not (need.daily and tried_today))
    return next((need for need in wanted if chance_of(case, healer, need.treatment) >= LEAST_CHANCE), None)


def chance_of(case: Case[Any], healer: Case[Any], treatment: Action[Any]) -> int:
    """In percent: 100 for what takes no roll, and 0 for what this healer cannot try."""
    if not isinstance(treatment, Treatment):
        return 100
    try:
        chance = treatment.by(healer, own=healer is case).check(case).chance
    except RuleError:
        return 0
    return 100 if chance is None else chance


def interrupts(new: Priority, current: Priority) -> bool:
    """Whether a healer leaves one treatment for another, which they do only to save a life."""
    return new < current and (new is Priority.REVIVE or current is Priority.MEND)


def can_help(case: Case[Any]) -> bool:
    """Whether to count on them as a healer without being told to. The party's wagon is not one."""
    return case.can_treat and not case.inanimate


def total_skill(healer: Case[Any]) -> int:
    """A rough measure, for telling a medic from a bystander."""
    return sum(getattr(healer.skills, name) or 0 for name in healer.skills.__struct_fields__)


def time_left(case: Case[Any], *, secrets: bool = True) -> int | None:
    """The seconds until the first thing in the queue that could kill them as they are now."""
    dues = (due for due in sorted(case.injuries.dues, key=place_in_queue) if secrets or not due.secret)
    fatal = (due for due in dues if (danger := due.event.warning(case)) and danger.fatal)
    return next((max(due.at - case.now, 0) for due in fatal), None)


def hired_healer(world: World, skill: int) -> Case[Any]:
    """Somebody outside the party, who has every healer's skill at this level. 12 is a professional."""
    return world.admit(Profile(skills=world.ruleset.healer_skills(skill)))


def set_care(case: Case[Any], regimen: Regimen) -> None:
    """Each ruleset takes the parts that it has rules for. Where nothing would change, nothing is reported."""
    for action in case.ruleset.combined.regimen(case, regimen):
        now = action.initial(case)
        if action.offered(case) and any(getattr(action, key) != value for key, value in now.items()):
            play.perform(case, action)


def _owes_a_dangerous_roll(case: Case[Any]) -> bool:
    # Effects declare their own risks, and asking one for its danger copies the patient.
    events = (due.event for due in owed(case) if not isinstance(due.event, EffectEvent))
    return any(event.warning(case) for event in events)
