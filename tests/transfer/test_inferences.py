"""Ticks that a character file implies, in the rulesets that have them."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.sheets.samples import gcs, says


def imported(table, **changes):
    file = SimpleUploadedFile("zoe.gcs", json.dumps(gcs(**changes)).encode())
    reply = table.gm.api.post(f"/api/v1/campaigns/{table.id}/imports/", {"file": file}, format="multipart")
    return table.sheet(reply.json()["characters"][0]["id"]), reply.json()["sheets"][0]["assumed"]


def test_only_a_female_is_spared_the_groin_rule_unasked(cast):
    table = cast.begin(ruleset="hit_points")
    for gender, spared in (("Female", True), ("Male", False), ("", False)):
        sheet, assumed = imported(table, profile={"name": "Zoë", "gender": gender})
        assert sheet["traits"]["ordinary_groin"] is says(assumed, "groin is no weak spot") is spared


def test_a_ruleset_without_the_groin_rule_says_nothing_of_it(table):
    sheet, assumed = imported(table, profile={"name": "Zoë", "gender": "Female"})
    assert not says([sheet["notes"].lower(), *assumed], "weak spot")


def test_a_healer_is_trained_in_endless_horizons(cast):
    table = cast.begin(ruleset="endless_horizons")
    sheet, assumed = imported(table, skills=[{"name": "Physician", "calc": {"level": 14}}])
    assert sheet["skills"] == {
        "first_aid_rank": 0,
        "medicine_rank": 0,
        "first_aid_learned": False,
        "medicine_learned": True,
    }
    assert says(assumed, "Medicine is ticked as learned")
