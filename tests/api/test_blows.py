"""Falls, follow-ups and worn armor, through the API."""

import pytest
from django.urls import reverse


def url(character):
    return f"characters/{character}/"


def dr(table, key="torso"):
    return next(each["dr"] for each in table.gm.get(url(table.barney))["locations"] if each["key"] == key)


@pytest.fixture
def worn(table):
    table.gm.patch(url(table.barney), {"armor": {"all": "30 ablative"}})
    return table.hit(table.barney, "12 pi")


@pytest.mark.parametrize(
    "hit",
    [
        {"fall": True, "yards": 17},
        {"yards": 9, "type": "cr", "soft": True, "location": "random"},
        {"speed": 9, "striker_hp": 30},
        {"damage": "2d cut, 2d burn", "half": True},
        {"damage": "1d cut", "follow_up": "3d tox", "count": 2},
    ],
)
def test_apply_gives_what_the_preview_showed(table, hit):
    preview = table.gm.post(f"{url(table.barney)}hits/", hit | {"preview": True})

    applied = table.gm.post(f"{url(table.barney)}hits/", preview["apply"])

    assert applied["entry"]["parts"][0]["facts"] == preview["parts"][0]["facts"]


def test_a_fall_is_told_as_one(table):
    change = table.gm.post(f"{url(table.barney)}hits/", {"fall": True, "yards": 3})
    assert "fell 3 yards" in change["entry"]["summary"]


def test_a_copy_has_new_armor(table, worn):
    [copy] = table.gm.post(f"{url(table.barney)}copies/", {})["characters"]
    assert {each["dr"] for each in copy["locations"] if each["key"] == "torso"} == {30}


def test_wear_is_undone_with_the_hit(table, worn):
    assert dr(table) == 18
    table.gm.post(f"entries/{worn['entry']['id']}/undo/", {})
    assert dr(table) == 30


def test_wear_outlasts_an_edit_unless_that_armor_is_changed(table, worn):
    table.gm.patch(url(table.barney), {"stats": {"st": 12}, "armor": {"arms": "2"}})
    assert dr(table) == 18
    table.gm.patch(url(table.barney), {"armor": {"torso": "25 ablative"}})
    assert dr(table) == 25


def test_wear_follows_a_renamed_location(table, worn):
    body = {"name": "Blob", "locations": [{"label": "Mass", "kind": "torso"}]}
    table.gm.patch(url(table.barney), {"body": body, "renamed": {"torso": "mass"}})
    assert dr(table, "mass") == 18


def test_the_sheet_shows_what_is_left_until_it_is_repaired(table, worn):
    def page():
        return table.gm.web.get(reverse("sheet", args=[table.barney])).text

    assert " left, 12 worn away" in page()
    assert "Repair armor" in table.gm.web.get(reverse("actions", args=[table.barney])).text
    table.gm.post(f"{url(table.barney)}treatments/", {"kind": "repair_armor"})
    assert "worn away" not in page()


def test_a_collision_does_not_tell_players_the_hp_of_what_hit_them(table):
    table.gm.post(f"characters/{table.barney}/hits/", {"speed": 2, "striker_hp": 137, "attacker": table.orc})

    def working(person):
        [part] = person.get(f"campaigns/{table.id}/history/")["results"][0]["parts"]
        return " ".join(line for fact in part["facts"] for line in fact["working"])

    assert "HP 137 of what hit them × 2 ÷ 100 is 3d" in working(table.gm)
    assert "velocity 2" in working(table.owner)
    assert "137" not in working(table.owner)
    assert "3d" not in working(table.owner)
