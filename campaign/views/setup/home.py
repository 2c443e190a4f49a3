"""A user's campaigns, and starting one."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions.campaigns import create_campaign
from campaign.actions.sample import create_sample
from campaign.actions.sample.story import WELCOME
from campaign.inputs.campaigns import NewCampaignInput
from campaign.views.history.reading import reader_zone
from campaign.views.refusals import form_page, render_form
from campaign.views.submissions import submission
from injuries.rules import registry
from injuries.rules.case import DEFAULT_TECH_LEVEL


@require_GET
def home(request: HttpRequest) -> HttpResponse:
    memberships = access.campaigns_of(signed_in_user(request))
    context = {
        "playing": [each for each in memberships if not each.campaign.archived],
        "archived": [each for each in memberships if each.campaign.archived],
    }
    return render(request, "setup/home.html", context)


def new_campaign(request: HttpRequest) -> HttpResponse:
    def save() -> HttpResponse:
        viewer = create_campaign(signed_in_user(request), submission(request))
        return redirect("cast", viewer.campaign.public_id)

    context = {
        "inputs": NewCampaignInput().fields,
        "rulesets": registry.rulesets(),
        "values": {"ruleset": registry.DEFAULT, "tech_level": DEFAULT_TECH_LEVEL} | request.POST.dict(),
    }
    return form_page(request, save, partial(render_form, request, "setup/new_campaign.html", context))


@require_POST
def sample_campaign(request: HttpRequest) -> HttpResponse:
    viewer = create_sample(signed_in_user(request), submission(request), reader_zone(request))
    messages.success(request, WELCOME)
    return redirect("board", viewer.campaign.public_id)
