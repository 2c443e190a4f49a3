"""A campaign's settings and house rules, and archiving or deleting it."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import Viewer
from campaign.actions.campaigns import change_settings, delete_campaign, wiped_by_switch
from campaign.actions.capacity import require_convertible
from campaign.actions.seen import fingerprint
from campaign.inputs.campaigns import HALTS, ConfirmInput, NewCampaignInput
from campaign.inputs.declared import as_text
from campaign.models.snapshots import Rules
from campaign.roster import open_cases
from campaign.views.editing import Edit, FormValues
from campaign.views.lookups import campaign_view
from campaign.views.middleware import removes
from campaign.views.refusals import Refusal, attempt, form_page, render_form
from campaign.views.setup.house_rules import sections_of
from campaign.views.setup.values import declared_choices, declared_values
from campaign.views.submissions import submission
from injuries.rules import registry
from injuries.rules.case import DEFAULT_TECH_LEVEL


@campaign_view()
def settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign, ruleset = viewer.campaign, viewer.campaign.engine
    edit = Edit.of(request, _saved_values(viewer))

    def save() -> HttpResponse:
        viewer.require_gm("change the settings")
        defaults = {"tech_level": str(DEFAULT_TECH_LEVEL)} | declared_values("settings", ruleset.settings())
        change_settings(viewer, edit.submission(request, _saved_values, lambda: edit.changes(defaults)))
        messages.success(request, "The settings are saved.")
        return redirect("settings", viewer.campaign.public_id)

    def show(refusal: Refusal) -> HttpResponse:
        edit.explain(refusal, {"halt": HALTS} | declared_choices("settings", ruleset.settings))
        context = {
            "viewer": viewer,
            "ruleset": ruleset,
            "sections": sections_of(campaign.world().settings),
            "inputs": NewCampaignInput().fields,
            "edit": edit,
            "values": edit.values,
        }
        page = "settings" if viewer.is_gm and not campaign.archived else "house_rules"
        return render_form(request, f"setup/{page}.html", context, refusal)

    return form_page(request, save, show)


@campaign_view()
def change_ruleset(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_gm("change the ruleset")
    edit = Edit.of(request, _saved_ruleset(viewer))

    def save() -> HttpResponse:
        sent = edit.submission(request, _saved_ruleset, lambda: edit.changes({}))
        campaign = change_settings(viewer, sent).viewer.campaign
        messages.success(request, f"You are playing {campaign.engine.name}.")
        return redirect("settings", viewer.campaign.public_id)

    def show(refusal: Refusal) -> HttpResponse:
        edit.explain(refusal, {"ruleset": {each.key: each.name for each in registry.rulesets()}})
        too_many = attempt(lambda: require_convertible(viewer.campaign), lambda refused: refused)
        characters = [] if too_many else viewer.characters().order_by("number")
        wiped = wiped_by_switch(open_cases(viewer.campaign, characters))
        context = {
            "viewer": viewer,
            "rulesets": registry.rulesets(),
            "edit": edit,
            "values": edit.values,
            "wiped": wiped.values(),
            "seen": {"nobody": fingerprint([]), "wiped": fingerprint(sorted(wiped))},
        }
        return render_form(request, "setup/change_ruleset.html", context, refusal or too_many or Refusal())

    return form_page(request, save, show)


@campaign_view("POST")
def archive(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Archive the campaign or bring it back, as the posted `archived` says."""
    change_settings(viewer, submission(request))
    return redirect("settings", viewer.campaign.public_id)


@removes
@campaign_view()
def delete(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_gm("delete the campaign")

    def save() -> HttpResponse:
        delete_campaign(viewer, submission(request))
        messages.success(request, f"{viewer.campaign.name} is deleted.")
        return redirect("home")

    context = {"viewer": viewer, "inputs": ConfirmInput().fields}
    return form_page(request, save, partial(render_form, request, "setup/delete_campaign.html", context))


def _saved_values(viewer: Viewer) -> FormValues:
    campaign = viewer.campaign
    rules = campaign.snapshot(Rules).items()
    plain = {name: as_text(value) for name, value in rules if not isinstance(value, dict | list)}
    return plain | declared_values("settings", campaign.world().settings)


def _saved_ruleset(viewer: Viewer) -> FormValues:
    return {"ruleset": viewer.campaign.ruleset}
