"""The hit form as a page of its own and as parts for the board, and its Apply."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaign.access import Viewer
from campaign.actions.hits import apply_hit
from campaign.models import Character
from campaign.readmodel.characters import VisibleSheet
from campaign.roster import open_case, open_cases
from campaign.views.lookups import campaign_view, character_view
from campaign.views.replies import board_url, reply
from campaign.views.table.board import board_page
from campaign.views.table.hit import previewed
from campaign.views.table.hit_form import HitForms


@character_view("GET", "POST")
def hit(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    viewer.require_hit(character)
    from_board = viewer.is_gm and "sheet" not in request.GET
    back = board_url(viewer) if from_board else reverse("sheet", args=[character.public_id])
    if request.method == "POST":
        result = apply_hit(viewer, previewed(request), character)
        # A form that is open over the board asks for the new board, which saves it a request.
        if "X-Live" in request.headers:
            return board_page(request, result.viewer)
        return reply(request, viewer, then=back)
    case = open_case(viewer.campaign, character)
    forms = HitForms.for_one(viewer, character, case)
    news = forms.news({character: VisibleSheet(viewer, character, case)})
    context = {"viewer": viewer, "character": character, "back": back, "hit_news": news}
    return render(request, "table/hit.html", context | ({} if "X-Live" in request.headers else forms.parts()))


@campaign_view("GET")
def parts(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """What the GM's board needs to open anybody's form."""
    viewer.require_gm("record hits from the board")
    cases = open_cases(viewer.campaign, viewer.characters().active().order_by("number"))
    return render(request, "table/hit/_parts.html", HitForms.for_everyone(viewer, cases).parts())
