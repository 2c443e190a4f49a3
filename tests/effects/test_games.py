"""A dungeon fight and a winter trek, as the table meets them."""

import pytest

from tests.views.setup.page import Page
from tests.views.table.browsing import attack_chips, preview, send, text


def start(table, character, preset, **figures):
    return table.gm.post(f"characters/{character}/effects/", {"preset": preset, **figures})


def wait(table, seconds):
    return table.gm.post(f"campaigns/{table.id}/clock/", {"seconds": seconds})


def effects(table, character):
    return [each["definition"] for each in table.sheet(character)["effects"]]


def test_somebody_on_fire_is_hurt_and_is_first_offered_to_put_it_out(table):
    start(table, table.barney, "on_fire")

    assert table.sheet(table.barney)["state"] == "hurt"
    assert "In danger from burns. Put out the flames" in text(table.owner, f"/characters/{table.barney}/")


@pytest.mark.parametrize(("preset", "figures"), [("on_fire", {"secret": True}), ("snake_venom", {})])
def test_what_has_done_nothing_yet_and_cannot_be_seen_leaves_them_unhurt(table, preset, figures):
    start(table, table.barney, preset, **figures)

    assert table.sheet(table.barney)["state"] == "unhurt"


def test_a_fireball_says_who_catches_fire_and_lights_the_campaigns_own(table):
    table.gm.post(f"campaigns/{table.id}/presets/", {"preset": "on_fire", "damage": "2 burn"})
    targets = [table.barney, table.arnie]
    words, apply = preview(table.gm, table.barney, damage="4 burn", location="torso", _target=targets)

    send(table.gm, f"/characters/{table.barney}/hit/", apply | {"_ignites": "true"})

    assert "Barney and Arnie catch fire" in words
    assert [each["damage"] for each in effects(table, table.arnie)] == ["2 burn"]


def test_a_players_hit_starts_the_secret_effect_of_its_attack_and_tells_them_nothing(table):
    bite = {"name": "Bite", "damage": "9 cut", "effect": {"preset": "fever", "secret": True}}
    table.gm.patch(f"characters/{table.orc}/", {"attacks": [bite]})
    hit = {"damage": "6 cut", "location": "torso", "attacker": table.orc, "attack": "Bite"}

    shown = preview(table.owner, table.barney, **hit)
    reply = table.owner.post(f"characters/{table.barney}/hits/", hit)

    assert [each["name"] for each in effects(table, table.barney)] == ["Fever"]
    history = table.owner.get(f"campaigns/{table.id}/history/")
    assert "fever" not in str([shown, reply, history, attack_chips(table.owner, table.barney)]).lower()
    table.owner.post(f"entries/{reply['entry']['id']}/undo/")
    assert effects(table, table.barney) == []


def test_history_totals_count_a_follow_up_and_say_that_a_thing_is_destroyed(table):
    door = table.gm.post(f"campaigns/{table.id}/characters/", {"name": "Door", "body": "object"})["id"]
    table.gm.post(f"characters/{door}/hits/", {"damage": "900 cut, 2 burn"})

    story = table.gm.get(f"characters/{door}/history/")

    assert [each["damage"] for each in story["struck"]] == [902]
    assert [each.get("destroyed") for each in story["readings"]] == [None, True]
    assert "destroyed" in table.gm.web.get(f"/c/{table.id}/history/csv/").getvalue().decode()


def test_half_rations_wait_the_longer_interval_for_their_first_cycle(table):
    path = f"/c/{table.id}/effects/new/?preset=hunger&on={table.barney}"

    Page.open(table.gm, path).send({"every": "16h"}, to=path)
    Page.open(table.gm, path).send({"every": "16h", "delay": "1h", "name": "Fast"}, to=path)

    assert [each["delay"] // 3600 for each in effects(table, table.barney)] == [16, 1]


def test_a_hungry_march_halts_before_it_injures_and_the_recap_tells_of_it(table):
    start(table, table.arnie, "hunger")
    wait(table, "40h")
    assert table.sheet(table.arnie)["state"] == "hurt"
    assert "5 of 10 FP" in text(table.gm, f"/c/{table.id}/")

    start(table, table.arnie, "marching", cycles=12)
    step = wait(table, "12h")
    assert "ran out of FP from Marching" in step["halted"]
    assert table.sheet(table.arnie)["wounds"] == []

    summary = wait(table, step["remaining"])["entry"]["summary"]
    assert summary.count("wound from Marching") == 1
    recap = table.other.get(f"campaigns/{table.id}/recap/?since=2000-01-01")
    assert [each["sentence"] for each in recap["hurt"]] == ["Harmed by Marching and Hunger."]
