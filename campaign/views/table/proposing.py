"""A player's side of a proposed hit: the form, and what became of it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaign.access import Viewer
from campaign.actions import proposals
from campaign.actions.errors import Conflict
from campaign.history.descriptions import EntryDescription, describe_entries
from campaign.inputs.proposals import proposal_input
from campaign.models import Character, Proposal
from campaign.readmodel.characters import read_character
from campaign.readmodel.effects import read_attacks
from campaign.readmodel.proposals import VisibleProposal, read_proposal
from campaign.roster import open_cases
from campaign.views.lookups import character_view, proposal_view
from campaign.views.replies import reply
from campaign.views.submissions import submission
from injuries.rules.aiming import roll_range
from injuries.rules.bodies import HUMANOID
from injuries.rules.case import Case
from injuries.rules.damage import Damage
from injuries.rules.duration import MINUTE
from injuries.rules.errors import RuleError
from injuries.rules.summary import State

MOST_ON_A_PAD = 36
# The same for every target, whose own body is the GM's to know.
AIMS = [each for each in HUMANOID.locations if each != HUMANOID.center]


@dataclass(frozen=True)
class Weapon:
    name: str
    damage: str
    totals: range
    """What its dice can come to. Empty if none are rolled."""

    @property
    def has_pad(self) -> bool:
        return len(self.totals) <= MOST_ON_A_PAD


@character_view("GET", "POST")
def propose(request: HttpRequest, viewer: Viewer, attacker: Character) -> HttpResponse:
    viewer.require_attacker(attacker)
    viewer.require_proposals()
    if request.method == "POST":
        _send(request, viewer, attacker)
        return reply(request, viewer, then=reverse("sheet", args=[attacker.public_id]))
    fight = viewer.campaign.current_fight
    npcs = sorted(
        viewer.targets(), key=lambda each: (not (fight and each.number in fight.order), each.number)
    )
    cases = open_cases(viewer.campaign, [attacker, *npcs])
    seen = [read_character(viewer, each, cases[each]) for each in npcs if each != attacker]
    standing = [each for each in seen if each.state < State.DOWN]
    targets = standing + [each for each in seen if State.DOWN <= each.state < State.DEAD]
    weapons = list(_weapons(viewer, attacker, cases[attacker]))
    last = viewer.proposals().filter(attacker=attacker).last()
    last_weapon = [each for each in weapons if last and each.name == last.hit.get("attack")]
    last_target = [each for each in standing if last and each.id == last.target.public_id]
    context = {
        "viewer": viewer,
        "attacker": attacker,
        "targets": targets,
        "target": likely[0].id if len(likely := last_target or standing or targets) == 1 else None,
        "weapons": weapons,
        "weapon": next(iter(last_weapon or weapons), None),
        "aims": AIMS,
        "inputs": proposal_input(viewer.campaign.engine.hit_options)().fields,
    }
    return render(request, "table/propose.html", context)


@proposal_view("POST")
def withdraw(request: HttpRequest, viewer: Viewer, proposal: Proposal) -> HttpResponse:
    proposals.withdraw(viewer, submission(request), proposal)
    return reply(request, viewer)


def proposals_on_sheet(viewer: Viewer, character: Character, in_play: Iterable[Character]) -> dict[str, Any]:
    """On a player's own sheet: whether there is anybody to attack, what waits, and the last one settled.

    `in_play` are those whom the player can see.
    """
    if viewer.is_gm or not (
        viewer.owns(character) and character.is_active and viewer.campaign.players_propose
    ):
        return {}
    if not any(each.npc for each in in_play):
        return {}
    if not Proposal.objects.filter(attacker=character).exists():
        return {"may_propose": True}
    made = list(viewer.proposals().filter(attacker=character).order_by("pk"))
    waiting = [each for each in made if each.status == Proposal.Status.WAITING]
    shown = [(read_proposal(each), None) for each in waiting]
    return {"may_propose": True, "proposed": shown or list(_just_settled(viewer, made))}


def _just_settled(
    viewer: Viewer, made: list[Proposal]
) -> Iterator[tuple[VisibleProposal, EntryDescription | None]]:
    """The newest, with its hit if it was accepted, until a minute of game time has passed."""
    for proposal in made[-1:]:
        if proposal.status != Proposal.Status.WITHDRAWN and viewer.campaign.clock - proposal.clock < MINUTE:
            hits = viewer.entries().filter(number=proposal.entry_number) if proposal.entry_number else []
            yield read_proposal(proposal), next(iter(describe_entries(viewer, hits)), None)


def _send(request: HttpRequest, viewer: Viewer, attacker: Character) -> None:
    """The form has fields for every attack. Only those of the chosen one count."""
    form = request.POST
    chosen = form.get("_target", "")
    target = viewer.characters().filter(public_id=chosen).first() if chosen.isalnum() else None
    if target is None:
        raise Conflict("Choose whom you hit.")
    sent = submission(request, attacker=attacker.public_id)
    if name := form.get("attack"):
        sent.data.pop("damage", None)
        sent.data.setdefault("rolled", form.get(f"_rolled.{name}", ""))
    if not form.get("location"):
        sent.data.pop("location", None)
    proposals.propose(viewer, sent, target)


def _weapons(viewer: Viewer, attacker: Character, case: Case[Any]) -> Iterator[Weapon]:
    for saved in read_attacks(viewer, attacker):
        with suppress(RuleError):
            damage = Damage.parse(saved["damage"])
            rolls = damage.amount.dice and case.ruleset.rolls_damage(case)
            if damage.type:
                yield Weapon(
                    saved["name"], case.ruleset.show_damage(damage), roll_range(damage) if rolls else range(0)
                )
