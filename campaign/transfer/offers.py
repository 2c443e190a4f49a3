"""What an import suggests for each sheet: an NPC, a player character, or an update of somebody."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from campaign.access import Viewer
from campaign.inputs.imports import NPC, PC
from campaign.models import Character, Member, Status
from campaign.transfer.comparing import Difference
from injuries.rules.typed import comparable, words_in
from injuries.sheets import ImportedSheet

NOT_PLAYERS = {"npc", "npcs", "gm", "dm", "master", "gamemaster", "referee", "nobody", "none", "monster"}


class Offer(Struct):
    suggested: str
    """`npc`, `pc`, or the namesake's id."""
    namesake: str | None = None
    """The id of the one character of that name whom the file could update."""
    differences: list[Difference] = []
    """What an update of them would change."""


def namesakes(viewer: Viewer, sheets: Sequence[ImportedSheet]) -> list[list[Character]]:
    """For each sheet, the visible characters of its name: those in play, or else the archived ones."""
    by_name = defaultdict(list)
    for character in viewer.characters().exclude(status=Status.TEMPLATE).with_owners():
        by_name[comparable(character.name)].append(character)
    found = (by_name[comparable(sheet.name)] for sheet in sheets)
    return [[each for each in group if each.is_active] or group for group in found]


def kinds(viewer: Viewer, sheets: Sequence[ImportedSheet]) -> list[str]:
    """A GM's sheet is an NPC unless it names a player of its own.

    A program may sign every sheet with its user's name, so a name that several share is taken for the GM's.
    """
    if not viewer.is_gm:
        return [PC] * len(sheets)
    gms = viewer.campaign.members.filter(role=Member.Role.GM).values_list("user__name_key", flat=True)
    players = [comparable(sheet.player) for sheet in sheets]
    signatures = Counter([*players, *gms])
    words = (set(words_in(player)) for player in players)
    return [
        PC if each and not each & NOT_PLAYERS and signatures[player] == 1 else NPC
        for player, each in zip(players, words, strict=True)
    ]
