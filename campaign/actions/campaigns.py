"""Making a campaign, changing its house rules, and deleting it."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.db.models import F
from django.utils import timezone

from campaign.access import Viewer, viewer_of
from campaign.actions import purge
from campaign.actions.capacity import require_convertible, to_convert
from campaign.actions.change import Change
from campaign.actions.characters import confirm
from campaign.actions.effects import adapt_saved_effects
from campaign.actions.errors import Conflict
from campaign.actions.profiles import changed_fields
from campaign.actions.transactions import writing
from campaign.actions.write import Submission, earlier_attempt, writes
from campaign.inputs.base import invalid, require_modest
from campaign.inputs.campaigns import NewCampaignInput, SettingsInput
from campaign.inputs.declared import checked
from campaign.live import notify
from campaign.models import Audience, Campaign, Character, Entry, Kind, Member, Status, User
from injuries.rules import play, registry
from injuries.rules.case import Case
from injuries.rules.overview import is_injured
from injuries.rules.words import listed


def create_campaign(user: User, submission: Submission) -> Viewer:
    """Make a campaign with this GM, once for each idempotency key."""
    require_modest(submission.data)
    digest = submission.digest("create")
    with writing():
        # There is no campaign to lock yet.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if entry := earlier_attempt(user, submission, digest):
            return viewer_of(user, entry.campaign.public_id)
        campaign = Campaign.objects.create()
        Member.objects.create(campaign=campaign, user=user, role=Member.Role.GM)
        begin_campaign(Viewer(user, campaign, is_gm=True), Submission(submission.data, form=submission.form))
        campaign.refresh_from_db()
        Entry.objects.filter(campaign=campaign, number=1).update(key=submission.key or None, digest=digest)
    return Viewer(user, campaign, is_gm=True)


@writes(Kind.CAMPAIGN)
def begin_campaign(change: Change) -> None:
    _apply(change.campaign, change.read(NewCampaignInput))
    change.announce(f"began the campaign, with {change.campaign.engine.name}")


@writes(Kind.SETTINGS)
def change_settings(change: Change) -> None:
    change.viewer.require_gm("change the settings")
    campaign, old, values = change.campaign, change.world, change.read(SettingsInput)
    change.entry.audience = Audience.TABLE
    if values.get("archived", campaign.archived) != campaign.archived:
        _archive(change, values)
        return
    if campaign.archived:
        raise Conflict("This campaign is archived. Bring it back first.")
    switching = values.get("ruleset", campaign.ruleset) != campaign.ruleset
    if switching:
        require_convertible(campaign)
    everyone = change.open(to_convert(campaign) if switching else campaign.characters.active())
    if switching:
        _require_ready_to_switch(change, {each: change.case(each) for each in everyone})
    edits = [
        _EDITS[name].format(value)
        for name, value in values.items()
        if name in _EDITS and value != getattr(campaign, name)
    ]
    _apply(campaign, values)
    change.reload_rules()
    if switching:
        adapt_saved_effects(campaign, everyone, old.ruleset)
    edits += (
        [f"now playing {campaign.engine.name}"]
        if switching
        else changed_fields(old.settings, change.world.settings)
    )
    for character in everyone:
        case = change.case(character)
        if switching:
            profile, injuries = play.carry_over(case, campaign.engine)
            case = change.unit.replace(
                character.patient_id, profile=profile, injuries=msgspec.to_builtins(injuries)
            )
            # Every sheet needs a snapshot under the new rules, changed or not.
            case.aside(f"moved to {campaign.engine.name}")
        else:
            case = change.unit.replace(character.patient_id)
        if character.is_active:
            play.settle(case)
    change.entry.text = (
        f"changed the settings: {'; '.join(edits)}" if edits else "saved the settings unchanged"
    )


def wiped_by_switch(cases: Mapping[Character, Case[Any]]) -> dict[str, Character]:
    """By id, the dead and those out of play who have injuries. They do not hold up a change of ruleset."""
    return {
        character.public_id: character
        for character, case in cases.items()
        if (case.dead or not character.is_active)
        and character.status != Status.REMOVED
        and (is_injured(case, effects=False) or case.injuries.wounds or case.injuries.bruises)
    }


def delete_campaign(viewer: Viewer, submission: Submission) -> None:
    """Delete it for good, with its characters and history."""
    viewer.require_gm("delete the campaign")
    confirm(submission.data, viewer.campaign.name)
    campaign = viewer.campaign
    with writing():
        # From here on nobody can see it. If the process ends before the rest is done, it counts as abandoned.
        Campaign.objects.filter(pk=campaign.pk).update(
            arriving_since=timezone.now(), version=F("version") + 1
        )
        campaign.members.all().delete()
        campaign.invites.all().delete()
        notify(campaign.pk)
    purge.discard(campaign)


def _require_ready_to_switch(change: Change, cases: Mapping[Character, Case[Any]]) -> None:
    in_play = {each: case for each, case in cases.items() if each.is_active}
    if hurt := [each.name for each, case in in_play.items() if is_injured(case, effects=False)]:
        raise invalid(
            f"The ruleset can change once nobody is injured. Still hurt: {listed(hurt[:10])}.", "ruleset"
        )
    change.require_seen(
        sorted(wiped_by_switch(cases)),
        "Nothing has changed. Look at whose wounds would be wiped, and agree to that first.",
    )


def _archive(change: Change, values: dict[str, Any]) -> None:
    if len(values) > 1:
        raise invalid("Archive or bring back a campaign in a request of its own.", "archived")
    change.campaign.archived = values["archived"]
    change.on_save(lambda: change.campaign.save(update_fields=["archived"]))
    change.entry.kind = Kind.CAMPAIGN
    change.entry.text = "archived the campaign" if values["archived"] else "brought the campaign back"


def _apply(campaign: Campaign, values: dict[str, Any]) -> None:
    """House rules change only where named, and start afresh with another ruleset."""
    ruleset = registry.ruleset(values.get("ruleset", campaign.ruleset))
    settings = (campaign.settings if ruleset is campaign.engine else {}) | values.get("settings", {})
    chosen = msgspec.to_builtins(checked("settings", ruleset.settings, settings))
    defaults = msgspec.to_builtins(ruleset.settings())
    campaign.restore(
        values | {"settings": {key: value for key, value in chosen.items() if value != defaults.get(key)}}
    )


_EDITS = {
    "name": "renamed to {}",
    "tech_level": "tech level {}",
    "halt": "when passing time halts",
    "players_edit": "whether players edit their characters",
    "players_hit": "whether players record hits",
    "players_see_party": "whether players see each other's sheets",
    "players_see_prognosis": "whether players see the prognosis",
    "players_propose": "whether players propose hits",
}
