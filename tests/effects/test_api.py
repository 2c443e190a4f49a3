import pytest

from injuries.rules import registry
from tests.transfer.files import bring_in


def start(table, character=None, *, by=None, status=200, **effect):
    return (by or table.gm).post(f"characters/{character or table.barney}/effects/", effect, status=status)


def names(table, character=None):
    return [each["name"] for each in table.sheet(character or table.barney)["effects"]]


def test_rest_does_not_cure_hunger_and_meals_do(table):
    table.gm.post(f"campaigns/{table.id}/effects/", {"preset": "hunger"})
    table.wait("1d")
    assert table.sheet(table.arnie)["fatigue_owed"] == [
        {"points": 3, "cause": "Hunger", "remedy": "1 every 8 hours, once it has ended"}
    ]
    assert names(table, table.orc) == []

    eaten = table.gm.post(f"campaigns/{table.id}/effects/end/", {"name": "hunger"})
    assert (eaten["entry"]["headline"], names(table)) == ("gm ended Hunger", [])
    table.wait("1d")
    assert table.sheet(table.arnie)["fatigue"] is None


def test_an_effect_ends_undoes_and_shows_in_past_sheets(table):
    started = start(table, name="Blessing", penalty=2, lasts="1h", delay="0s")
    [effect] = started["characters"][0]["effects"]
    ended = table.gm.delete(f"characters/{table.barney}/effects/{effect['id']}/")
    assert names(table) == []

    past = table.owner.get(f"entries/{started['entry']['id']}/characters/{table.barney}/")
    assert past["characters"][0]["effects"] == [effect]
    table.undo(ended)
    assert table.sheet(table.barney)["effects"] == [effect]


def test_a_presets_wait_follows_a_new_interval(table):
    [sheet] = start(table, preset="hunger", every="16h")["characters"]

    assert [(each["label"], each["at"]) for each in sheet["upcoming"]] == [("Hunger: next cycle", 16 * 3600)]


@pytest.mark.parametrize(
    ("effect", "field"),
    [
        ({"name": "X", "every": 0}, "every"),
        ({"name": "X", "every": "0"}, "every"),
        ({"name": "X", "every": 1, "cycles": 1_000_000}, "cycles"),
        ({"name": "X", "resist": "Luck-2"}, "resist"),
        ({"name": "X", "fatigue": -1}, "fatigue"),
        ({"name": "X", "damage": "2d+"}, "damage"),
        ({"preset": "boredom"}, "preset"),
        ({"fatigue": 1}, "name"),
    ],
)
def test_bad_input_names_its_field(table, effect, field):
    assert list(start(table, status=400, **effect)) == [field]
    hit = table.gm.post(f"characters/{table.barney}/hits/", {"damage": "1 cr", "effect": effect}, status=400)
    assert list(hit["effect"]) == [field]


def test_a_sheet_has_room_for_thirty(table):
    table.hit(table.orc, "1 cr", None, count=30, effect={"name": "Hex", "delay": "1d"})

    assert "at most 30 effects" in str(start(table, table.orc, name="Hex", status=400))


def test_a_group_passes_over_the_dead_and_the_immune(cast):
    table = cast.begin(ruleset="hit_points")
    door = table.add("Door", body="object")
    table.hit(table.orc, "200 cr")
    group = {"preset": "cold", "characters": [table.orc, door, table.barney]}

    change = table.gm.post(f"campaigns/{table.id}/effects/", group)

    assert {each["name"]: len(each["effects"]) for each in change["characters"]} == {"Barney": 1, "Door": 0}


def test_without_leave_to_edit_a_player_can_only_make_things_worse_or_roll(table):
    table.gm.patch(f"campaigns/{table.id}/", {"players_edit": False})
    [fire] = start(table, by=table.owner, preset="on_fire")["characters"][0]["effects"]
    path = f"characters/{table.barney}/effects/{fire['id']}/"

    for better in ({"heal": 1}, {"penalty": 1}, {"name": "On fire", "stacks": False}, {"secret": True}):
        start(table, by=table.owner, status=403, **{"name": "Luck"} | better)
    table.owner.delete(path, status=403)
    [roll] = table.owner.post(f"{path}try/")["characters"][0]["rolls"]
    assert (roll["label"], roll["target"]) == ("Try to put out the flames", 10)
    table.owner.post(f"rolls/{roll['id']}/", {"total": 9})
    assert names(table) == []


def test_a_hit_carries_its_effect_only_through_the_armor(table):
    table.hit(table.barney, "1 imp", effect="snake_venom")
    assert names(table) == []
    table.hit(table.barney, "1 imp", "left_arm", effect="snake_venom")
    assert names(table) == ["Cobra venom"]


def test_a_preview_leaves_an_effects_dice_for_apply(cast):
    table = cast.begin(ruleset="hit_points")
    preview = table.hit(table.arnie, "1 cr", effect={"name": "Acid", "damage": "1d cor"}, preview=True)
    assert [each["points"] for each in preview["characters"][0]["wounds"]] == [1]

    [arnie] = table.gm.post(f"characters/{table.arnie}/hits/", preview["apply"])["characters"]

    assert ([each["type"] for each in arnie["wounds"]], arnie["effects"]) == (["cr", "cor"], [])


