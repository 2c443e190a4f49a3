"""A user's campaigns, and starting one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions.campaigns import create_campaign
from campaign.actions.sample import create_sample
from campaign.views.posting import Refusal, refusals, submission
from campaign.views.replies import go_on
from injuries.rules import registry
from injuries.rules.case import DEFAULT_TECH_LEVEL


@require_GET
def home(request: HttpRequest) -> HttpResponse:
    seats = access.campaigns_of(signed_in_user(request))
    context = {
        "playing": [seat for seat in seats if not seat.campaign.archived],
        "archived": [seat for seat in seats if seat.campaign.archived],
    }
    return render(request, "setup/home.html", context)


def new_campaign(request: HttpRequest) -> HttpResponse:
    refusal = Refusal()
    if request.method == "POST":
        with refusals() as refusal:
            viewer = create_campaign(signed_in_user(request), submission(request))
            return redirect("cast", viewer.campaign.public_id)
    context = {
        "rulesets": registry.rulesets(),
        "values": {"ruleset": registry.DEFAULT, "tech_level": DEFAULT_TECH_LEVEL} | request.POST.dict(),
        "refusal": refusal,
    }
    return render(request, "setup/new_campaign.html", context, status=refusal.status)


@require_POST
def sample_campaign(request: HttpRequest) -> HttpResponse:
    with refusals() as refusal:
        viewer = create_sample(signed_in_user(request), submission(request))
        return redirect("board", viewer.campaign.public_id)
    return go_on(request, refusal, reverse("home"))
