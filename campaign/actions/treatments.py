"""Whatever a ruleset offers on the sheet: treatments, things that a character does, and changes by hand."""

from collections.abc import Mapping
from typing import Any

from campaign.access import keeps_numbers_secret
from campaign.actions.change import Change
from campaign.actions.clock import advance
from campaign.actions.write import writes
from campaign.inputs.base import Input, invalid
from campaign.inputs.declared import input_for
from campaign.inputs.play import ActionInput, TreatmentInput
from campaign.models import Audience, Character, Kind
from injuries.rules import play
from injuries.rules.events import Action, Treatment, Who
from injuries.rules.fields import build
from injuries.rules.words import key_of


@writes(Kind.TREATMENT)
def treat(change: Change, character: Character) -> None:
    viewer, character = change.viewer, change.reopen(character)
    kind = _kind(change, change.campaign.engine.action_kinds)
    viewer.require_action(kind, character)
    values, action = _read(change, kind, TreatmentInput)
    if values["wait"]:
        viewer.require_gm("pass time")
    if values.get("healer"):
        [healer] = change.find([values["healer"]], "healer")
        viewer.require(viewer.controls(healer), "Choose a character of your own as the healer.")
        change.entry.actor = healer
    if kind.who is Who.GM:
        change.entry.kind = Kind.BY_HAND
    case = change.case(character)
    started = case.injuries.counter
    actor = change.entry.actor
    secret = bool(actor and keeps_numbers_secret(actor))
    play.perform(case, action, healer=change.case(actor) if actor else None, secret=secret)
    if values["wait"] and isinstance(action, Treatment):
        for due in case.pending(type(action), wound=action.subject):
            if due.number > started and due.at > case.now:
                advance(change, due.at - case.now, leave=None if case.profile.auto_roll else due)
    if character.hidden and change.entry.audience == Audience.TABLE:
        # The players see the time pass, and must not learn that it went on treating somebody.
        change.entry.kind, change.entry.actor = Kind.CLOCK, None


@writes(Kind.TREATMENT)
def treat_party(change: Change) -> None:
    """The same action, such as setting how they rest, for every PC that it applies to."""
    change.viewer.require_gm("act for the whole party")
    kinds = {key: kind for key, kind in change.campaign.engine.action_kinds.items() if kind.for_party}
    _, action = _read(change, _kind(change, kinds), ActionInput)
    party = change.cases(change.open(change.campaign.characters.active().filter(npc=False)))
    able = [case for case in party if action.offered(case)]
    if not able:
        raise invalid(f"{action.title()} applies to nobody in the party now.", "kind")
    for case in able:
        play.perform(case, action)


def _kind(change: Change, kinds: Mapping[str, type[Action[Any]]]) -> type[Action[Any]]:
    typed = change.data.get("kind") if isinstance(change.data, Mapping) else None
    if not isinstance(typed, str) or key_of(typed) not in kinds:
        raise invalid(f"Choose one of: {', '.join(kinds)}." if kinds else "This ruleset has none.", "kind")
    return kinds[key_of(typed)]


def _read(change: Change, kind: type[Action[Any]], base: type[Input]) -> tuple[dict[str, Any], Action[Any]]:
    values = change.read(input_for(kind, base))
    return values, build(kind, values | {"kind": kind.key()})
