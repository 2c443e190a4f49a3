from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.actions import fights
from campaign.actions.seen import fingerprint
from campaign.actions.triage import last_step
from campaign.models import Character
from campaign.readmodel.casualties import read_casualties, read_rescues
from campaign.readmodel.characters import VisibleCharacter, read_character
from campaign.readmodel.items import read_roll
from campaign.roster import open_cases
from campaign.turn_order import TurnOrder, turn_order
from campaign.views.lookups import campaign_view
from campaign.views.table.clock import clock_warnings, halt_prognosis, last_halt, quick_steps, triage_warnings
from campaign.views.table.hit_form import HitForms
from campaign.views.table.latest import latest_on_board
from campaign.views.table.prompts import prompt_for
from campaign.views.table.proposals import proposals_on_board
from campaign.views.table.rolls import roll_all_fingerprint
from injuries.rules.clock import perils

MOST_ROLLS_SHOWN = 4
CARDS_ON_A_PHONE = 4


@campaign_view("GET")
def board(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return board_page(request, viewer)


def board_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    cases = open_cases(viewer.campaign, viewer.characters().active().order_by("number"))
    fight = turn_order(viewer.campaign, cases, cases)
    owed = {each: dues for each, case in cases.items() if (dues := viewer.to_answer(each, case))}
    deadly = {
        each: f"{each.name} {danger.reason}."
        for each, dues in owed.items()
        if not each.npc and viewer.controls(each)
        for due, danger in perils(cases[each])
        if danger.fatal and due in dues
    }
    owing = sorted(owed, key=lambda each: (not (fight and each in fight.up), each not in deadly))
    cards = {character: read_character(viewer, character, case) for character, case in cases.items()}
    context = {
        "viewer": viewer,
        **(_in_a_fight(viewer, cards, fight) if fight else _at_peace(cards)),
        "cards": list(cards.values()),
        "fight": fight,
        "casualties": [] if fight else [each for each in read_casualties(viewer, cases) if each.needs_help],
        "up": fight.up_ids if fight else (),
        "rolls": [read_roll(viewer, each, cases[each], owed[each][0]) for each in owing[:MOST_ROLLS_SHOWN]],
        "deadly": list(deadly.values()),
        "rolls_owed": sum(map(len, owed.values())),
        "rolls_seen": roll_all_fingerprint(viewer, {each: cases[each] for each in owing}),
        "now": fight.clock if fight else viewer.campaign.clock,
        "latest": latest_on_board(viewer),
        "prompt": prompt_for(viewer, fight, owes_roll=bool(owed), cases=cases),
        "needs_character": not viewer.is_gm and not any(map(viewer.owns, cases)),
    }
    if viewer.is_gm:
        warnings, last = clock_warnings(viewer.campaign, cases), last_step(viewer.campaign)
        halt = last_halt(last, viewer.campaign, cases)
        hit_news = HitForms.for_everyone(viewer, cases).news(cards)
        context |= {
            "hit_news": hit_news,
            **proposals_on_board(viewer, cases),
            "offers_seen": hit_news["entry"],
            "warnings": warnings,
            "steps": [] if fight else quick_steps(cases, warnings),
            "halt": halt,
            "prognosis_slot": halt and halt_prognosis(viewer, last, cases),
            "rescues": read_rescues(viewer, cases) if halt or warnings.perils else [],
            "triage_warnings": halt
            and halt.orders
            and triage_warnings(last, viewer.campaign, cases, warnings),
            "fight_seen": fight and fingerprint(fights.fight_as_shown(viewer.campaign)),
        }
    return render(request, "table/board.html", context)


def _at_peace(cards: Mapping[Character, VisibleCharacter]) -> dict[str, Any]:
    party = sorted((card for each, card in cards.items() if not each.npc), key=lambda card: not card.mine)
    npcs = [card for each, card in cards.items() if each.npc]
    return {"groups": _non_empty(("Party", party), ("NPCs", npcs))}


def _in_a_fight(
    viewer: Viewer, cards: Mapping[Character, VisibleCharacter], fight: TurnOrder
) -> dict[str, Any]:
    fighters = [cards[each] for each in fight.order]
    fighting = {card.id for card in fighters}
    others = ("Not fighting", [card for card in cards.values() if card.id not in fighting])
    if len(fighters) <= CARDS_ON_A_PHONE:
        return {"groups": _non_empty(("Turn order", fighters), others)}
    # The lineup keeps the order, so the GM's cards can start with the one that matters now.
    now = fight.order.index(fight.turn) if fight.turn and viewer.is_gm else 0
    title = "Now, and up next" if viewer.is_gm else "Turn order"
    up = fight.up_ids
    fallen = [card for card in fighters if card.fallen_npc and card.id not in up]
    coming = [card for card in fighters[now:] + fighters[:now] if card not in fallen]
    return {"lineup": fighters, "groups": _non_empty((title, coming), ("Fallen", fallen), others)}


def _non_empty(*groups: tuple[str, list[VisibleCharacter]]) -> list[tuple[str, list[VisibleCharacter]]]:
    return [(title, members) for title, members in groups if members]
