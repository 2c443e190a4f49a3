"""Hits, rolls, treatments, time and undo."""

from typing import Any

from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import access
from campaign.actions import clock, hits, rolls, treatments, undo
from campaign.actions.errors import UndoBlocked
from campaign.actions.write import Result
from campaign.api.base import Endpoint
from campaign.api.replies import Change, change_response
from campaign.api.schema import documented, one_of
from campaign.history.descriptions import EntryPart, describe_entries, describe_log
from campaign.inputs.base import Choice, Input
from campaign.inputs.declared import input_for
from campaign.inputs.hits import hit_input, wants_preview
from campaign.inputs.play import ActionInput, ClockInput, RollAllInput, RollInput, TreatmentInput, UndoInput
from injuries.rules import registry


class HitChange(Change, omit_defaults=True):
    """A preview has no entry, but the `parts` of one, and the body that will `apply` just what it shows."""

    parts: list[EntryPart] | None = None
    apply: dict[str, Any] | None = None


class TreatmentChange(Change, omit_defaults=True):
    """With `wait`, it also has the clock's fields."""

    clock: int | None = None
    halted: str | None = None
    remaining: int | None = None


class ClockChange(Change):
    clock: int
    halted: str | None
    remaining: int


def actions_taking(base: type[Input], *, party: bool = False) -> type[Input]:
    kinds = dict.fromkeys(kind for each in registry.rulesets() for kind in each.action_kinds.values())
    options = (
        type(kind.__name__, (input_for(kind, base),), {"kind": Choice({kind.key(): kind.title()})})
        for kind in kinds
        if kind.for_party or not party
    )
    return one_of(f"Any{base.__name__}", options)


ANY_HIT = one_of("AnyHitInput", (hit_input(each.hit_options) for each in registry.rulesets()))


def hit_response(result: Result[Any]) -> Response:
    logs = {each: result.viewer.share_of(case.log) for each, case in result.cases.items()}
    parts = None if result.entry else [describe_log(each, log) for each, log in logs.items()]
    return change_response(result, HitChange, parts=parts)


class Hits(Endpoint):
    @documented("Apply or preview a hit", takes=ANY_HIT, gives=HitChange)
    def post(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        sent = self.submission(preview=wants_preview(request.data))
        return hit_response(hits.apply_hit(viewer, sent, character))


class Treatments(Endpoint):
    @documented(
        "Treat, act, or make a change by hand", takes=actions_taking(TreatmentInput), gives=TreatmentChange
    )
    def post(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        return change_response(treatments.treat(viewer, self.submission(), character), TreatmentChange)


class TreatmentStop(Endpoint):
    @documented("Stop a treatment that is under way", gives=Change)
    def post(self, request: Request, treatment_id: str) -> Response:
        viewer, character, number = access.roll_of(self.user, treatment_id)
        return change_response(treatments.stop_treatment(viewer, self.submission(), character, number))


class PartyTreatments(Endpoint):
    @documented("Act for the whole party", takes=actions_taking(ActionInput, party=True), gives=Change)
    def post(self, request: Request, campaign_id: str) -> Response:
        return change_response(treatments.treat_party(self.viewer(campaign_id), self.submission()))


class OneRoll(Endpoint):
    @documented("Answer a roll", takes=RollInput, gives=Change)
    def post(self, request: Request, roll_id: str) -> Response:
        viewer, character, number = access.roll_of(self.user, roll_id)
        return change_response(rolls.answer_roll(viewer, self.submission(), character, number))


class Rolls(Endpoint):
    @documented("Let the app make all your owed rolls", takes=RollAllInput, gives=Change)
    def post(self, request: Request, campaign_id: str) -> Response:
        return change_response(rolls.roll_all(self.viewer(campaign_id), self.submission()))


class Clock(Endpoint):
    @documented("Pass time", takes=ClockInput, gives=ClockChange)
    def post(self, request: Request, campaign_id: str) -> Response:
        return change_response(clock.pass_time(self.viewer(campaign_id), self.submission()), ClockChange)


class Undo(Endpoint):
    @documented("Undo an entry", takes=UndoInput, gives=Change)
    def post(self, request: Request, entry_id: str) -> Response:
        """A 409 lists under `later` the entries that `cascade` would also undo."""
        viewer, entry = access.entry_of(self.user, entry_id)
        try:
            return change_response(undo.undo(viewer, self.submission(), entry))
        except UndoBlocked as blocked:
            return Response(
                {"detail": blocked.detail, "later": describe_entries(viewer, blocked.later)},
                status.HTTP_409_CONFLICT,
            )


class Redo(Endpoint):
    @documented("Redo the latest undo", gives=Change)
    def post(self, request: Request, entry_id: str) -> Response:
        """The id is the undo's, or that of the entry which it undid."""
        viewer, entry = access.entry_of(self.user, entry_id)
        return change_response(undo.redo(viewer, self.submission(), entry))
