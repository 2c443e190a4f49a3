import pytest

from injuries.rules import registry


@pytest.fixture
def table(cast):
    cast.begin(ruleset="hit_points")
    for character, speed in ((cast.arnie, "6.25"), (cast.lurker, "6")):
        cast.gm.patch(f"characters/{character}/", {"basic_speed": speed})
    return cast


def fight(table, step="", **data):
    return table.gm.post(f"campaigns/{table.id}/fight/{step}", data)


def conditions(table, character):
    return {each["kind"] for each in table.sheet(character)["conditions"]}


def test_turns_go_by_basic_speed_and_each_round_is_a_second(table):
    order = [table.arnie, table.lurker, table.barney, table.orc]
    assert fight(table)["fight"] == {"round": 1, "order": order, "turn": table.arnie}

    turns = [fight(table, "next/") for _ in range(4)]

    assert [(each["fight"]["turn"], each["clock"]) for each in turns] == [
        *((each, 0) for each in order[1:]),
        (table.arnie, 1),
    ]


def test_players_see_the_next_fighter_and_no_gap_for_a_hidden_npc(table):
    fight(table)
    fight(table, "next/")

    seen = table.owner.get(f"campaigns/{table.id}/")["fight"]

    assert seen == {"round": 1, "order": [table.arnie, table.barney, table.orc], "turn": table.barney}


def test_starting_a_fight_can_reveal_everyone_in_it(table):
    fight(table, reveal=True)

    assert table.owner.get(f"characters/{table.lurker}/")["state"] == "unhurt"


def test_shock_lasts_to_the_end_of_the_characters_own_next_turn(table):
    fight(table, characters=[table.barney, table.arnie])
    fight(table, "next/")
    table.hit(table.arnie, "2 cr")

    fight(table, "next/")
    assert "shock" in conditions(table, table.arnie)
    fight(table, "next/")
    assert "shock" not in conditions(table, table.arnie)


def test_a_stun_roll_comes_up_after_the_characters_own_turn_and_blocks_nothing(table):
    fight(table, characters=[table.barney, table.arnie])
    table.gm.post(f"characters/{table.barney}/treatments/", {"kind": "add_condition", "condition": "stunned"})
    assert table.sheet(table.barney)["rolls"] == []

    fight(table, "next/")
    assert table.sheet(table.barney)["rolls"] == []
    [barney] = fight(table, "next/")["characters"]
    fight(table, "next/")

    assert [roll["kind"] for roll in barney["rolls"]] == ["stun_recovery"]
    assert table.sheet(table.barney)["rolls"] == barney["rolls"]


def test_the_order_can_be_changed_and_the_turn_passes_on_when_its_holder_leaves(table):
    fight(table)
    fight(table, "next/")

    changed = table.gm.patch(f"campaigns/{table.id}/fight/", {"order": [table.orc, table.barney]})

    assert changed["fight"] == {"round": 1, "order": [table.orc, table.barney], "turn": table.barney}


def test_the_dead_take_no_turn_and_are_put_away_at_the_end(table):
    fight(table)
    table.hit(table.lurker, "60 cr")

    assert fight(table, "next/")["fight"]["turn"] == table.barney
    ended = fight(table, "end/")

    assert (ended["fight"], table.sheet(table.lurker)["status"]) == (None, "archived")
    table.undo(ended)
    assert table.gm.get(f"campaigns/{table.id}/")["fight"]["turn"] == table.barney


def knock_out(table, character):
    table.gm.post(
        f"characters/{character}/treatments/", {"kind": "add_condition", "condition": "unconscious"}
    )


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_the_unconscious_are_passed_over(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    fight(table, characters=[table.barney, table.arnie, table.orc])
    knock_out(table, table.arnie)

    assert fight(table, "next/")["fight"]["turn"] == table.orc


def test_the_unconscious_still_get_a_turn_that_something_waits_for(cast):
    table = cast.begin(ruleset="endless_horizons")
    fight(table, characters=[table.barney, table.arnie])
    table.gm.post(f"characters/{table.arnie}/treatments/", {"kind": "stun", "turns": 1})
    knock_out(table, table.arnie)

    turns = [fight(table, "next/")["fight"]["turn"] for _ in range(3)]

    assert turns == [table.arnie, table.barney, table.barney]
    assert conditions(table, table.arnie) == {"unconscious"}


def test_rounds_go_by_with_everyone_unconscious(table):
    fight(table, characters=[table.barney, table.arnie])
    knock_out(table, table.barney)
    knock_out(table, table.arnie)

    assert [fight(table, "next/")["clock"] for _ in range(2)] == [1, 2]


def test_fallen_npcs_are_put_away_only_if_the_gm_asks(table):
    knock_out(table, table.barney)
    knock_out(table, table.orc)

    def statuses():
        return [table.sheet(each)["status"] for each in (table.barney, table.orc, table.lurker)]

    fight(table, "end/")
    assert statuses() == ["active", "active", "active"]
    fight(table, "end/", put_away_fallen=True)
    assert statuses() == ["active", "archived", "active"]


def test_joining_a_fight_ends_keeping_still(table):
    table.gm.post(f"characters/{table.barney}/treatments/", {"kind": "add_wound", "points": 10})
    assert conditions(table, table.barney) == {"keeping_still"}

    [barney] = fight(table, characters=[table.barney])["characters"]

    assert (barney["conditions"], len(barney["rolls"])) == ([], 1)
