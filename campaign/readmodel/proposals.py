"""A proposed hit as its player gave it, which says nothing of its target's sheet."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

from campaign.access import Viewer
from campaign.models import Proposal
from campaign.readmodel.effects import has_secret_effect
from injuries.rules.body import RANDOM
from injuries.rules.damage import Damage, DamageType, parse_divisor
from injuries.rules.effect import Effect
from injuries.rules.effects.sheet import course_of
from injuries.rules.words import label_of

_BASICS = {"attack", "note", "damage", "type", "divisor", "count", "rolled", "location", "switches", "effect"}


class VisibleProposal(Struct):
    """A hit that a player has proposed."""

    id: str
    status: str
    """`waiting`, `accepted`, `declined`, `withdrawn`, or `undone` if the hit that came of it was."""
    attacker: str
    attacker_name: str
    target: str
    target_name: str
    attack: str
    blow: str
    """`2d+1 cut, rolled 9, left arm`"""
    note: str


def read_proposals(viewer: Viewer, proposals: Sequence[Proposal]) -> list[VisibleProposal]:
    """For some from `viewer.proposals()`. The history alone knows whether a hit has been undone."""
    hits = viewer.campaign.entries.filter(number__in=[each.entry_number for each in proposals])
    undone = set(hits.exclude(undone_by=None).values_list("number", flat=True))
    return [read_proposal(each, undone=each.entry_number in undone) for each in proposals]


def read_proposal(proposal: Proposal, *, undone: bool = False) -> VisibleProposal:
    hit, attacker, target = proposal.hit, proposal.attacker, proposal.target
    divisor = parse_divisor(hit["divisor"]) if "divisor" in hit else None
    damage = replace(Damage.parse(hit["damage"]), type=DamageType.parse(hit["type"]), divisor=divisor)
    location = hit.get("location")
    blow = [
        f"{hit['count']} hits of {damage}" if hit.get("count", 1) > 1 else str(damage),
        f"rolled {hit['rolled']}" if "rolled" in hit else "",
        "random location" if location == RANDOM else label_of(location or "").lower(),
        *_extras(hit),
    ]
    return VisibleProposal(
        id=proposal.public_id,
        status="undone" if undone else proposal.status,
        attacker=attacker.public_id,
        attacker_name=attacker.name,
        target=target.public_id,
        target_name=target.name,
        attack=hit.get("attack", ""),
        blow=", ".join(filter(None, blow)),
        note=hit.get("note", ""),
    )


def _extras(hit: dict[str, Any]) -> Iterator[str]:
    """All else that the player asks for, since the GM accepts it in one tap."""
    yield from hit.get("switches", ())
    for key, value in hit.items():
        if value and key not in _BASICS:
            yield (label_of(key) if value is True else f"{label_of(key)} {value}").lower()
    if "effect" in hit and not has_secret_effect(hit):
        effect = convert(hit["effect"], Effect)
        course = course_of(effect)
        yield f"with {effect.name} ({course[0].lower()}{course[1:]})"
