from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.models import Character
from campaign.roster import open_cases
from campaign.turn_order import TurnOrder, turn_order
from campaign.views.table.cards import Card, card_of
from campaign.views.table.clock import last_halt, quick_steps
from campaign.views.table.latest import latest_on_board
from campaign.views.table.rolls import asks_of
from injuries.rules.case import Case
from injuries.rules.rolls import owed

MOST_ASKED = 4


@require_GET
def board(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    cases = open_cases(viewer.campaign, viewer.characters().active().order_by("number"))
    fight = turn_order(viewer.campaign.current_fight, cases)
    owing = [each for each, case in cases.items() if viewer.controls(each) and owed(case)]
    owing.sort(key=lambda each: not (fight and each == fight.turn))
    context = {
        "viewer": viewer,
        "groups": _groups(viewer, cases, fight),
        "fight": fight,
        "asks": [asks_of(each, cases[each])[0] for each in owing[:MOST_ASKED]],
        "rolls_owed": sum(len(owed(cases[each])) for each in owing),
        "latest": latest_on_board(viewer),
        "needs_character": not viewer.is_gm and not any(map(viewer.owns, cases)),
    }
    if viewer.is_gm and not fight:
        context |= {"steps": quick_steps(cases), "halt": last_halt(viewer.campaign)}
    return render(request, "table/board.html", context)


def _groups(
    viewer: Viewer, cases: Mapping[Character, Case[Any]], fight: TurnOrder | None
) -> list[tuple[str, list[Card]]]:
    cards = {character: card_of(viewer, character, case) for character, case in cases.items()}
    if fight:
        if fight.turn:
            cards[fight.turn].has_turn = True
        groups = {"Turn order": [cards.pop(each) for each in fight.order], "Not fighting": [*cards.values()]}
    else:
        party = sorted((card for each, card in cards.items() if not each.npc), key=lambda card: not card.mine)
        groups = {"Party": party, "NPCs": [card for each, card in cards.items() if each.npc]}
    return [(title, members) for title, members in groups.items() if members]
