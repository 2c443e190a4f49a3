"""The first release's `dumpdata` of a database that it made. It must go on opening, so never edit it."""

import json
from pathlib import Path

import pytest
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from campaign.models import ApiToken, Campaign, User
from tests.cast import Person, Table
from tests.history.pages import assert_claims_only_what_format_1_kept, read_history
from tests.replay import recordings

FIRST_RELEASE = [("injuries", "0001_initial"), ("campaign", "0001_initial")]


@pytest.fixture
def old_browser(transactional_db):
    """Signed in by the first release, whose authentication backend is gone."""
    return Client()


@pytest.fixture
def upgraded(old_browser):
    """Barney owes three rolls and is bandaging Arnie, whose turn it is in round 2."""
    recordings.clear()  # The sequences start again below, so recorded rows' ids would be given out twice.
    apps = MigrationExecutor(connection).migrate(FIRST_RELEASE).apps
    try:
        with transaction.atomic():
            for row in map(json.loads, Path(__file__).with_name("0001.jsonl").read_text().splitlines()):
                model = apps.get_model(row["model"])
                columns = {model._meta.get_field(name).attname: each for name, each in row["fields"].items()}
                model.objects.create(pk=row["pk"], **columns)
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
                cursor.execute(statement)
        old_browser.force_login(User.objects.get(username="gm"), "campaign.accounts.backends.PasswordBackend")
    finally:
        call_command("migrate", verbosity=0)
    return signed_in("gm")


def signed_in(name):
    person = Person()
    person.user = User.objects.get(username=name)
    person.web.force_login(person.user)
    person.api.credentials(HTTP_AUTHORIZATION=f"Token {ApiToken.objects.create(person.user)[1]}")
    return person


def test_a_first_release_database_upgrades_plays_on_and_undoes(upgraded, old_browser):
    gm, public_id = upgraded, Campaign.objects.get().public_id
    campaign = f"campaigns/{public_id}"

    def cast():
        return {each["name"]: each for each in gm.get(f"{campaign}/characters/")["results"]}

    before, [old_hit, *_] = cast(), gm.get(f"{campaign}/history/")["results"]
    barney, arnie = before["Barney"], before["Arnie"]
    assert [each["kind"] for each in barney["rolls"]] == ["fracture", "internal_bleeding", "shock"]
    assert [(each["kind"], each["at"]) for each in arnie["under_way"]] == [("first_aid", 60)]
    assert "Arnie's turn" in gm.web.get(f"/c/{public_id}/").text
    assert "Arnie's turn" in old_browser.get(f"/c/{public_id}/").text

    assert_claims_only_what_format_1_kept(gm, public_id)
    assert Table.LURKER in str(read_history(gm, public_id, entries=slice(1)))
    assert Table.LURKER not in str(read_history(signed_in("owner"), public_id, entries=slice(1)))
    cause = gm.get(f"characters/{barney['id']}/injuries/{barney['wounds'][0]['id']}/cause/")
    assert (cause["entry"], cause["attacker"]) == (old_hit["id"], "Orc")

    saved = gm.post(f"{campaign}/presets/", {"name": "Gloom"})
    gm.post(f"entries/{saved['entry']['id']}/undo/")
    assert not any(each["saved"] for each in gm.get(f"{campaign}/presets/")["results"])

    passed = [gm.post(f"rolls/{roll['id']}/", {"ruling": "pass"}) for roll in barney["rolls"]]
    turn = gm.post(f"{campaign}/fight/next/")
    assert turn["fight"]["turn"] == before["Orc"]["id"]
    gm.post(f"{campaign}/fight/end/")
    gm.post(f"{campaign}/clock/", {"seconds": 60, "halt": "rolls"})
    [roll, _] = cast()["Arnie"]["rolls"]
    assert (roll["kind"], roll["target"]) == ("first_aid", 13)
    assert gm.post(f"rolls/{roll['id']}/", {"total": 10})["characters"][0]["conditions"] == []

    for change in (turn, passed[0]):
        gm.post(f"entries/{change['entry']['id']}/undo/", {"cascade": True})
    assert cast() == before
    gm.post(f"entries/{old_hit['id']}/undo/")
    assert (cast()["Barney"]["wounds"], cast()["Barney"]["rolls"]) == ([], [])
