"""Hits that players propose on NPCs, for the GM to accept, change or decline."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaign.access import first_or_404
from campaign.actions.change import Change, plain_input
from campaign.actions.effects import carried_effect
from campaign.actions.errors import Conflict
from campaign.actions.hits import HitPreview, hit_in, land_hits
from campaign.actions.write import writes
from campaign.inputs.base import Input, invalid
from campaign.inputs.proposals import proposal_input
from campaign.models import Audience, Character, Kind, Proposal
from campaign.readmodel.effects import find_attack
from injuries.rules.aiming import blows_of
from injuries.rules.damage import Damage
from injuries.rules.errors import RuleError
from injuries.rules.words import key_of, listed

MOST_WAITING = 5
"""From one player."""
SETTLED_KEPT = 20
CREDITS = ("attack", "note")


class Proposed(Struct):
    id: str


@writes(Kind.PROPOSAL)
def propose(change: Change, target: Character) -> Proposed:
    """Nothing here reads the target's sheet, so no reply and no refusal can give it away."""
    change.viewer.require_proposals()
    target = change.reopen(target)
    if not target.npc:
        raise invalid(f"{target.name} is not an NPC. Tell the GM about this hit.")
    if target.hidden:
        raise invalid(f"Reveal {target.name} first.")
    values = change.read(proposal_input(change.campaign.engine.hit_options))
    attacker = _attacker(change, values.get("attacker"))
    proposals = change.campaign.proposals
    if proposals.waiting().filter(attacker__owner=attacker.owner).count() >= MOST_WAITING:
        raise Conflict(f"You have {MOST_WAITING} hits waiting for the GM. Withdraw one, or wait.")
    hit = _checked_hit(change, attacker, values)
    proposal = Proposal(
        campaign=change.campaign, attacker=attacker, target=target, hit=hit, clock=change.campaign.clock
    )
    settled = proposals.exclude(status=Proposal.Status.WAITING).order_by("-pk")
    change.on_save(proposals.filter(pk__in=settled.values("pk")[SETTLED_KEPT:]).delete)
    change.on_save(proposal.save)
    change.announce("proposed a hit", Audience.GM)
    return Proposed(proposal.public_id)


@writes(Kind.HIT)
def accept(change: Change, proposal: Proposal) -> HitPreview | None:
    change.viewer.require_gm("accept a proposed hit")
    if not change.preview:
        _settle(change, proposal, Proposal.Status.ACCEPTED, entry_number=change.entry.number)
    if not isinstance(change.data, Mapping):
        raise invalid("Give the changes to the hit as an object.")
    changes = {key_of(name): value for name, value in change.data.items()}
    change.data = {"attacker": proposal.attacker.public_id} | _unchanged(proposal.hit, changes) | changes
    return land_hits(change, proposal.target)


@writes(Kind.PROPOSAL)
def decline(change: Change, proposal: Proposal) -> None:
    change.viewer.require_gm("decline a proposed hit")
    change.read(Input)
    _settle(change, proposal, Proposal.Status.DECLINED)
    change.announce("declined a proposed hit", Audience.GM)


@writes(Kind.PROPOSAL)
def withdraw(change: Change, proposal: Proposal) -> None:
    change.read(Input)
    _settle(change, proposal, Proposal.Status.WITHDRAWN)
    change.announce("withdrew a proposed hit", Audience.GM)


def _settle(change: Change, proposal: Proposal, status: str, entry_number: int | None = None) -> None:
    stored = change.viewer.proposals().filter(pk=proposal.pk)
    if (now := first_or_404(stored).status) != Proposal.Status.WAITING:
        raise Conflict(f"That hit has been {now} already.")
    change.on_save(lambda: stored.update(status=status, entry_number=entry_number))


def _attacker(change: Change, named: str | None) -> Character:
    """The one that is named, or else the player's only character, or the one of theirs who is up."""
    viewer, fight = change.viewer, change.campaign.current_fight
    if named:
        [attacker] = change.find([named], "attacker")
        viewer.require_attacker(attacker)
        return attacker
    own = change.open(viewer.characters().active().filter(owner=viewer.user))
    likely = [each for each in own if fight and each.number in fight.up] or own
    if not likely:
        raise invalid("You have no character in play. Claim or make one first.", "attacker")
    if len(likely) > 1:
        raise invalid(f"Say who attacks. You play {listed([each.name for each in own])}.", "attacker")
    return likely[0]


def _checked_hit(change: Change, attacker: Character, values: dict[str, Any]) -> dict[str, Any]:
    """The hit's input, with a single hit's dice rolled. It is tried on a stand-in for the target."""
    saved = find_attack(attacker.attacks, values.get("attack", ""))
    if "damage" not in values and saved.get("damage"):
        values = values | {"damage": Damage.parse(saved["damage"])}
    given = values.get("effect")
    effect = carried_effect(change, given, "effect") if given else saved.get("effect")
    stand_in = change.world.admit(change.case(attacker).profile)
    tried = replace(hit_in(stand_in, values), location=None)
    damage, blows = tried.damage, blows_of(stand_in, tried)
    # Kept apart, so that the GM can change one and keep the others.
    parts = {
        "damage": replace(damage, type=None, divisor=None),
        "type": damage.type,
        "divisor": damage.divisor,
        "follow_up": None,
        "effect": effect,
    }
    if values.get("count", 1) == 1:
        parts |= zip(("rolled", "follow_up_rolled"), (each.rolled for each in blows), strict=False)
    hit = plain_input(values | parts)
    return {key: value for key, value in hit.items() if value is not None or key == "location"}


def _unchanged(hit: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """What the GM's changes leave of a hit. New damage has new dice, and a list of `hits` replaces it all."""
    if "hits" in changes:
        return {name: hit[name] for name in CREDITS if name in hit}
    replaced: set[str] = set()
    if changes.get("damage") is not None:
        with suppress(RuleError):
            damage = Damage.parse(str(changes["damage"]))
            replaced = {name for name in ("type", "divisor") if getattr(damage, name)}
            if damage.amount != Damage.parse(hit["damage"]).amount:
                replaced.add("rolled")
    return {name: value for name, value in hit.items() if name not in replaced}
