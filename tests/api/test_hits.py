import pytest

from campaign.models import Entry


@pytest.fixture
def table(cast):
    return cast.begin(ruleset="hit_points")


def wounds(character):
    return [(wound["location"], wound["points"]) for wound in character["wounds"]]


def test_a_preview_saves_nothing_and_applying_it_gives_what_it_showed(table):
    preview = table.hit(table.arnie, "1d+1 cr", "random", preview=True, count=4, dr=0)

    assert (preview["entry"], table.sheet(table.arnie)["wounds"]) == (None, [])
    applied = table.gm.post(f"characters/{table.arnie}/hits/", preview["apply"])
    assert wounds(applied["characters"][0]) == wounds(preview["characters"][0])
    assert len(applied["entry"]["parts"][0]["hits"]) == 4


def test_a_preview_lists_an_npcs_rolls_without_rolling_them(table):
    assert table.hit(table.orc, "6 cr", preview=True)["characters"][0]["rolls"] != []
    assert table.hit(table.orc, "6 cr")["characters"][0]["rolls"] == []


@pytest.mark.parametrize(
    ("hp", "location", "most"),
    [(10, "left_arm", 5), (11, "left_arm", 5), (12, "left_hand", 4), (11, "left_hand", 3)],
)
@pytest.mark.parametrize("preview", [True, False])
def test_crippling_starts_just_over_its_fraction_of_hp(table, hp, location, most, preview):
    def crippled(damage):
        target = table.add("Target", stats={"hp": hp}, npc=False)
        hit = table.hit(target, damage, location, type="cr", preview=preview)
        return any(each["kind"] == "crippled" for each in hit["characters"][0]["conditions"])

    assert (crippled(most), crippled(most + 1)) == (False, True)


@pytest.mark.parametrize(("hp", "most"), [(10, 5), (11, 5), (12, 6)])
@pytest.mark.parametrize("preview", [True, False])
def test_a_major_wound_starts_just_over_half_hp(table, hp, most, preview):
    def rolls(damage):
        target = table.add("Target", stats={"hp": hp}, npc=False)
        return len(table.hit(target, damage, type="cr", preview=preview)["characters"][0]["rolls"])

    assert (rolls(most), rolls(most + 1)) == (0, 1)


def test_an_explosion_falls_off_with_each_targets_distance_and_is_one_entry(table):
    rows = [
        {"distance": 1},
        {"character": table.orc, "distance": 2},
        {"character": table.lurker, "fragments": 2, "distance": 9},
    ]

    blast = table.hit(table.arnie, "14 cr ex [1]", hits=rows)

    arnie, orc, _ = blast["characters"]
    assert (wounds(arnie), wounds(orc)) == ([("torso", 4)], [("torso", 2)])
    assert [hit["type"] for hit in blast["entry"]["parts"][2]["hits"]] == ["cr", "cut", "cut"]
    table.undo(blast)
    assert [table.sheet(each)["wounds"] for each in (table.arnie, table.orc, table.lurker)] == [[], [], []]


def test_dr_by_type_by_switch_and_for_one_hit(table):
    knight = table.add("Knight", armor={"all": "4, cr 2, frontal 6"}, stats={"hp": 100})

    table.hit(knight, "7 burn")
    table.hit(knight, "7 cr")
    table.hit(knight, "7 burn", switches=["Frontal"])
    table.hit(knight, "3 cr", "skull", dr=1)

    assert wounds(table.sheet(knight)) == [("torso", 3), ("torso", 5), ("torso", 1), ("skull", 8)]


def test_large_area_dr_is_the_mean_of_the_torsos_and_the_weakest(table):
    assert wounds(table.hit(table.barney, "7 burn", large_area=True)["characters"][0]) == [("torso", 4)]


def test_a_hit_with_no_location_meets_no_armor(table):
    assert wounds(table.hit(table.barney, "3 tox", None)["characters"][0]) == [(None, 3)]


def test_the_attacker_goes_into_the_history(table):
    entry = table.hit(table.barney, "9 cut", attacker=table.orc, attack="Axe")["entry"]

    assert entry["headline"] == "Orc attacked with Axe"
    assert "attacker" not in Entry.objects.get(public_id=entry["id"]).input


def test_a_player_records_hits_on_their_own_character_until_the_gm_says_no(table):
    hit = {"damage": "1 cr"}
    table.owner.post(f"characters/{table.barney}/hits/", hit)
    table.owner.post(
        f"characters/{table.barney}/hits/", hit | {"hits": [{"character": table.arnie}]}, status=403
    )
    table.owner.post(
        f"characters/{table.barney}/hits/", hit | {"hits": [{"character": table.lurker}]}, status=400
    )

    table.gm.patch(f"campaigns/{table.id}/", {"players_hit": False})

    table.owner.post(f"characters/{table.barney}/hits/", hit, status=403)
