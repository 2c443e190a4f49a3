from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.models import Character
from campaign.readmodel.casualties import Casualty
from campaign.readmodel.characters import read_character
from campaign.roster import open_cases
from campaign.turn_order import possible_fighters, turn_order, up_soon
from campaign.views.lookups import character_view
from campaign.views.table.healers import treatments_by
from campaign.views.table.latest import latest_on_sheet
from campaign.views.table.offers import treatments_for
from campaign.views.table.prognosis import prognosis_slot
from campaign.views.table.prompts import owes_roll_elsewhere, prompt_for
from campaign.views.table.proposing import proposals_on_sheet
from campaign.views.table.rolls import roll_all_fingerprint


@character_view("GET")
def sheet(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    in_play = list(possible_fighters(viewer)) if viewer.campaign.fight or not viewer.is_gm else []
    # A player is told who is next, and of the rolls that their other characters owe.
    others = [] if viewer.is_gm else [*up_soon(viewer.campaign, in_play), *filter(viewer.owns, in_play)]
    cases = open_cases(viewer.campaign, {character, *others})
    case, fight = cases[character], turn_order(viewer.campaign, in_play, cases)
    now = fight.clock if fight else case.now
    visible = read_character(viewer, character, case, now=now)
    giving, healers_rolls = treatments_by(viewer, character, now)
    owes_roll = bool(healers_rolls) or any(roll.mine for roll in visible.rolls)
    casualty = Casualty(viewer, character, case)
    advice = casualty.advice if casualty.in_danger else None
    latest = latest_on_sheet(viewer, character)
    # A phone's dock has room for two buttons beside the latest entry.
    dock_is_full = latest and (latest.entry.may_undo or latest.may_redo)
    context = {
        "viewer": viewer,
        "sheet": visible,
        "under_way": [*visible.under_way, *giving] if visible.in_play else [],
        "healers_rolls": healers_rolls,
        "rolls_seen": roll_all_fingerprint(viewer, {character: case}) if owes_roll else "",
        "may_answer": visible.in_play,
        "readonly": not (visible.in_play and viewer.controls(character)),
        "treatments": treatments_for(visible, advice.kind if advice else ""),
        "casualty": casualty,
        "prognosis_slot": prognosis_slot(viewer, character, case),
        "sees_prognosis": visible.in_play and viewer.sees_prognosis(character),
        "latest": latest,
        "fight": fight,
        "has_turn": viewer.is_gm and fight and character in fight.up,
        "prompt": prompt_for(
            viewer,
            fight,
            owes_roll=visible.in_play and owes_roll,
            rolls_elsewhere=owes_roll_elsewhere(viewer, character, cases),
            cases=cases,
        ),
        **proposals_on_sheet(viewer, character, in_play),
        "roll_in_dock": visible.in_play and visible.mine and owes_roll and not dock_is_full,
        "may_edit": viewer.may_edit(character),
        "may_claim": not viewer.is_gm and viewer.may_claim(character),
    }
    return render(request, "table/sheet.html", context)