def test_a_small_burn_does_not_lessen_a_blaze(table):
    start(table, table.arnie, preset="ablaze")

    table.hit(table.arnie, "3 burn", ignites=True)

    assert [each["definition"]["penalty"] for each in table.sheet(table.arnie)["effects"]] == [-3]


def test_saved_presets_undo_export_and_follow_a_change_of_ruleset(table):
    def saved(campaign=table.id):
        presets = table.gm.get(f"campaigns/{campaign}/presets/")["results"]
        return {each["key"]: each["effect"]["resist"] for each in presets if each["saved"]}

    table.gm.post(
        f"campaigns/{table.id}/presets/", {"preset": "blade_venom", "name": "Wasp", "resist": "ht-1"}
    )
    table.gm.patch(
        f"characters/{table.orc}/", {"attacks": [{"name": "Sting", "damage": "1 pi", "effect": "wasp"}]}
    )
    deleted = table.gm.delete(f"campaigns/{table.id}/presets/wasp/")
    assert saved() == {}
    table.undo(deleted)
    table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "endless_horizons"})
    assert table.sheet(table.orc)["attacks"][0]["effect"]["resist"] == "CON-1"
    start(table, preset="wasp", secret=True, delay="1h")

    copy = bring_in(table.gm, table.gm.api.get(f"/api/v1/campaigns/{table.id}/export/").getvalue())["id"]

    assert saved(copy) == saved() == {"wasp": "CON-1"}
    assert table.gm.get(f"campaigns/{copy}/history/")["results"][0]["secret"]
    assert table.gm.get(f"campaigns/{copy}/characters/")["results"][0]["effects"][0]["name"] == "Wasp"


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_a_year_of_hunger_for_six_is_one_step(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    table.add("Porter", npc=False, count=4)
    table.gm.post(f"campaigns/{table.id}/effects/", {"preset": "hunger"})

    assert table.wait("1y", halt="never")["remaining"] == 0


def test_in_a_fight_a_cycle_that_would_kill_a_pc_waits_out_their_turn(cast):
    table = cast.begin(ruleset="hit_points")
    fight = f"campaigns/{table.id}/fight/"
    table.gm.post(fight, {"characters": [table.barney, table.orc]})
    doom = {"name": "Doom", "delay": 1, "damage": 100, "characters": [table.barney, table.orc]}
    table.gm.post(f"campaigns/{table.id}/effects/", doom)

    def pass_turns(count):
        for _ in range(count):
            table.gm.post(f"{fight}next/")
        return [table.sheet(each)["state"] for each in (table.barney, table.orc)]

    assert pass_turns(2) == ["unhurt", "dead"]
    assert pass_turns(1) == ["dead", "dead"]


def test_a_hit_that_names_a_saved_attack_carries_its_effect(table):
    venom = {"name": "Venom", "delay": "1m"}
    table.gm.patch(
        f"characters/{table.orc}/", {"attacks": [{"name": "Bite", "damage": "1d", "effect": venom}]}
    )
    bite = {"attacker": table.orc, "attack": "Bite", "damage": "1 cut"}
    hits = f"characters/{table.arnie}/hits/"

    table.gm.post(hits, table.gm.post(hits, bite | {"effect": None, "preview": True})["apply"])
    table.other.post(hits, bite)
    assert names(table, table.arnie) == []
    table.gm.post(hits, bite)
    assert names(table, table.arnie) == ["Venom"]


def test_a_halt_names_everyone_whom_the_next_step_may_kill(table):
    table.gm.post(f"campaigns/{table.id}/effects/", {"name": "Gas", "delay": "1m", "damage": "900 tox"})

    assert table.wait("1h")["halted"] == "Barney may die of Gas. Arnie may die of Gas."


def test_the_two_fires_are_saved_apart_and_take_each_others_place(table):
    presets = f"campaigns/{table.id}/presets/"
    table.gm.post(presets, {"preset": "ablaze", "damage": "2d burn"})
    fires = {each["key"]: each["effect"].get("damage") for each in table.gm.get(presets)["results"]}
    assert (fires["on_fire"], fires["ablaze"]) == ("1d-4 burn", "2d burn")

    start(table, preset="on_fire")
    table.gm.post(f"characters/{table.barney}/hits/", {"damage": "10 burn", "dr": "99", "ignites": True})
    assert names(table) == ["Ablaze"]

    table.gm.post(f"campaigns/{table.id}/line/", {"text": "barney fire out"})
    assert names(table) == []


def test_without_leave_to_edit_a_player_cannot_free_the_fp_that_an_ended_effect_holds(table):
    table.gm.patch(f"campaigns/{table.id}/", {"players_edit": False})
    [hunger] = start(table, preset="hunger")["characters"][0]["effects"]
    table.wait("1d")
    table.gm.delete(f"characters/{table.barney}/effects/{hunger['id']}/")
    quick = {"preset": "hunger", "recovery": 1, "lasts": 1}

    start(table, by=table.owner, status=403, **quick)
    table.owner.post(f"characters/{table.barney}/hits/", {"damage": "9 cr", "effect": quick}, status=403)
    start(table, by=table.owner, preset="hunger")


def test_a_running_effect_has_only_its_documented_fields(table):
    table.gm.post(f"characters/{table.barney}/effects/", {"preset": "hunger"})
    [effect] = table.sheet(table.barney)["effects"]
    assert list(effect) == ["id", "name", "secret", "since", "course", "progress", "definition"]
