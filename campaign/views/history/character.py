"""One character's history in charts, a body map and the lives of their wounds, and what made each."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaign.access import Sight, Viewer
from campaign.figures.drawing import draw_heat_map
from campaign.figures.shapes import figure_of
from campaign.history.causes import find_cause
from campaign.history.character_history import LATEST, MOST, history_of
from campaign.models import Character
from campaign.roster import open_case
from campaign.views.history.charts import landmarks, plots, start_of
from campaign.views.history.reading import show
from campaign.views.lookups import character_view


@character_view("GET")
def character_history(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    campaign = viewer.campaign
    if viewer.sight(character) is not Sight.FULL:
        return redirect(
            reverse("history", args=[campaign.public_id], query={"character": character.public_id})
        )
    case, whole = open_case(campaign, character), "whole" in request.GET
    story = history_of(viewer, character, case, whole=whole)
    figure, hits = figure_of(case.body), {each.location: each.hits for each in story.struck if each.location}
    context = {
        "character": character,
        "story": story,
        "heat_map": figure and draw_heat_map(figure, hits),
        "plots": plots(story, campaign.clock),
        "start": start_of(story.turning_points),
        "figures": landmarks(story.turning_points),
        "whole": whole,
        "covered": MOST if whole else LATEST,
    }
    return show(request, viewer, "character.html", context)


@character_view("GET")
def cause(request: HttpRequest, viewer: Viewer, character: Character, injury_id: str) -> HttpResponse:
    """Leads to the entry that made a wound, bruise or condition, so that a sheet need not look it up."""
    if entry := find_cause(viewer, character, injury_id, request.GET.get("at", "")).entry:
        return redirect("entry", entry)
    messages.info(request, "What caused that is not known.")
    return redirect("character-history", character.public_id)
