from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.actions import fights
from campaign.actions.seen import fingerprint
from campaign.actions.write import Action
from campaign.inputs.play import EndFightInput
from campaign.roster import open_cases
from campaign.turn_order import turn_order
from campaign.views.lookups import campaign_view
from campaign.views.refusals import Refusal, attempt, refuse
from campaign.views.replies import board_url, reply
from campaign.views.submissions import submission


@campaign_view("GET")
def fight(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_gm("run a fight")
    cases = open_cases(
        viewer.campaign, viewer.characters().active().order_by("-basic_speed", "npc", "number")
    )
    current = viewer.campaign.current_fight
    under_way = turn_order(viewer.campaign, cases, cases)
    fighters = under_way.order if under_way else [each for each, case in cases.items() if not case.dead]
    context = {
        "viewer": viewer,
        "fight": under_way,
        "inputs": EndFightInput().fields,
        "seen": fingerprint(fights.fight_as_shown(viewer.campaign)),
        "start_seen": fingerprint(fights.start_as_shown(viewer.campaign)),
        "order_seen": current and fingerprint(current.number),
        "rows": [(each, each in fighters) for each in dict.fromkeys([*fighters, *cases])],
        "any_hidden": any(each.hidden for each in fighters),
    }
    return render(request, "table/fight.html", context)


@campaign_view("POST")
def change(request: HttpRequest, viewer: Viewer, action: "Action[[], None]") -> HttpResponse:
    """Start, reorder, advance or end the fight. The route names the action."""

    def save() -> HttpResponse:
        action(viewer, submission(request))
        return reply(request, viewer, then=board_url(viewer) if "_leave" in request.POST else "")

    def refused(refusal: Refusal) -> HttpResponse:
        if refusal.fields.keys() & {"characters", "order"}:
            refusal.message = "Choose who is in the fight, from the characters now in play."
            refusal.fields = {}
        return refuse(request, refusal)

    return attempt(save, refused)
