from collections.abc import Mapping
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.actions import fights
from campaign.actions.seen import fingerprint
from campaign.actions.write import Action
from campaign.inputs.play import EndFightInput, StartFightInput
from campaign.models import Character
from campaign.opponents import enemies, likely_fighters
from campaign.roster import open_cases
from campaign.turn_order import by_speed, group_name, like_neighbors, turn_order
from campaign.views.lookups import campaign_view
from campaign.views.refusals import Refusal, attempt, refuse
from campaign.views.replies import board_url, reply
from campaign.views.submissions import submission
from injuries.rules.case import Case
from injuries.rules.turns import needs_turn


class Row(NamedTuple):
    """One place in the turn order."""

    name: str
    characters: list[Character]
    ticked: bool
    leader: Character | None
    """Whom to give the turn to. None if they are all dead."""


@campaign_view("GET")
def fight(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_gm("run a fight")
    cases = open_cases(viewer.campaign, by_speed(viewer.characters().active()))
    current = viewer.campaign.current_fight
    under_way = turn_order(viewer.campaign, cases, cases)
    encounter = viewer.encounters().get(request.GET.get("encounter", ""))
    if under_way:
        fighters = under_way.order
    else:
        fighters = likely_fighters(viewer.campaign, cases, encounter.number if encounter else None)
    turns = under_way.turns if under_way else [[each] for each in fighters]
    context = {
        "viewer": viewer,
        "fight": under_way,
        "inputs": {**StartFightInput().fields, **EndFightInput().fields},
        "seen": fingerprint(fights.fight_as_shown(viewer.campaign)),
        "start_seen": fingerprint(fights.start_as_shown(viewer.campaign)),
        "order_seen": current and fingerprint(current.number),
        "rows": [_row(group, cases, ticked=True) for group in turns]
        + [_row([each], cases, ticked=False) for each in cases if each not in fighters],
        "alike": [
            (run[0], group_name(run), not any(run[0] in group for group in turns if len(group) > 1))
            for run in like_neighbors(fighters if under_way else cases)
        ],
        "enemies": enemies(viewer.campaign, cases),
        "any_hidden": any(each.hidden for each in fighters),
    }
    return render(request, "table/fight.html", context)


def _row(group: list[Character], cases: Mapping[Character, Case[Any]], *, ticked: bool) -> Row:
    living = [each for each in group if not cases[each].dead]
    able = [each for each in living if needs_turn(cases[each])]
    return Row(group_name(group), group, ticked, next(iter(able or living), None))


@campaign_view("POST")
def change(request: HttpRequest, viewer: Viewer, action: "Action[[], None]") -> HttpResponse:
    """Start, reorder, advance or end the fight. The route names the action."""

    def save() -> HttpResponse:
        action(viewer, submission(request))
        return reply(request, viewer, then=board_url(viewer) if "_leave" in request.POST else "")

    def refused(refusal: Refusal) -> HttpResponse:
        if refusal.fields.keys() & {"characters", "order", "split"}:
            refusal.message = "Choose who is in the fight, from the characters now in play."
            refusal.fields = {}
        return refuse(request, refusal)

    return attempt(save, refused)
