"""How much a campaign can have in play. The board, and a change to everyone, cost that much."""

from campaign.actions.change import Change
from campaign.inputs.base import invalid
from campaign.inputs.characters import MOST_IN_PLAY
from campaign.models import Character, Kind
from injuries.models import Wound

MOST_WOUNDS_IN_PLAY = 3000
ALWAYS_ROOM_FOR = 6
"""Wounds on one sheet. Ordinary hits need no count, and one crowded sheet cannot take all the room."""
# What time and rolls bring is never refused.
_CHOSEN = (Kind.HIT, Kind.BY_HAND, Kind.CHARACTER, Kind.IMPORT, Kind.UNDO, Kind.REDO)


def require_room(change: Change) -> None:
    """Refuse a change that adds to a campaign which is full. Taking away is always allowed."""
    in_play = change.in_play()
    others = change.campaign.characters.active().exclude(pk__in=change.characters)
    if len(in_play) > len(change.wounds_before) and len(in_play) + others.count() > MOST_IN_PLAY:
        raise invalid(f"A campaign has at most {MOST_IN_PLAY} characters in play. Archive some first.")
    if change.entry.kind in _CHOSEN and any(_gains_wounds(change, each) for each in in_play):
        wounds = sum(len(case.wounds) for case in change.cases(in_play))
        if wounds + Wound.objects.filter(patient__in=others.values("patient")).count() > MOST_WOUNDS_IN_PLAY:
            raise invalid(
                f"The characters in play have at most {MOST_WOUNDS_IN_PLAY:,} wounds in all. "
                "Heal or archive some first."
            )


def _gains_wounds(change: Change, character: Character) -> bool:
    return len(change.case(character).wounds) > max(
        change.wounds_before.get(character.pk, 0), ALWAYS_ROOM_FOR
    )
