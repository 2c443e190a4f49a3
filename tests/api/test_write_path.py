import json

import pytest
from django.db import OperationalError, connection

from campaign.models import Campaign, Entry, Record
from injuries.models import Wound


def test_a_retry_with_the_same_key_applies_once(table):
    path, hit = f"characters/{table.barney}/hits/", {"damage": "3d cut", "location": "random", "dr": 0}

    first = table.gm.post(path, hit, key="k1")
    again = table.gm.post(path, dict(reversed(hit.items())), key="k1")

    assert again == first
    assert Entry.objects.filter(kind="hit").count() == 1


def test_the_same_key_with_other_input_or_another_target_is_a_conflict(table):
    table.gm.post(f"characters/{table.barney}/hits/", {"damage": "9 cut"}, key="k1")

    table.gm.post(f"characters/{table.barney}/hits/", {"damage": "8 cut"}, key="k1", status=409)
    table.gm.post(f"characters/{table.arnie}/hits/", {"damage": "9 cut"}, key="k1", status=409)
    table.owner.post(f"characters/{table.barney}/hits/", {"damage": "8 cut"}, key="k1")


def test_campaigns_characters_invitations_and_time_are_made_once_too(table):
    for path, data in [
        ("campaigns/", {"name": "Again"}),
        (f"campaigns/{table.id}/characters/", {"name": "Twin"}),
        (f"campaigns/{table.id}/invites/", {}),
        (f"campaigns/{table.id}/clock/", {"seconds": 5}),
    ]:
        assert table.gm.post(path, data, key=path) == table.gm.post(path, data, key=path)
    assert Campaign.objects.count() == 2


def test_a_write_that_fails_midway_leaves_nothing_and_says_so(table):
    def full_disk(execute, sql, params, many, context):
        if sql.startswith('INSERT INTO "campaign_record"'):
            raise OperationalError("database or disk is full")
        return execute(sql, params, many, context)

    before = table.sheet(table.barney)
    with connection.execute_wrapper(full_disk):
        refusal = table.gm.post(f"characters/{table.barney}/hits/", {"damage": "9 cut"}, key="k", status=503)

    assert "not saved" in refusal["detail"]
    assert table.sheet(table.barney) == before
    assert not Entry.objects.filter(kind="hit").exists()
    table.gm.post(f"characters/{table.barney}/hits/", {"damage": "9 cut"}, key="k")
    assert Wound.objects.count() == 1


def test_an_ordinary_hit_is_stored_in_under_3_kb(table):
    table.hit(table.barney, "9 cut")

    entry = Entry.objects.filter(kind="hit").values().get()
    record = Record.objects.filter(entry=entry["id"]).values().get()
    assert (record["profile"], record["card"]) == (None, None)
    assert len(json.dumps([entry, record], default=str)) < 3000


def test_a_hit_takes_the_same_queries_on_a_battered_character(table, django_assert_max_num_queries):
    for location in ("left_arm", "right_arm", "left_leg", "face", "torso"):
        table.hit(table.barney, "7 cut", location)

    with django_assert_max_num_queries(23):
        table.hit(table.barney, "9 cut")


def test_a_quiet_second_changes_nobody(table):
    table.hit(table.arnie, "1 cr")

    assert table.wait(1)["characters"] == []


@pytest.mark.parametrize("path", ["characters/{barney}/hits/", "campaigns/{id}/clock/"])
def test_an_archived_campaign_takes_no_play(table, path):
    table.gm.patch(f"campaigns/{table.id}/", {"archived": True})

    assert "archived" in table.gm.post(path.format(**vars(table)), {}, status=409)["detail"]
