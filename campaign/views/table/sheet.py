from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.roster import open_cases
from campaign.turn_order import present_turn_order
from campaign.views.table.healers import work_by, work_on
from campaign.views.table.latest import latest_on_sheet
from campaign.views.table.offers import treatments_for
from campaign.views.table.sheets import sheet_of


@require_GET
def sheet(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    case = open_cases(viewer.campaign, [character])[character]
    fight = present_turn_order(viewer)
    now = fight.clock if fight else case.now
    work, healers_asks = work_by(viewer, character, now)
    latest = latest_on_sheet(viewer, character)
    # A phone's dock has room for two buttons beside the news.
    dock_is_full = latest and (latest.told.may_undo or latest.may_redo)
    context = {
        "viewer": viewer,
        "character": character,
        "sheet": sheet_of(viewer, character, case, now=now),
        "under_way": [*work_on(viewer, character, case, now), *work] if character.is_active else [],
        "healers_asks": healers_asks,
        "in_play": character.is_active,
        "readonly": not (character.is_active and viewer.controls(character)),
        "treatments": treatments_for(viewer, character, case),
        "latest": latest,
        "has_turn": fight and fight.turn == character,
        "asks_player": character.is_active
        and viewer.owns(character)
        and not dock_is_full
        and (healers_asks or viewer.to_answer(character, case)),
        "may_hit": character.is_active and viewer.may_hit(character),
        "may_edit": viewer.may_edit(character),
        "may_claim": not viewer.is_gm and viewer.may_claim(character),
    }
    return render(request, "table/sheet.html", context)
