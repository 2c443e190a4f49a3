"""Encounters with their templates, which only a GM may see."""

from collections import Counter
from dataclasses import dataclass

from campaign.access import Viewer
from campaign.models import Character
from campaign.models.snapshots import Encounter, Lot
from injuries.rules.words import listed


@dataclass(frozen=True)
class VisibleEncounter:
    id: str
    name: str
    members: list[tuple[Character, Lot]]
    """Without the templates that have been deleted."""
    in_play: int
    """How many of the NPCs that it has made are in play."""

    @property
    def summary(self) -> str:
        """`Goblin ×6 and Troll`"""
        names = [each.base_name + (f" ×{lot.count}" if lot.count > 1 else "") for each, lot in self.members]
        return listed(names) if names else "Nobody yet"


def read_encounters(viewer: Viewer, *only: Encounter) -> list[VisibleEncounter]:
    """All of the campaign's, unless some are given."""
    encounters = only or viewer.encounters().values()
    if not encounters:
        return []
    numbers = {lot.template for encounter in encounters for lot in encounter.lots}
    found = viewer.characters().filter(number__in=numbers).only("number", "public_id", "name")
    templates = {each.number: each for each in found}
    in_play = Counter(viewer.characters().active().values_list("encounter", flat=True))
    return [
        VisibleEncounter(
            str(each.number),
            each.name,
            [(templates[lot.template], lot) for lot in each.lots if lot.template in templates],
            in_play[each.number],
        )
        for each in encounters
    ]
