"""Whatever a ruleset offers on the sheet: treatments, things that a character does, and changes by hand."""

from collections.abc import Mapping
from typing import Any

from campaign.access import keeps_numbers_secret
from campaign.actions.care import require_staff
from campaign.actions.change import Change
from campaign.actions.clock import ClockStep, advance, require_fresh_page
from campaign.actions.errors import Conflict
from campaign.actions.write import writes
from campaign.inputs.base import Input, invalid
from campaign.inputs.declared import input_for
from campaign.inputs.play import STAFF_ID, ActionInput, TreatmentInput
from campaign.models import Character, Kind
from injuries import services
from injuries.rules import play
from injuries.rules.case import Case
from injuries.rules.damage import Amount
from injuries.rules.events import Action, Roll, Who
from injuries.rules.fields import build, fields_of
from injuries.rules.healers import is_healers_roll, under_way
from injuries.rules.triage import job_of, shifts_of
from injuries.rules.words import key_of
from injuries.services import treated_by


@writes(Kind.TREATMENT)
def treat(change: Change, character: Character) -> ClockStep | None:
    """Returns the time that passed, if the input said to `wait`."""
    viewer, character = change.viewer, change.reopen(character)
    kind = _kind(change, change.campaign.engine.action_kinds)
    viewer.require_action(kind, character)
    values, case = change.read(input_for(kind, TreatmentInput)), change.case(character)
    action = _build(kind, values | _rolled(kind, values, case))
    if values["wait"]:
        viewer.require_gm("pass time")
        require_fresh_page(change, "so nothing was begun")
    staff = require_staff(change, "healer") if values.get("healer") == STAFF_ID else None
    if values.get("healer") and not staff:
        [healer] = change.find([values["healer"]], "healer")
        viewer.require(viewer.controls(healer), "Choose a character of your own as the healer.")
        change.entry.actor = healer
    for due in under_way(case) if values["take_over"] else ():
        if action.aimed(case).repeats(due.event):
            viewer.require(
                viewer.may_take_over(kind, character, due), "Only the GM can take over from an NPC."
            )
    if kind.who is Who.GM:
        change.entry.kind = Kind.BY_HAND
    actor = change.entry.actor
    if values.get("rescue") and (rescuer := change.case(actor) if actor else staff):
        _call_away(change, rescuer, case, action)
    work = services.treat(
        patient=character.patient_id,
        action=action,
        within=change.unit,
        healer=actor.patient_id if actor else staff,
        secret=bool(actor and keeps_numbers_secret(actor)),
        take_over=values["take_over"],
    )
    if not (values["wait"] and work and work.at > case.now):
        return None
    roller = change.case(actor) if actor and is_healers_roll(work) else case
    by_hand = isinstance(work.event, Roll) and not roller.profile.auto_roll
    if character.hidden:
        # The players see the time pass, and must not learn that it went on treating somebody.
        change.entry.kind, change.entry.actor = Kind.CLOCK, None
    return advance(change, work.at - case.now, leave=work if by_hand else None)


def _call_away(change: Change, healer: Case[Any], patient: Case[Any], action: Action[Any]) -> None:
    """A healer has one patient at a time, as in triage."""
    change.viewer.require_gm("call a healer away from their work")
    change.open(change.campaign.characters.active().filter(treated_by()))
    cases = change.cases(change.in_play())
    party = change.cases(each for each in change.in_play() if not each.npc)
    for shift in shifts_of([healer], cases, party):
        if not shift.can_take(job_of(patient, action)):
            raise Conflict("That healer is busy with work that is as urgent, so nothing was begun.")
        shift.turn_to(patient)


@writes(Kind.TREATMENT)
def stop_treatment(change: Change, character: Character, number: int) -> None:
    character = change.reopen(character)
    change.read(Input)
    case = change.case(character)
    due = next((due for due in change.viewer.under_way(character, case) if due.number == number), None)
    if due is None:
        raise Conflict("That treatment is not under way now.")
    change.viewer.require(
        change.viewer.may_stop(character, due),
        "Only the GM, the healer and the patient can stop a treatment.",
    )
    play.stop_treatment(case, due)


@writes(Kind.TREATMENT)
def treat_party(change: Change) -> None:
    """The same action, such as setting how they rest, for every PC that it applies to."""
    change.viewer.require_gm("act for the whole party")
    kinds = {key: kind for key, kind in change.campaign.engine.action_kinds.items() if kind.for_party}
    kind = _kind(change, kinds)
    values = change.read(input_for(kind, ActionInput))
    party = change.open(change.campaign.characters.party())
    able = [each for each in party if kind.offered(change.case(each))]
    if not able:
        raise invalid(f"{kind.title()} applies to nobody in the party now.", "kind")
    for each in able:
        # What a page's form leaves out stays as each has it.
        action = _build(kind, (kind.initial(change.case(each)) if change.form else {}) | values)
        services.treat(patient=each.patient_id, action=action, within=change.unit)


def _kind(change: Change, kinds: Mapping[str, type[Action[Any]]]) -> type[Action[Any]]:
    typed = change.data.get("kind") if isinstance(change.data, Mapping) else None
    if not isinstance(typed, str) or key_of(typed) not in kinds:
        raise invalid(f"Choose one of: {', '.join(kinds)}." if kinds else "This ruleset has none.", "kind")
    return kinds[key_of(typed)]


def _rolled(kind: type[Action[Any]], values: dict[str, Any], case: Case[Any]) -> dict[str, int]:
    """The totals of the numbers that were typed as dice. Each is at least 1."""
    totals = {}
    for field in fields_of(kind):
        if isinstance(amount := values.get(field.key), Amount):
            total = max(amount.total(case.roll(f"{field.label} ({amount})", amount.dice, amount.sides)), 1)
            totals[field.key] = min(total, field.high or total)
    return totals


def _build(kind: type[Action[Any]], values: dict[str, Any]) -> Action[Any]:
    return build(kind, values | {"kind": kind.key()})
