from datetime import timedelta

from django.utils import timezone

from campaign.models import Campaign, Entry, Invite
from injuries.models import Patient


def member(table, name):
    members = table.gm.get(f"campaigns/{table.id}/members/")["results"]
    return next(f"campaigns/{table.id}/members/{each['id']}/" for each in members if each["name"] == name)


def test_house_rules_belong_to_the_ruleset_that_is_sent_with_them(cast):
    made = cast.gm.post(
        "campaigns/", {"name": "A", "ruleset": "Standard Hit Points", "settings": {"bleeding": True}}
    )

    assert (made["ruleset"], made["settings"]["bleeding"], made["clock"]) == ("hit_points", True, 0)


def test_the_ruleset_changes_once_nobody_is_injured_and_that_can_be_undone(table):
    path = f"campaigns/{table.id}/"
    table.hit(table.barney, "9 cut")
    assert "Barney" in table.gm.patch(path, {"ruleset": "endless_horizons"}, status=400)["ruleset"][0]
    table.gm.post(f"characters/{table.barney}/treatments/", {"kind": "heal_fully"})
    healed = table.sheet(table.barney)

    table.gm.patch(path, {"ruleset": "endless_horizons"})
    switch = Entry.objects.latest("number")

    assert table.hit(table.barney, "6 cr")["characters"][0]["track"]["hp"] == 33
    assert any("Serious" in each["summary"] for each in table.gm.get(f"{path}history/")["results"])
    table.gm.post(f"entries/{switch.public_id}/undo/", {"cascade": True})
    assert table.sheet(table.barney) | {"revision": 0} == healed


def test_an_invitation_serves_many_until_it_expires_or_is_revoked(table):
    first, second = (table.gm.post(f"campaigns/{table.id}/invites/")["code"] for _ in range(2))
    Invite.objects.filter(code=first).update(expires=timezone.now() - timedelta(seconds=1))
    table.gm.delete(f"campaigns/{table.id}/invites/{second}/")

    for code in (first, second):
        table.outsider.post(f"invites/{code}/accept/", status=404)
    [still_open] = table.gm.get(f"campaigns/{table.id}/invites/")["results"]
    assert table.outsider.post(f"invites/{still_open['code'].upper()}/accept/")["role"] == "player"
    assert table.gm.post(f"invites/{still_open['code']}/accept/")["role"] == "gm"


def test_guessing_invitations_is_rate_limited(cast):
    for _ in range(20):
        cast.outsider.post("invites/guess/accept/", status=404)

    cast.outsider.post("invites/guess/accept/", status=429)


def test_a_removed_player_loses_access_and_cannot_come_back_by_the_old_link(table):
    code = Invite.objects.get().code

    table.gm.delete(member(table, "owner"))

    table.owner.get(f"characters/{table.barney}/", status=404)
    table.owner.post(f"invites/{code}/accept/", status=404)
    assert table.sheet(table.barney)["owner"] is None


def test_a_campaign_can_have_several_gms_but_not_none(table):
    table.gm.delete(member(table, "gm"), status=409)
    table.gm.patch(member(table, "owner"), {"role": "gm"})

    table.gm.delete(member(table, "gm"))

    assert table.owner.get(f"characters/{table.lurker}/")["hidden"]


def test_deleting_a_campaign_needs_its_name_and_leaves_nothing(table):
    table.hit(table.barney, "9 cut")
    table.gm.post(f"campaigns/{table.id}/delete/", {"name": "The Salt"}, status=400)

    table.gm.post(f"campaigns/{table.id}/delete/", {"name": "the salt road"}, status=204)

    assert not any(model.objects.exists() for model in (Campaign, Entry, Patient))
