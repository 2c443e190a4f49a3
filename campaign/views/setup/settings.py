"""A campaign's settings and house rules, and putting it away."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions.campaigns import change_settings, delete_campaign
from campaign.inputs.campaigns import HALTS
from campaign.models.snapshots import Rules
from campaign.views.posting import Refusal, refusals, submission
from campaign.views.replies import report
from campaign.views.setup.house_rules import sections_of
from campaign.views.setup.values import declared_values, text_of
from injuries.rules import registry


def settings(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, refusal = access.viewer_of(signed_in_user(request), campaign_id), Refusal()
    if request.method == "POST":
        with refusals() as refusal:
            change_settings(viewer, submission(request))
            report(request, refusal, "The settings are saved.")
            return redirect("settings", campaign_id)
    campaign = viewer.campaign
    house_rules = campaign.world().settings
    saved = {name: text_of(value) for name, value in campaign.snapshot(Rules).items()}
    context = {
        "viewer": viewer,
        "ruleset": campaign.engine,
        "sections": sections_of(house_rules),
        "halts": HALTS,
        "values": saved | declared_values("settings", house_rules) | request.POST.dict(),
        "refusal": refusal,
    }
    template = "setup/settings.html" if viewer.is_gm and not campaign.archived else "setup/house_rules.html"
    return render(request, template, context, status=refusal.status)


def change_ruleset(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, refusal = access.viewer_of(signed_in_user(request), campaign_id), Refusal()
    viewer.require_gm("change the ruleset")
    if request.method == "POST":
        with refusals() as refusal:
            campaign = change_settings(viewer, submission(request)).viewer.campaign
            report(request, refusal, f"You are playing {campaign.engine.name}.")
            return redirect("settings", campaign_id)
    context = {
        "viewer": viewer,
        "rulesets": registry.rulesets(),
        "values": {"ruleset": viewer.campaign.ruleset} | request.POST.dict(),
        "refusal": refusal,
    }
    return render(request, "setup/change_ruleset.html", context, status=refusal.status)


@require_POST
def archive(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Or bring back, as the posted `archived` says."""
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        change_settings(viewer, submission(request))
    report(request, refusal)
    return redirect("settings", campaign_id)


def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, refusal = access.viewer_of(signed_in_user(request), campaign_id), Refusal()
    viewer.require_gm("delete the campaign")
    if request.method == "POST":
        with refusals() as refusal:
            delete_campaign(viewer, submission(request))
            report(request, refusal, f"{viewer.campaign.name} is deleted.")
            return redirect("home")
    context = {"viewer": viewer, "values": request.POST, "refusal": refusal}
    return render(request, "setup/delete_campaign.html", context, status=refusal.status)
