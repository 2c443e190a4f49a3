"""A change of ruleset, and the characters whose creation has been undone."""

import re

import pytest

from campaign.models import Character, Entry, Status
from tests.transfer.files import upload


def add_and_undo(table):
    table.add("Wolf", count=2)
    return table.gm.post(f"entries/{Entry.objects.latest('number').public_id}/undo/")["entry"]["id"]


def switch(table, ruleset):
    assert table.gm.patch(f"campaigns/{table.id}/", {"ruleset": ruleset})["ruleset"] == ruleset


def test_they_do_not_count_toward_its_limit_or_add_to_its_work(table, monkeypatch):
    monkeypatch.setattr("campaign.actions.capacity.MOST_TO_CONVERT", 4)
    add_and_undo(table)

    switch(table, "hit_points")

    assert Entry.objects.latest("number").records.count() == 4


@pytest.mark.parametrize("rulesets", [["hit_points"], ["hit_points", "injury_points"]])
def test_they_cannot_be_brought_back_across_it(table, rulesets):
    undo = add_and_undo(table)
    for ruleset in rulesets:
        switch(table, ruleset)

    assert "Too much has happened" in str(table.gm.post(f"entries/{undo}/redo/", status=409))


def test_other_settings_do_not_keep_them_from_coming_back(table):
    undo = add_and_undo(table)
    table.gm.patch(f"campaigns/{table.id}/", {"name": "The Long Road"})

    assert len(table.gm.post(f"entries/{undo}/redo/")["characters"]) == 2


def test_the_campaign_still_exports_and_imports(table):
    add_and_undo(table)
    switch(table, "hit_points")
    file = b"".join(table.gm.api.get(f"/api/v1/campaigns/{table.id}/export/").streaming_content)

    copy = upload(table.owner, "campaigns/import/", file, status=201)

    assert Character.objects.filter(campaign__public_id=copy["id"], status=Status.REMOVED).count() == 2


def test_a_file_cannot_leave_out_somebody_whom_an_undo_could_bring_back(table):
    add_and_undo(table)
    switch(table, "hit_points")
    file = b"".join(table.gm.api.get(f"/api/v1/campaigns/{table.id}/export/").streaming_content)
    never_undone = re.sub(rb',"undone_by":[0-9]+', b"", file)

    refusal = upload(table.owner, "campaigns/import/", never_undone, status=400)

    assert "leaves out a character" in str(refusal)
