"""The things that can be done to a patient. Each leaves the case settled."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec.structs import replace

from injuries.rules import chronicle
from injuries.rules.aiming import blows_of
from injuries.rules.case import DEAD, SCAR, Case
from injuries.rules.effect import ActiveEffect, Effect
from injuries.rules.effects import course
from injuries.rules.effects.events import queued_for
from injuries.rules.effects.fire import ignite, kindled_by
from injuries.rules.effects.presets import carried_over
from injuries.rules.energy import charge_healers
from injuries.rules.errors import RuleError
from injuries.rules.events import Action, Roll, Treatment
from injuries.rules.facts import Landed
from injuries.rules.fields import Role, accepted_values, fields_of
from injuries.rules.harming import proof_against
from injuries.rules.healers import begun_since, break_off, healers_of, under_way
from injuries.rules.hit import Blow, Hit, require_room, strike
from injuries.rules.profile import PARTS, Profile
from injuries.rules.remedies.use import RemedyRoll, Use, begin_use, usual_energy
from injuries.rules.remedy import Remedy
from injuries.rules.rolls import APP_ROLLS, Answer, settle_roll
from injuries.rules.ruleset import Ruleset
from injuries.rules.settling import roll_owed
from injuries.rules.settling import settle as settle
from injuries.rules.state import Bruise, Due, Injuries, Wound


def apply_hit(case: Case[Any], hit: Hit, *, preview: bool = False) -> Landed:
    """A preview leaves unrolled the rolls that follow and an effect's dice, even with automatic rolls."""
    require_room(case, more=2 if hit.damage.follow_up else 1)
    if hit.effect:
        course.check_usable(type(case), hit.effect)
    blows = blows_of(case, hit)
    chronicle.begin(case)
    landed = strike(case, *blows)
    course.when_struck(case)
    harmful = [blow for blow in blows if not proof_against(case, blow.source)]
    if not case.dead:
        landed.kindles = next(filter(None, map(kindled_by, harmful)), "")
        if hit.ignites and landed.kindles:
            ignite(case, landed.kindles)
    if hit.effect and not case.dead and _known_to_penetrate(case, harmful):
        course.start(case, hit.effect, hold_dice=preview, from_afar=hit.half)
    settle(case, roll=False if preview else None)
    return landed


def _known_to_penetrate(case: Case[Any], blows: list[Blow]) -> bool:
    ruleset = case.ruleset
    undecided = any(ruleset.rolls_to_penetrate(case, blow) for blow in blows if not blow.follows)
    return not undecided and any(ruleset.penetrates(case, blow) for blow in blows)


def start_effect(case: Case[Any], effect: Effect) -> ActiveEffect | None:
    """Gives None if the patient is proof against it."""
    chronicle.begin(case)
    started = course.start(case, effect)
    settle(case)
    return started


def end_effect(case: Case[Any], effect: ActiveEffect) -> None:
    chronicle.begin(case)
    course.end(case, effect)
    settle(case)


def try_to_end_effect(case: Case[Any], effect: ActiveEffect) -> None:
    """Owe the roll that the effect allows, such as the one to put out a fire."""
    chronicle.begin(case)
    course.try_to_end(case, effect)
    settle(case)


def answer_roll(case: Case[Any], due: Due[Roll[Any]], answer: Answer = APP_ROLLS) -> None:
    settle_roll(case, due, answer)
    settle(case)


def perform(
    case: Case[Any],
    action: Action[Any],
    *,
    healer: Case[Any] | None = None,
    secret: bool = False,
    take_over: bool = False,
) -> None:
    """`secret` keeps the healer's rolls for the GM.

    With `take_over`, the same treatment that is under way passes to this healer, and ends when it would have.
    """
    action = action.aimed(case)
    former = next((due for due in under_way(case) if take_over and action.repeats(due.event)), None)
    if not (former or action.offered(case)):
        raise RuleError(f"{action.title()} does not apply to this character now.", field="kind")
    _check_fields(case, action)
    if action.by_healer and healer and not healer.can_treat:
        raise RuleError("This healer is in no state to treat anyone. Choose another.", field="healer")
    if isinstance(action, Treatment):
        action = action.by(healer, own=healer is case)
    if action.by_healer or action.heals_freely or healer:
        chronicle.begin_treatment(case, healer.number if healer else None)
    else:
        chronicle.begin(case)
    if former:
        case.injuries.dues.remove(former)
        case.tell(f"had a new healer take over ({action.title()})", wound=action.subject)
    newest = case.injuries.counter
    with case.tended_by(healer.number if healer else None, secret=secret):
        action.perform(case)
    if action.heals_freely:
        chronicle.count_treatment(case)
    if work := begun_since(case, newest):
        work.at = former.at if former else work.at
        _make_time_for(case, action, work)
    if healer and isinstance(action, Treatment):
        action.charge(healer)
        settle(healer)
    if healer and healer.profile.auto_roll and not secret:
        roll_owed(case, lambda due: due.healer is not None and due.healer == healer.number)
    settle(case)


