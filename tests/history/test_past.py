import pytest

from injuries.rules import registry
from tests.history.scenes import note


def sheet_at(table, entry, person=None):
    return (person or table.gm).get(f"entries/{entry}/characters/{table.barney}/")


@pytest.mark.parametrize("ruleset", [each.key for each in registry.rulesets()])
def test_a_past_sheet_is_the_sheet_of_the_time(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    entry = table.hit(table.barney, "7 cut", "random")["entry"]["id"]
    then = table.sheet(table.barney)
    table.gm.patch(f"characters/{table.barney}/", {"name": "Sir Barney", "armor": {"all": "4"}})
    table.wait(3600, halt="never")
    [shown] = sheet_at(table, entry)["characters"]
    assert shown | {"revision": 0} == then | {"revision": 0, "treatments": []}
    for page in (f"characters/{table.barney}", "board"):
        assert "Barney" in table.owner.web.get(f"/entries/{entry}/{page}/").text
    assert table.owner.web.get(f"/characters/{table.barney}/history/").status_code == 200
    assert table.owner.get(f"campaigns/{table.id}/recap/?since=2000-01-01")["hurt"][0]["name"] == "Sir Barney"


def test_the_past_outlives_a_change_of_ruleset(table):
    entry = table.hit(table.barney, "9 cut")["entry"]["id"]
    table.gm.post(f"characters/{table.barney}/treatments/", {"kind": "heal_fully"})
    table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "hit_points"})
    then = sheet_at(table, entry)
    assert (then["ruleset"], len(then["characters"][0]["wounds"])) == ("injury_points", 1)
    assert table.gm.web.get(f"/entries/{entry}/characters/{table.barney}/").status_code == 200
    assert table.gm.web.get(f"/characters/{table.barney}/history/").status_code == 200


def test_a_sheet_steps_through_its_own_entries(table):
    first, _, second, _, third = (
        table.hit(each, "1 cut", "face")["entry"]["id"]
        for each in (table.barney, table.arnie, table.barney, table.arnie, table.barney)
    )
    middle = sheet_at(table, second)
    assert (middle["back"], middle["forward"]) == (first, third)
    assert sheet_at(table, third)["forward"] is None


def test_a_player_steps_over_what_is_hidden(table):
    first = note(table, table.gm, "One")
    hidden = table.hit(table.lurker, "1 cut")["entry"]["id"]
    last = note(table, table.gm, "Two")
    assert table.gm.get(f"entries/{first}/board/")["forward"] == hidden
    assert table.owner.get(f"entries/{first}/board/")["forward"] == last


def test_the_past_board_has_the_cast_clock_and_turn_order_of_the_time(table):
    entry = table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [table.lurker, table.barney]})[
        "entry"
    ]
    table.gm.post(f"campaigns/{table.id}/fight/end/")
    table.wait(60)
    latecomer = table.add("Latecomer", npc=False)
    board = table.owner.get(f"entries/{entry['id']}/board/")
    assert [each["name"] for each in board["characters"]] == ["Barney", "Arnie", "Orc"]
    assert (board["clock"], board["fight"]["order"]) == (entry["clock"], [table.barney])
    table.gm.get(f"entries/{entry['id']}/characters/{latecomer}/", status=404)


def test_a_fight_is_replayed_from_its_start(table):
    fight = {"characters": [table.lurker, table.barney]}
    start = table.gm.post(f"campaigns/{table.id}/fight/", fight)["entry"]["id"]
    blow = table.hit(table.barney, "1 cut", "face")["entry"]["id"]
    assert f'href="/entries/{start}/board/">Replay' in table.owner.web.get(f"/c/{table.id}/history/").text
    assert f'href="/entries/{blow}/board/" rel="next"' in table.owner.web.get(f"/entries/{start}/board/").text
