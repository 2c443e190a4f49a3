"""Limits on a campaign's characters and wounds, which bound the cost of the board and of any one change."""

from campaign.actions.change import Change
from campaign.inputs.base import invalid
from campaign.inputs.characters import MOST_IN_PLAY
from campaign.models import Campaign, Character, Kind, Status
from campaign.models.character import CharacterQuerySet
from injuries.models import Wound

MOST_WOUNDS_IN_PLAY = 3000
ALWAYS_ROOM_FOR = 6
"""Wounds on one sheet. Ordinary hits need no count, and one crowded sheet cannot take all the room."""
MOST_TO_CONVERT = 800
"""Characters, archived ones included, that a change of ruleset takes along in its one entry."""
# Wounds that time and rolls bring are never refused.
_LIMITED_KINDS = (Kind.HIT, Kind.BY_HAND, Kind.CHARACTER, Kind.IMPORT, Kind.UNDO, Kind.REDO)


def require_capacity(change: Change) -> None:
    """Refuse a change that adds to a campaign which is full. Taking away is always allowed."""
    in_play = change.in_play()
    if len(in_play) > len(change.wounds_before) and len(in_play) + _others(change).count() > MOST_IN_PLAY:
        raise invalid(f"A campaign has at most {MOST_IN_PLAY} characters in play. Archive some first.")
    if change.entry.kind in _LIMITED_KINDS and any(_gains_wounds(change, each) for each in in_play):
        wounds = sum(len(case.wounds) for case in change.cases(in_play))
        if wounds + _wounds_on(_others(change)) > MOST_WOUNDS_IN_PLAY:
            raise invalid(
                f"The characters in play have at most {MOST_WOUNDS_IN_PLAY:,} wounds in all. "
                "Heal or archive some first."
            )


def to_convert(campaign: Campaign) -> CharacterQuerySet:
    """The characters that a change of ruleset takes along: all but those whose creation was undone."""
    return campaign.characters.exclude(status=Status.REMOVED)


def require_convertible(campaign: Campaign) -> None:
    everyone = to_convert(campaign)
    if everyone.count() > MOST_TO_CONVERT or _wounds_on(everyone) > MOST_WOUNDS_IN_PLAY:
        raise invalid(
            f"The ruleset can change for at most {MOST_TO_CONVERT:,} characters with {MOST_WOUNDS_IN_PLAY:,} "
            "wounds among them, the archived included. Delete some, or start a new campaign."
        )


def require_playable(campaign: Campaign) -> None:
    """Refuse an uploaded campaign that has more wounds than play could have given it."""
    # Ordinary hits can take a campaign past the limit.
    most = MOST_WOUNDS_IN_PLAY + ALWAYS_ROOM_FOR * MOST_IN_PLAY
    if _wounds_on(campaign.characters.active()) > most:
        raise invalid(
            f"That campaign has over {most:,} wounds in play. Ask the site's owner to run importcampaign.",
            "file",
        )


def _others(change: Change) -> CharacterQuerySet:
    """Those in play whom the change has not opened."""
    return change.campaign.characters.active().exclude(pk__in=change.characters)


def _wounds_on(characters: CharacterQuerySet) -> int:
    return Wound.objects.filter(patient__in=characters.values("patient")).count()


def _gains_wounds(change: Change, character: Character) -> bool:
    return len(change.case(character).wounds) > max(
        change.wounds_before.get(character.pk, 0), ALWAYS_ROOM_FOR
    )
