"""A proposed hit as its player gave it, which says nothing of its target's sheet."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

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
    """`waiting`, `accepted`, `declined` or `withdrawn`."""
    attacker: str
    attacker_name: str
    target: str
    target_name: str
    attack: str
    blow: str
    """`2d+1 cut, rolled 9, left arm`"""
    note: str


def read_proposal(proposal: Proposal) -> VisibleProposal:
    """For one from `viewer.proposals()`."""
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
        status=proposal.status,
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
