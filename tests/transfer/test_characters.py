import pytest

from campaign.models import Character, Portrait
from injuries.rules import registry
from tests.sheets.samples import FOUNDRY, GCA, GCS, row, says
from tests.transfer.files import guard, upload, with_portrait


def bring(table, *files, by=None, **fields):
    return upload(by or table.gm, f"campaigns/{table.id}/imports/", *files, **fields)


def update(table, character, file, by=None, **fields):
    return upload(by or table.gm, f"characters/{character}/imports/", file, **fields)


def test_a_file_gives_stats_traits_skills_armor_and_attacks(table):
    change = bring(table, GCS)

    [zoe] = change["characters"]
    assert (zoe["name"], zoe["stats"]["hp"], zoe["stats"]["ht"]) == ("Zoë Brandt", 14, 13)
    assert (zoe["traits"]["hard_to_kill"], zoe["skills"]["first_aid"], zoe["basic_speed"]) == (2, 12, "6.25")
    assert {each["key"]: each["dr"] for each in zoe["locations"]}.items() >= {("skull", 5), ("torso", 4)}
    assert {"name": "Broadsword (Swung)", "damage": "1d+3 cut"} in zoe["attacks"]
    assert (zoe["npc"], zoe["hidden"], zoe["auto_roll"]) == (True, True, True)
    assert says(change["notes"], "The sheet is TL 3")


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_several_files_are_one_entry_under_every_ruleset(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    change = bring(table, GCS, GCA, FOUNDRY, npc=False, wounds=True)

    assert [each["name"] for each in change["characters"]] == [each["name"] for each in change["sheets"]]
    assert {(each["npc"], each["hidden"]) for each in change["characters"]} == {(False, False)}
    table.undo(change)
    assert len(table.gm.get(f"campaigns/{table.id}/characters/")["results"]) == 4


def test_what_the_ruleset_does_not_take_is_reported(cast):
    change = bring(cast.begin(ruleset="endless_horizons"), guard(hp=5000, fp_lost=2), wounds=True)

    assert change["characters"][0]["stats"]["hp"] is None
    assert says(change["notes"], "Endless Horizons does not allow HP 5000")
    assert says(change["notes"], "Endless Horizons does not use ST, DX")
    assert says(change["notes"], "no fatigue for the 2 FP lost")


def test_a_player_imports_their_own(table):
    [zoe] = bring(table, GCS, by=table.owner)["characters"]

    assert (zoe["owner"], zoe["npc"], zoe["hidden"]) == ("owner", False, False)
    bring(table, GCS, by=table.owner, npc=True, status=403)
    bring(table, GCS, by=table.outsider, status=404)


def test_a_hurt_sheet_makes_no_wound_unless_asked(table):
    change = bring(table, guard(hp_lost=7, fp_lost=2))

    assert (change["characters"][0]["wounds"], change["characters"][0]["fatigue"]) == ([], None)
    assert says(change["notes"], "7 HP and 2 FP lost on the sheet were not made into injuries")


@pytest.mark.parametrize(("ruleset", "points"), [("injury_points", 5), ("hit_points", 7)])
def test_lost_hp_become_a_wound_in_the_rulesets_own_points(cast, ruleset, points):
    table = cast.begin(ruleset=ruleset)
    [zoe] = bring(table, guard(hp_lost=7, fp_lost=2), wounds=True, npc=False)["characters"]

    assert [(each["location"], each["points"]) for each in zoe["wounds"]] == [(None, points)]
    assert zoe["fatigue"]["points"] > 0


def test_one_bad_file_is_named_and_nothing_is_created(table):
    reply = bring(table, with_portrait(), GCS[:500], b"hello", status=400)

    assert [message[:33] for message in reply["file"]] == [
        "file2.gcs: This file is cut short",
        "file3.gcs: This is another kind o",
    ]
    assert (Character.objects.count(), Portrait.objects.count()) == (4, 0)


def test_a_file_is_needed_and_unknown_fields_are_refused(table):
    assert "file" in bring(table, status=400)
    assert "colour" in bring(table, GCS, colour="red", status=400)


def test_a_preview_saves_nothing(table):
    assert bring(table, with_portrait(), preview=True)["entry"] is None
    assert update(table, table.barney, with_portrait(), preview=True)["differences"]
    assert (Character.objects.count(), Portrait.objects.count()) == (4, 0)
    assert table.sheet(table.barney)["stats"]["hp"] == 10


def test_a_retry_applies_once_and_other_bytes_are_a_conflict(table):
    assert bring(table, GCS, key="once") == bring(table, GCS, key="once")
    bring(table, GCS + b" ", key="once", status=409)
    assert Character.objects.count() == 5


def test_an_update_shows_old_against_new_and_can_be_undone(table):
    [zoe] = bring(table, GCS)["characters"]
    change = update(table, zoe["id"], guard(hp=16, traits=[{"name": "Hard to Kill", "levels": 2}]))

    assert [tuple(each.values()) for each in change["differences"]] == [
        ("HP", "14", "16"),
        ("High Pain Threshold", "yes", "no"),
        ("Attack: Punch", "1d-1 cr IV", "none"),
    ]
    assert table.undo(change)["characters"][0] | {"revision": 0} == zoe


def test_dr_is_compared_as_the_sheet_shows_it(cast):
    table = cast.begin(ruleset="hit_points")
    table.gm.patch(f"characters/{table.arnie}/", {"armor": {"skull": "4, cr 1"}})

    differences = update(table, table.arnie, GCS, preview=True)["differences"]
    assert {"label": "DR: skull", "old": "6, cr 3", "new": "5"} in differences
    assert {"label": "DR: torso", "old": "0", "new": "4, cr 2"} in differences


def test_an_update_leaves_the_name_and_injuries_even_where_the_location_has_gone(table):
    [before] = table.hit(table.barney, "3 cut", "left_arm")["characters"][0]["wounds"]
    blob = {"body_type": {"name": "Blob", "roll": "3d", "locations": [row("Torso", "3-18")]}}

    [barney] = update(table, table.barney, guard(hp_lost=9, settings=blob))["characters"]
    assert barney["name"] == "Barney"
    assert [each["key"] for each in barney["locations"]] == ["torso"]
    [after] = barney["wounds"]
    assert (after["id"], after["location"], after["points"]) == (before["id"], "left_arm", before["points"])


def test_only_those_who_may_edit_may_update(table):
    update(table, table.barney, GCS, by=table.owner)
    update(table, table.barney, GCS, by=table.other, status=403)
    update(table, table.lurker, GCS, by=table.owner, status=404)


def test_a_portrait_is_only_for_those_who_see_the_character(table):
    change = update(table, table.lurker, with_portrait())
    address = f"/characters/{table.lurker}/portrait/"

    image = table.gm.web.get(address, {"v": table.model(table.lurker).portrait})
    assert (image["Content-Type"], image["Cache-Control"].split(",")[0]) == ("image/webp", "private")
    assert table.gm.api.get(f"/api/v1{address}").content == image.content
    assert [each.web.get(address).status_code for each in (table.owner, table.outsider)] == [404, 404]
    table.undo(change)
    assert table.gm.web.get(address).status_code == 404


@pytest.mark.parametrize(("ruleset", "damage"), [("injury_points", "1d-1 cr IV"), ("hit_points", "1d-2 cr")])
def test_a_punch_is_as_the_ruleset_rates_it(cast, ruleset, damage):
    [zoe] = bring(cast.begin(ruleset=ruleset), GCS)["characters"]

    assert {"name": "Punch", "damage": damage} in zoe["attacks"]


def test_will_is_not_called_unused_when_it_became_mental_will(table):
    [report] = bring(table, GCS, preview=True)["sheets"]

    assert says(report["read"], "Will is taken as Mental Will")
    assert not says(report["skipped"], "Will")


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_a_sheet_past_death_arrives_dead_if_its_injuries_are_kept(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    kept, unhurt = (bring(table, guard(hp=10, hp_lost=60), wounds=wounds) for wounds in (True, False))

    assert kept["characters"][0]["state"] == "dead" != unhurt["characters"][0]["state"]


@pytest.mark.parametrize(("ruleset", "armor"), [("injury_points", "7/1"), ("hit_points", "8")])
def test_padding_under_plate_is_soft_only_where_soft_dr_stands_apart(cast, ruleset, armor):
    body = {"body_type": {"locations": [row("Torso", "3-18", 8, id="torso")]}}
    file = guard(settings=body, traits=[{"name": "Damage Resistance 2 (Tough Skin)"}])

    assert bring(cast.begin(ruleset=ruleset), file)["characters"][0]["armor"] == {"torso": armor}


def test_reminders_stay_in_the_notes_and_an_update_replaces_only_them(table):
    [zoe] = bring(table, guard(traits=[{"name": "Berserk"}, {"name": "Very Rapid Healing"}]))["characters"]
    assert zoe["notes"].splitlines() == [
        "Reminders from the character file:",
        "• Berserk has no rule here, and is left to the GM.",
        "• Injury Points has no rule for Very Rapid Healing.",
    ]
    table.gm.patch(f"characters/{zoe['id']}/", {"notes": f"Owes Arnie.\n{zoe['notes']}\n- Hates boats."})

    newer = guard(traits=[{"name": "Regrowth"}])
    assert says([each["new"] for each in update(table, zoe["id"], newer)["differences"]], "Regrowth")
    again = update(table, zoe["id"], newer)
    assert again["differences"] == []
    assert again["characters"][0]["notes"] == (
        "Owes Arnie.\n- Hates boats.\n\nReminders from the character file:\n"
        "• Regrowth has no rule here, and is left to the GM."
    )
    assert update(table, zoe["id"], GCS)["characters"][0]["notes"] == "Owes Arnie.\n- Hates boats."


def test_reminders_give_way_to_long_notes(table):
    table.gm.patch(f"characters/{table.barney}/", {"notes": "x" * 9870})

    [barney] = update(table, table.barney, guard(traits=[{"name": "Numb"}, {"name": "Regrowth"}]))[
        "characters"
    ]
    assert barney["notes"].startswith("x" * 9870)
    assert barney["notes"].endswith("• The import listed 1 more.")
