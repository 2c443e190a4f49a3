"""The quick line. It writes nothing itself: each line is one call of another action."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from django.core.signing import BadSignature, Signer

from campaign.access import Sight, Viewer, first_or_404
from campaign.actions import clock, effects, fights, hits, rolls, treatments, undo
from campaign.actions.line_plans import Call, Plan, Planner, Verb
from campaign.actions.write import Result, Submission, earlier_attempt, replay, require_open
from campaign.history.descriptions import EntryPart, describe_log
from campaign.inputs.base import invalid, require_modest
from campaign.inputs.line import LineInput
from campaign.models import Character, Kind
from injuries.rules.case import Case
from injuries.rules.errors import RuleError

ACTIONS: dict[Verb, Callable[..., Result[Any]]] = {
    Verb.HIT: hits.apply_hit,
    Verb.TREAT: treatments.treat,
    Verb.START_EFFECT: effects.start_effect,
    Verb.START_GROUP_EFFECT: effects.start_group_effect,
    Verb.END_EFFECT: effects.end_effect,
    Verb.END_PARTY_EFFECT: effects.end_party_effect,
    Verb.ANSWER_ROLL: rolls.answer_roll,
    Verb.ROLL_ALL: rolls.roll_all,
    Verb.PASS_TIME: clock.pass_time,
    Verb.START_FIGHT: fights.start_fight,
    Verb.NEXT_TURN: fights.next_turn,
    Verb.GIVE_TURN: fights.give_turn,
    Verb.END_FIGHT: fights.end_fight,
    Verb.UNDO: undo.undo,
    Verb.REDO: undo.redo,
}


@dataclass
class LinePreview:
    viewer: Viewer
    text: str
    plan: Plan
    before: Mapping[Character, Case[Any]]
    """Everyone in play whom the viewer can see."""
    after: dict[Character, Case[Any]]
    """Those whom it would change. Empty if that depends on dice that are rolled only when it is applied."""

    @property
    def parts(self) -> list[EntryPart]:
        return [describe_log(each, self.viewer.share_of(case.log)) for each, case in self.after.items()]

    @property
    def previewed(self) -> str:
        """The call, with its dice as they fell. It is good only with this text."""
        call = msgspec.to_builtins(self.plan.call)
        return _signer(self.viewer, self.text).sign_object(call, compress=True)


def preview_line(viewer: Viewer, submission: Submission) -> LinePreview:
    text = _read(submission)["text"]
    # Read first, so that anything written from now on makes a hit's preview stale.
    newest = hits.newest_entry(viewer)
    planner = Planner(viewer, submission.dice)
    plan = _plan(planner, text)
    preview = LinePreview(viewer, text, plan, planner.cases, {})
    if plan.call.verb is Verb.PASS_TIME:
        # It is not played: that is slow, and would show a future that will not come.
        viewer.require_gm("pass time")
        return preview
    result = _call(viewer, replace(submission, preview=True), plan.call)
    if plan.call.verb is Verb.HIT:
        plan.call.data, plan.call.seen = result.reply.apply, newest or ""
    rolls_made = sum(len(case.log.rolls) for case in result.cases.values())
    if plan.call.verb is Verb.HIT or rolls_made <= ("total" in plan.call.data):
        preview.after = {
            each: case for each, case in result.cases.items() if viewer.sight(each) is Sight.FULL
        }
    return preview


def apply_line(viewer: Viewer, submission: Submission) -> Result[Any]:
    values = _read(submission)
    # A retry is known by its text, which may mean something else by now, as "undo" does.
    submission = replace(submission, fixed_digest=submission.digest("line", viewer.campaign))
    if entry := earlier_attempt(viewer.user, submission, submission.fixed_digest):
        return replay(viewer, entry, clock.ClockStep if entry.kind == Kind.CLOCK else Any)
    if "previewed" not in values:
        call = _plan(Planner(viewer, submission.dice), values["text"]).call
        call.seen = ""
        return _call(viewer, submission, call)
    try:
        signed = _signer(viewer, values["text"]).unsign_object(values["previewed"])
    except BadSignature:
        raise invalid("That is not the preview of this line. Look again.", "previewed") from None
    return _call(viewer, submission, msgspec.convert(signed, Call))


def _read(submission: Submission) -> dict[str, Any]:
    require_modest(submission.data)
    return LineInput.read(submission.data, form=submission.form)


def _plan(planner: Planner, text: str) -> Plan:
    require_open(planner.viewer.campaign)
    try:
        return planner.plan(text)
    except RuleError as error:
        raise invalid(str(error), "text") from None


def _call(viewer: Viewer, submission: Submission, call: Call) -> Result[Any]:
    about: list[object] = []
    if call.character:
        about.append(first_or_404(viewer.characters().with_owners().filter(public_id=call.character)))
    if call.number is not None:
        about.append(call.number)
    if call.entry:
        about.append(first_or_404(viewer.entries().filter(public_id=call.entry)))
    return ACTIONS[call.verb](viewer, replace(submission, data=call.data, form=False, seen=call.seen), *about)


def _signer(viewer: Viewer, text: str) -> Signer:
    return Signer(salt=f"woundbook.line {viewer.campaign.public_id} {viewer.user.pk} {text}")
