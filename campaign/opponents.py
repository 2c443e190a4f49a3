"""Which NPCs the party is facing now, as against those left over from earlier."""

from collections.abc import Mapping
from typing import Any

from django.db.models import OuterRef, Subquery

from campaign.models import Campaign, Character, Kind, Record, Status
from injuries.rules.case import Case


def likely_fighters(
    campaign: Campaign, cases: Mapping[Character, Case[Any]], encounter: int | None = None
) -> list[Character]:
    """Of those in play, the living party and this encounter, which by default is the newest since a fight.

    With no encounter, it is the NPCs who have arrived since the last fight, or failing them, all who can act.
    """
    npcs = [each for each, case in cases.items() if not (each.on_players_side or case.dead or case.dropped)]
    if encounter:
        foes = [each for each in npcs if each.encounter == encounter]
    else:
        foes = _from_newest_encounter(_new_since_last_fight(campaign, npcs)) or [
            each for each in npcs if not cases[each].out_cold
        ]
    chosen = set(foes)
    return [
        each for each, case in cases.items() if each in chosen or (each.on_players_side and not case.dead)
    ]


def enemies(campaign: Campaign, cases: Mapping[Character, Case[Any]]) -> list[Character]:
    """The NPCs with no player who are in the fight. With no turn order, all who are in play."""
    fight = campaign.current_fight
    return [each for each in cases if not each.on_players_side and (not fight or each.number in fight.order)]


def _new_since_last_fight(campaign: Campaign, npcs: list[Character]) -> list[Character]:
    fights = campaign.entries.filter(kind=Kind.FIGHT, undone_by=None).order_by("-number")
    cards = Record.objects.filter(
        character=OuterRef("pk"), card__isnull=False, number__lte=Subquery(fights.values("number")[:1])
    )
    status_then = Subquery(cards.order_by("-number").values("card__status")[:1])
    before = dict(campaign.characters.active().values_list("pk", status_then))
    return [each for each in npcs if before.get(each.pk) != Status.ACTIVE]


def _from_newest_encounter(npcs: list[Character]) -> list[Character]:
    """Its NPCs, and any added after them. All of these, if none is from an encounter."""
    last = max((each for each in npcs if each.encounter), key=lambda each: each.number, default=None)
    if last is None:
        return npcs
    return [each for each in npcs if each.encounter == last.encounter or each.number > last.number]
