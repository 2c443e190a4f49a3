"""A campaign's settings and house rules, and putting it away."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions.campaigns import change_settings, delete_campaign, wiped_by_switch
from campaign.actions.capacity import require_convertible
from campaign.actions.seen import fingerprint
from campaign.inputs.campaigns import HALTS
from campaign.models.snapshots import Rules
from campaign.roster import open_cases
from campaign.views.editing import Boxes, Edit
from campaign.views.posting import Refusal, refusals, submission
from campaign.views.removals import removes
from campaign.views.replies import go_on
from campaign.views.setup.house_rules import sections_of
from campaign.views.setup.values import declared_choices, declared_values, text_of
from injuries.rules import registry
from injuries.rules.case import DEFAULT_TECH_LEVEL


def settings(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, refusal = access.viewer_of(signed_in_user(request), campaign_id), Refusal()
    campaign, ruleset = viewer.campaign, viewer.campaign.engine
    edit = Edit.of(request, _boxes(viewer))
    if request.method == "POST":
        viewer.require_gm("change the settings")
        defaults = {"tech_level": str(DEFAULT_TECH_LEVEL)} | declared_values("settings", ruleset.settings())
        with refusals() as refusal:
            change_settings(viewer, edit.submission(request, _boxes, lambda: edit.changes(defaults)))
            messages.success(request, "The settings are saved.")
            return redirect("settings", campaign_id)
        edit.explain(refusal, {"halt": HALTS} | declared_choices("settings", ruleset.settings))
    context = {
        "viewer": viewer,
        "ruleset": ruleset,
        "sections": sections_of(campaign.world().settings),
        "halts": HALTS,
        "edit": edit,
        "values": edit.values,
        "refusal": refusal,
    }
    template = "setup/settings.html" if viewer.is_gm and not campaign.archived else "setup/house_rules.html"
    return render(request, template, context, status=refusal.status)


def change_ruleset(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, refusal = access.viewer_of(signed_in_user(request), campaign_id), Refusal()
    viewer.require_gm("change the ruleset")
    edit = Edit.of(request, _ruleset_box(viewer))
    if request.method == "POST":
        with refusals() as refusal:
            sent = edit.submission(request, _ruleset_box, lambda: edit.changes({}))
            campaign = change_settings(viewer, sent).viewer.campaign
            messages.success(request, f"You are playing {campaign.engine.name}.")
            return redirect("settings", campaign_id)
        edit.explain(refusal, {"ruleset": {each.key: each.name for each in registry.rulesets()}})
    wiped = {}
    with refusals() as too_many:
        require_convertible(viewer.campaign)
        wiped = wiped_by_switch(open_cases(viewer.campaign, viewer.characters().order_by("number")))
    refusal = refusal or too_many
    context = {
        "viewer": viewer,
        "rulesets": registry.rulesets(),
        "edit": edit,
        "values": edit.values,
        "refusal": refusal,
        "wiped": wiped.values(),
        "seen": {"nobody": fingerprint([]), "wiped": fingerprint(sorted(wiped))},
    }
    return render(request, "setup/change_ruleset.html", context, status=refusal.status)


@require_POST
def archive(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Or bring back, as the posted `archived` says."""
    viewer = access.viewer_of(signed_in_user(request), campaign_id)
    with refusals() as refusal:
        change_settings(viewer, submission(request))
    return go_on(request, refusal, reverse("settings", args=[campaign_id]))


@removes
def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, refusal = access.viewer_of(signed_in_user(request), campaign_id), Refusal()
    viewer.require_gm("delete the campaign")
    if request.method == "POST":
        with refusals() as refusal:
            delete_campaign(viewer, submission(request))
            messages.success(request, f"{viewer.campaign.name} is deleted.")
            return redirect("home")
    context = {"viewer": viewer, "values": request.POST, "refusal": refusal}
    return render(request, "setup/delete_campaign.html", context, status=refusal.status)


def _boxes(viewer: Viewer) -> Boxes:
    campaign = viewer.campaign
    plain = {name: text_of(value) for name, value in campaign.snapshot(Rules).items() if name != "settings"}
    return plain | declared_values("settings", campaign.world().settings)


def _ruleset_box(viewer: Viewer) -> Boxes:
    return {"ruleset": viewer.campaign.ruleset}
