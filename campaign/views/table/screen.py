"""The shared screen, for a television or a stream."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from campaign.access import spectator_of
from campaign.history.descriptions import describe_entries
from campaign.models import Kind
from campaign.readmodel.characters import read_character
from campaign.roster import open_cases
from campaign.turn_order import group_name, next_up, turn_order

# Its address is its key, so it is told to nobody.
HEADERS = {"Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex"}
MOST_IN_ONE_ROW = 4


@login_not_required
@require_safe
def screen(request: HttpRequest, screen_key: str) -> HttpResponse:
    viewer = spectator_of(screen_key)
    campaign = viewer.campaign
    cases = open_cases(campaign, viewer.characters().active().order_by("number"))
    fight = turn_order(campaign, cases, cases)
    following = next_up(campaign, fight, cases) if fight else []
    now = fight.clock if fight else campaign.clock
    cards = [read_character(viewer, each, case, now=now) for each, case in cases.items() if not each.npc]
    hits = list(viewer.entries().filter(kind=Kind.HIT, undone_by=None)[:1])
    context = {
        "name": campaign.name,
        "headline": (fight.name or "Nobody") if fight else campaign.name,
        "screen_key": screen_key,
        "now": now,
        "fight": fight,
        "up": fight.up_ids if fight else (),
        "next": following and group_name(following),
        "cards": cards,
        "crowded": len(cards) > MOST_IN_ONE_ROW,
        "blow": hits and describe_entries(viewer, hits)[0],
        "blow_has_attacker": hits and hits[0].actor_id is not None,
    }
    # Without the request, so that it is the same whoever is signed in on that browser.
    return HttpResponse(render_to_string("table/screen.html", context), headers=HEADERS)
