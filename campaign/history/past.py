"""The board and the sheets as they were just after an entry."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from django.db.models import OuterRef, Q, Subquery
from django.http import Http404

from campaign.access import Viewer
from campaign.history.selection import select
from campaign.history.snapshots import campaign_at, characters_at
from campaign.models import Campaign, Character, Entry, Record, Status
from injuries.rules.case import Case
from injuries.rules.profile import Profile


@dataclass(frozen=True)
class PastState:
    campaign: Campaign
    """A copy with the clock, fight and rules of the time. Permissions still go by `viewer.campaign`."""
    cases: dict[Character, Case[Any]]
    """Copies of the characters who existed then, with their cases."""


@dataclass(frozen=True)
class Steps:
    """The ids of the entries on either side."""

    back: str | None
    forward: str | None


def state_at(
    viewer: Viewer, number: int, characters: Iterable[Character], *, hindsight: bool = False
) -> PastState:
    """With `hindsight`, without whatever has been undone since."""
    campaign, characters = copy(viewer.campaign), list(characters)
    for part in ("play", "rules"):
        campaign.restore(campaign_at(campaign, part, number, hindsight=hindsight))
    world, pasts = campaign.world(), characters_at(characters, number, hindsight=hindsight)
    cases = {
        _with_past_card(viewer, character, past.card): world.admit(
            msgspec.convert(past.profile, Profile), world.ruleset.load(past.injuries)
        )
        for character in characters
        if (past := pasts.get(character.pk))
    }
    return PastState(campaign, cases)


def board_at(viewer: Viewer, entry: Entry) -> PastState:
    # Whoever is out of play now, and has not changed since, was out of play then.
    changed = Record.objects.filter(character=OuterRef("pk"), number__gt=entry.number).values("number")[:1]
    candidates = viewer.characters().alias(changed=Subquery(changed))
    candidates = candidates.filter(Q(status=Status.ACTIVE) | Q(changed__isnull=False))
    then = state_at(viewer, entry.number, candidates.with_owners())
    return replace(then, cases={each: case for each, case in then.cases.items() if each.is_active})


def character_in(viewer: Viewer, character_id: str) -> Character:
    """Look up a character for a past sheet. That includes one whose creation was undone."""
    character = viewer.campaign.characters.select_related("owner").filter(public_id=character_id).first()
    if not (character and viewer.sight(character)):
        raise Http404
    return character


def sheet_at(viewer: Viewer, entry: Entry, character: Character) -> PastState:
    then = state_at(viewer, entry.number, [character])
    if not then.cases:
        raise Http404
    return then


def steps_from(viewer: Viewer, entry: Entry, character: Character | None = None) -> Steps:
    """The previous and next entries. With a character, only those in which something happened to them."""
    selection = replace(select(viewer, {}), character=character)
    earlier = selection.within(last=entry.number - 1).indexed()
    later = selection.within(first=entry.number + 1).indexed().reverse()
    return Steps(*(side.values_list("public_id", flat=True).first() for side in (earlier, later)))


def _with_past_card(viewer: Viewer, character: Character, card: dict[str, Any]) -> Character:
    """A copy with its card of the time. What decides who may see it stays as it is today."""
    keep = {"npc", "hidden", "portrait"}
    if not viewer.is_gm:
        # Notes that were taken off the sheet may have been put there by mistake.
        keep |= {"gm_notes", "notes"}
        if card["npc"] or card["hidden"] or character.npc:
            keep |= {"name", "attacks"}
    then = copy(character)
    then.restore({name: value for name, value in card.items() if name not in keep})
    return then
