"""Campaigns and changes as the API shows them."""

from typing import Any

import msgspec
from msgspec import Struct
from rest_framework.response import Response

from campaign.access import Viewer
from campaign.actions.write import Result
from campaign.api.character_replies import CharacterReply, show_characters
from campaign.history.descriptions import EntryDescription, describe_entry
from campaign.models import Member
from campaign.models.snapshots import BaseRules, Rules
from campaign.turn_order import TurnOrder, present_turn_order
from injuries.rules.duration import game_time
from injuries.rules.party_care import PartyCare


class Fight(Struct, omit_defaults=True):
    round: int
    order: list[str]
    turn: str | None
    """On a turn that the viewer cannot see, the next that they can. Null if there is none."""
    shared: list[list[str]] = []
    """The groups who take one turn together, if there are any."""


class Campaign(BaseRules):
    id: str
    role: str
    players_see_prognosis: bool
    players_propose: bool
    archived: bool
    clock: int
    game_time: str
    fight: Fight | None
    care: PartyCare | None


class Change(Struct):
    """What was done, and each character that it touched as they are now."""

    entry: EntryDescription | None
    characters: list[CharacterReply]
    unfinished: bool
    """It stopped early, and left rolls owed that the app was to make. Roll all goes on."""


def change_response(
    result: Result[Any], shape: type[Change] = Change, *, status: int = 200, **more: Any
) -> Response:
    """The shape's further fields come from the action's reply."""
    entry = describe_entry(result.viewer, result.entry, result.records) if result.entry else None
    more |= {
        name: getattr(result.reply, name) for name in shape.__struct_fields__ if hasattr(result.reply, name)
    }
    return Response(
        shape(entry, show_characters(result.viewer, result.cases), result.unfinished, **more), status
    )


def show_campaign(viewer: Viewer) -> Campaign:
    campaign, fight = viewer.campaign, present_turn_order(viewer)
    clock = fight.clock if fight else campaign.clock
    rules = campaign.snapshot(Rules) | {"settings": msgspec.to_builtins(campaign.world().settings)}
    del rules["effects"], rules["encounters"]  # They may be secret, and have endpoints of their own.
    return Campaign(
        **rules,
        id=campaign.public_id,
        role=Member.Role.GM.value if viewer.is_gm else Member.Role.PLAYER.value,
        archived=campaign.archived,
        clock=clock,
        game_time=game_time(clock),
        fight=show_fight(fight),
        care=campaign.current_care,
    )


def show_fight(fight: TurnOrder | None) -> Fight | None:
    if fight is None:
        return None
    order, *shared = ([each.public_id for each in group] for group in (fight.order, *fight.shared))
    return Fight(fight.round, order, fight.turn.public_id if fight.turn else None, shared)
