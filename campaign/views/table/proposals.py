"""The GM's side of a proposed hit: its preview, and accepting, changing or declining it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac

from campaign.access import Viewer
from campaign.actions import proposals
from campaign.actions.hits import newest_entry
from campaign.actions.write import Submission
from campaign.history.descriptions import EntryPart, describe_log
from campaign.inputs.hits import hit_input
from campaign.models import Character, Proposal
from campaign.readmodel.characters import VisibleSheet
from campaign.readmodel.proposals import VisibleProposal, read_proposal
from campaign.roster import open_cases
from campaign.views.lookups import proposal_view
from campaign.views.refusals import attempt
from campaign.views.replies import board_url, reply
from campaign.views.submissions import submission
from campaign.views.table.hit import previewed, result_label
from injuries.rules.body import RANDOM
from injuries.rules.case import Case
from injuries.rules.damage import DamageType
from injuries.rules.dice import RandomDice

MOST_SHOWN = 3
CHANGEABLE = ("damage", "type", "location", "dr")

Cases = Mapping[Character, Case[Any]]


@dataclass(frozen=True)
class Preview:
    label: str
    part: EntryPart
    sheet: VisibleSheet
    apply: str


@dataclass(frozen=True)
class Offer:
    """A waiting proposal, with its preview or the reason why it has none."""

    proposal: VisibleProposal
    preview: Preview | None
    problem: str = ""


def proposals_on_board(viewer: Viewer, cases: Cases) -> dict[str, Any]:
    """For the GM: the oldest few among the characters of `cases`. The rest follow as these are settled."""
    in_play, waiting = {each.pk: each for each in cases}, []
    for each in viewer.campaign.proposals.waiting().order_by("pk"):
        if each.attacker_id in in_play and each.target_id in in_play:
            each.attacker, each.target = in_play[each.attacker_id], in_play[each.target_id]
            waiting.append(each)
    shown = waiting[:MOST_SHOWN]
    prefetch_related_objects([who for each in shown for who in (each.attacker, each.target)], "owner")
    offers = [_offer(viewer, each, {}, cases) for each in shown]
    return {"offers": offers, "more_offers": len(waiting) - len(offers)}


@proposal_view("GET")
def change(request: HttpRequest, viewer: Viewer, proposal: Proposal) -> HttpResponse:
    viewer.require_gm("change a proposed hit")
    if proposal.status != Proposal.Status.WAITING:
        return redirect(board_url(viewer))
    cases = open_cases(viewer.campaign, [proposal.target, proposal.attacker])
    hit, body = proposal.hit, cases[proposal.target].body
    proposed = {"location": body.center.key} | hit
    typed = {name: request.GET[name] for name in CHANGEABLE if request.GET.get(name)}
    changes = {name: value for name, value in typed.items() if value != proposed.get(name)}
    locations = {RANDOM: "Random"} | {each.key: each.label for each in body.locations}
    context = {
        "viewer": viewer,
        "offers_seen": newest_entry(viewer),
        "offer": _offer(viewer, proposal, changes, cases),
        "values": proposed | changes,
        "inputs": hit_input(viewer.campaign.engine.hit_options)().fields,
        "types": {each.value: each.value for each in DamageType},
        "locations": locations if proposed["location"] in locations else {"": "As proposed"} | locations,
        "back": board_url(viewer),
    }
    return render(request, "table/proposal.html", context)


@proposal_view("POST")
def accept(request: HttpRequest, viewer: Viewer, proposal: Proposal) -> HttpResponse:
    viewer.require_gm("accept a proposed hit")
    proposals.accept(viewer, previewed(request), proposal)
    return reply(request, viewer, then=board_url(viewer) if "_leave" in request.POST else "")


@proposal_view("POST")
def decline(request: HttpRequest, viewer: Viewer, proposal: Proposal) -> HttpResponse:
    proposals.decline(viewer, submission(request), proposal)
    return reply(request, viewer)


def _offer(viewer: Viewer, proposal: Proposal, changes: dict[str, Any], cases: Cases) -> Offer:
    offer = Offer(read_proposal(proposal), None)
    return attempt(
        lambda: replace(offer, preview=_preview(viewer, proposal, changes, cases)),
        lambda refusal: replace(offer, problem=" ".join(refusal.messages)),
    )


def _preview(viewer: Viewer, proposal: Proposal, changes: dict[str, Any], cases: Cases) -> Preview:
    """Its dice fall the same way each time that the page is drawn, and no player can foresee how."""
    dice = RandomDice(int(salted_hmac("proposal", proposal.public_id).hexdigest(), 16))
    opened = {each: cases[each] for each in (proposal.target, proposal.attacker) if each in cases}
    result = proposals.accept(viewer, Submission(changes, preview=True, opened=opened, dice=dice), proposal)
    assert result.reply
    case = result.cases[proposal.target]
    return Preview(
        result_label(result),
        describe_log(proposal.target, case.log),
        VisibleSheet(viewer, proposal.target, case),
        json.dumps(result.reply.apply),
    )
