from campaign.models import Entry
from injuries.models import Patient


def test_defaults_follow_whether_there_is_an_owner(table):
    def flags(**sheet):
        made = table.sheet(table.add("New", **sheet))
        return made["npc"], made["hidden"], made["auto_roll"]

    assert flags() == (True, True, True)
    assert flags(owner="owner") == flags(npc=False) == (False, False, False)
    assert table.sheet(table.orc)["stats"]["hp"] == 10


def test_dr_is_listed_with_the_skulls_own(table):
    locations = {each["key"]: each["dr"] for each in table.sheet(table.barney)["locations"]}

    assert [locations[key] for key in ("skull", "eye", "torso", "vitals", "left_arm")] == [2, 0, 5, 5, 0]


def test_an_edit_changes_only_what_it_names_and_is_told(table):
    table.gm.patch(f"characters/{table.barney}/", {"stats": {"hp": 12}})

    sheet = table.owner.patch(f"characters/{table.barney}/", {"stats": {"ht": 11}, "armor": {"skull": "5*"}})

    assert (sheet["stats"]["hp"], sheet["armor"]) == (12, {"torso": "2/3", "skull": "2/3"})
    told = table.gm.get(f"campaigns/{table.id}/history/")["results"][0]["summary"]
    assert told == "Barney was edited: HT 10 → 11; armor on skull none → 2/3."
    assert table.gm.patch(f"characters/{table.barney}/", {"armor": {"all": 1}})["armor"] == {"all": "1"}


def test_a_stale_edit_is_a_conflict_but_a_hit_does_not_make_one_stale(table):
    revision = table.sheet(table.barney)["revision"]
    table.hit(table.barney, "9 cut")

    table.gm.patch(f"characters/{table.barney}/", {"name": "B", "revision": revision})

    table.owner.patch(f"characters/{table.barney}/", {"name": "C", "revision": revision}, status=409)


def test_a_player_makes_their_own_character_and_cannot_use_the_gms_fields(table):
    path = f"campaigns/{table.id}/characters/"

    assert table.owner.post(path, {"name": "Mine", "owner": "Owner"})["owner"] == "owner"
    for forbidden in ({"npc": True}, {"hidden": True}, {"owner": "other"}, {"gm_notes": ""}, {"count": 2}):
        table.owner.post(path, {"name": "Mine", **forbidden}, status=403)
    table.gm.patch(f"campaigns/{table.id}/", {"players_edit": False})
    table.owner.patch(f"characters/{table.barney}/", {"name": "B"}, status=403)


def test_the_first_to_claim_a_free_pc_gets_it(table):
    free = table.add("Connie", npc=False)

    table.other.post(f"characters/{free}/claim/")

    table.owner.post(f"characters/{free}/claim/", status=409)
    assert table.sheet(free)["owner"] == "other"


def test_copies_are_numbered_and_unhurt_and_a_template_makes_more(table):
    table.hit(table.orc, "3 cr")

    copies = table.gm.post(f"characters/{table.orc}/copies/", {"count": 2})["characters"]
    [template] = table.gm.post(f"characters/{copies[1]['id']}/copies/", {"template": True})["characters"]
    [fourth] = table.gm.post(f"characters/{template['id']}/copies/")["characters"]

    assert [(each["name"], each["state"]) for each in copies] == [("Orc 2", "unhurt"), ("Orc 3", "unhurt")]
    assert (template["name"], fourth["name"], fourth["hidden"]) == ("Orc", "Orc 4", True)
    assert len(table.gm.get(f"campaigns/{table.id}/characters/", {"status": "template"})["results"]) == 1


def test_an_archived_character_is_frozen_and_picks_up_where_they_left_off(table):
    table.gm.post(f"characters/{table.arnie}/treatments/", {"kind": "spend_fatigue", "points": 2})
    table.wait("4m")
    table.gm.patch(f"characters/{table.arnie}/", {"status": "archived"})
    table.wait("1d")
    table.gm.post(f"characters/{table.arnie}/hits/", {"damage": "1 cr"}, status=409)

    table.gm.patch(f"characters/{table.arnie}/", {"status": "active"})

    assert table.wait("5m")["characters"] == []
    assert table.wait("1m")["characters"][0]["fatigue"]["points"] == 1


def test_a_wound_stays_when_its_location_goes(table):
    table.hit(table.arnie, "2 cut", "left_arm")

    snake = table.gm.patch(f"characters/{table.arnie}/", {"body": "serpent"})

    assert [wound["location"] for wound in snake["wounds"]] == ["left_arm"]


def test_a_body_of_ones_own_can_be_sent_back_unchanged(table):
    locations = [{"label": "Bulk", "rolls": [3]}, {"label": "Third Tentacle", "kind": "arm", "natural": 1}]
    made = table.sheet(
        table.add("Kraken", body={"name": "kraken", "locations": locations}, armor={"arms": 2})
    )

    again = table.gm.patch(
        f"characters/{made['id']}/", {name: made[name] for name in ("body", "armor", "stats", "traits")}
    )

    assert [(each["key"], each["dr"]) for each in made["locations"]] == [("bulk", 0), ("third_tentacle", 3)]
    assert again["locations"] == made["locations"]


def test_deleting_needs_the_name_and_takes_the_characters_history_along(table):
    table.hit(table.orc, "3 cr")
    table.gm.post(f"characters/{table.orc}/delete/", {"name": "Ork"}, status=400)

    table.gm.post(f"characters/{table.orc}/delete/", {"name": "orc"}, status=204)

    assert (Patient.objects.count(), Entry.objects.filter(kind="hit").count()) == (3, 0)


def test_long_lists_are_paged(table):
    for _ in range(2):
        table.add("Rat", count=50)

    first = table.gm.get(f"campaigns/{table.id}/characters/")
    second = table.gm.api.get(first["next"]).json()

    assert (len(first["results"]), second["results"][-1]["name"], second["next"]) == (100, "Rat 100", None)


def test_the_rulesets_chart_is_for_those_who_see_the_numbers(cast):
    table = cast.begin(ruleset="semi_cumulative")
    table.hit(table.arnie, "5 cr")

    chart = table.owner.get(f"characters/{table.arnie}/chart/")

    major = dict(zip(chart["columns"], chart["rows"][3], strict=True))
    assert (major["Severity"], major["HP"], major["Torso"]) == ("Major", "5", "1")
    table.owner.get(f"characters/{table.orc}/chart/", status=403)