def use_remedy(
    case: Case[Any],
    remedy: Remedy,
    *,
    healer: Case[Any],
    energy: int | None = None,
    modifier: int = 0,
    overdraw: bool = False,
    secret: bool = False,
) -> None:
    """Use one of the healer's remedies on a patient, who may be the healer.

    `overdraw` lets its cost take them below 0 FP. `secret` keeps its name and its rolls for the GM.
    """
    chosen = Use(
        remedy,
        energy or usual_energy(remedy, healer),
        healer.number,
        own=healer is case,
        secret=secret,
        modifier=modifier,
        hindrance=case.ruleset.hindrance_of(healer),
    )
    chronicle.begin_treatment(case, healer.number)
    begin_use(case, healer, chosen, overdraw=overdraw)
    if healer.profile.auto_roll:
        roll_owed(case, lambda due: isinstance(due.event, RemedyRoll) and due.event.use is chosen)
    settle(case)
    collect_charges(case, [healer])


def collect_charges(case: Case[Any], healers: Iterable[Case[Any]]) -> list[Case[Any]]:
    """Make healers pay for the remedies that have just been rolled for a patient. Gives those who did."""
    charged = charge_healers(case, healers)
    for healer in charged:
        settle(healer)
    return charged


def stop_treatment(case: Case[Any], due: Due[Any]) -> None:
    case.injuries.dues.remove(due)
    case.tell(f"had a treatment stopped ({due.event.caption(case)})", wound=due.event.subject)
    settle(case)


def dismiss_healers(case: Case[Any], numbers: Collection[int]) -> None:
    """Stop whatever the healers with these numbers are doing for a patient."""
    if numbers:
        break_off(case, numbers)
        settle(case)


def dismiss_fallen_healers(cases: Collection[Case[Any]]) -> None:
    """Stop whatever those of them who can no longer treat are doing for the others."""
    fallen = {case.number for case in cases if not case.can_treat}
    for case in cases:
        dismiss_healers(case, healers_of(case) & fallen)


def end_fight(case: Case[Any]) -> None:
    case.ruleset.combined.end_fight(case)
    settle(case)


def thaw(case: Case[Any], seconds: int) -> None:
    """Move a patient who has been frozen for so long up to the present, as if no time had passed."""
    state = case.injuries
    timed: list[Wound[Any] | Bruise | Due[Any]] = [*state.wounds, *state.bruises, *state.dues]
    for each in timed:
        each.at += seconds
    for condition in state.conditions:
        condition.since += seconds
    case.ruleset.combined.thaw(case, seconds)
    settle(case)


def carry_over(case: Case[Any], ruleset: Ruleset[Any]) -> tuple[Profile, Injuries[Any, Any, Any]]:
    """What a patient takes to another ruleset: the values that fit it, effects, scars, wear and death."""
    injuries = ruleset.unhurt()
    injuries.count_on_from(case.injuries)
    injuries.wear = dict(case.injuries.wear)
    for condition in case.injuries.conditions:
        kind = case.ruleset.condition_kinds[condition.kind]
        if kind.key in (DEAD, SCAR):
            injuries.conditions.append(replace(condition, wound=None))
        elif kind.lasting:
            note = ": ".join(filter(None, [kind.label, condition.note]))
            injuries.conditions.append(replace(condition, kind=SCAR, wound=None, value=0, note=note))
    for effect in case.effects:
        definition = carried_over(effect.definition, type(case), ruleset.case)
        # It keeps its place in time, and none of the harm that it has done.
        unharmed = {"wound": None, "injury": 0, "unmarked": 0, "unhealed": 0, "fp": 0}
        injuries.effects.append(replace(effect, definition=definition, **unharmed))
        injuries.dues += map(replace, queued_for(case, effect))
    injuries.dues.sort(key=lambda due: due.number)
    kept = {str(each.number) for each in injuries.conditions}
    injuries.causes = {number: cause for number, cause in case.injuries.causes.items() if number in kept}
    return accepted_by(case.profile, ruleset), injuries


def accepted_by(profile: Profile, ruleset: Ruleset[Any]) -> Profile:
    """The profile, less any values that the ruleset refuses."""
    kept = {part: accepted_values(getattr(ruleset, part), getattr(profile, part)) for part in PARTS}
    return replace(profile, **kept)


def _make_time_for(case: Case[Any], action: Action[Any], work: Due[Any]) -> None:
    """So that a treatment which is begun at a halt gets its chance."""
    for due in case.injuries.dues:
        if due.at < work.at and not due.put_off and action.staves_off(due.event) and due.event.warning(case):
            due.at, due.put_off = work.at, True


def _check_fields(case: Case[Any], action: Action[Any]) -> None:
    for field in fields_of(type(action)):
        value = getattr(action, field.attribute)
        allowed = _allowed(case, action, field.role)
        if value is not None and allowed is not None and value not in allowed:
            raise RuleError(
                f"{action.title()} does not apply to that {field.label.lower()}.", field=field.key
            )


def _allowed(case: Case[Any], action: Action[Any], role: Role) -> Collection[int | str] | None:
    """The values that a field which points at something may take."""
    match role:
        case Role.WOUND:
            return [injury.number for injury in action.subjects(case)]
        case Role.LOCATION:
            return [location.key for location in action.places(case)]
        case Role.CONDITION:
            return [condition.number for condition in case.injuries.conditions]
        case Role.CONDITION_KIND:
            return list(case.ruleset.condition_kinds)
    return None
