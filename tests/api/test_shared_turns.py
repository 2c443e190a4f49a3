"""Like NPCs take one turn together, and the GM can give the turn to anyone."""

import pytest

from campaign.models import Campaign
from tests.views.setup.page import Page
from tests.views.table.browsing import send, text


@pytest.fixture
def table(cast):
    cast.begin(ruleset="hit_points")
    cast.add("Goblin", count=3, hidden=False, auto_roll=False)
    everyone = cast.gm.get(f"campaigns/{cast.id}/characters/")["results"]
    cast.goblins = [each["id"] for each in everyone if each["name"].startswith("Goblin")]
    return cast


def fight(table, step="", **data):
    return table.gm.post(f"campaigns/{table.id}/fight/{step}", data)


def start(table, **data):
    usual = {"characters": [table.barney, table.arnie, *table.goblins], "share_turns": True}
    return fight(table, **usual | data)["fight"]


def turns(table, count):
    replies = [fight(table, "next/") for _ in range(count)]
    return [(each["fight"]["turn"], each["fight"]["round"], each["clock"]) for each in replies]


def reorder(table, order, **more):
    return table.gm.patch(f"campaigns/{table.id}/fight/", {"order": order, **more})["fight"]


def stun(table, character):
    table.gm.post(f"characters/{character}/treatments/", {"kind": "add_condition", "condition": "stunned"})


def rolls(table, character):
    return table.sheet(character)["rolls"]


def test_a_program_that_does_not_ask_gets_a_turn_for_each(table):
    assert "shared" not in fight(table, characters=[table.barney, *table.goblins])["fight"]


def test_like_npcs_take_one_turn(table):
    assert start(table)["shared"] == [table.goblins]
    assert turns(table, 3) == [(table.arnie, 1, 0), (table.goblins[0], 1, 0), (table.barney, 2, 1)]


def test_each_of_them_has_the_turn_in_the_rules(table):
    start(table)
    for goblin in table.goblins:
        table.hit(goblin, "2 cr")
        stun(table, goblin)

    turns(table, 2)
    assert "Goblin ×3's turn" in text(table.owner, f"/c/{table.id}/")
    turns(table, 1)
    for goblin in table.goblins:
        assert [each["kind"] for each in table.sheet(goblin)["conditions"]] == ["stunned"]
        assert [roll["kind"] for roll in rolls(table, goblin)] == ["stun_recovery"]


def test_each_of_them_begins_a_turn_once_a_round_however_it_is_given(table):
    for goblin in table.goblins:
        table.gm.post(f"characters/{goblin}/treatments/", {"kind": "add_wound", "points": 10})
    start(table)
    turns(table, 2)
    for goblin in table.goblins:
        [roll] = rolls(table, goblin)
        table.gm.post(f"rolls/{roll['id']}/", {"total": 5})

    fight(table, "turn/", character=table.barney)
    assert turns(table, 1) == [(table.goblins[0], 1, 0)]
    assert [rolls(table, goblin) for goblin in table.goblins] == [[], [], []]


def test_they_can_be_split_and_joined_again(table):
    order = start(table)["order"]
    assert "shared" not in reorder(table, order, split=table.goblins[:1])
    assert "shared" not in reorder(table, order)
    assert [turn for turn, _, _ in turns(table, 3)] == [table.arnie, *table.goblins[:2]]
    assert reorder(table, order, split=[])["shared"] == [table.goblins]
    assert turns(table, 1) == [(table.barney, 2, 1)]


def test_the_order_page_keeps_a_shared_turn_and_gives_the_turn(table):
    start(table)
    page = Page.open(table.gm, f"/c/{table.id}/fight/")
    address = f"/c/{table.id}/fight/turn/"
    form = page.forms[address] | {"character": table.goblins[0]}

    assert "Goblin ×3" in page.text
    send(table.gm, address, form)
    assert "Goblin ×3's turn" in text(table.gm, f"/c/{table.id}/")
    assert send(table.gm, address, form | {"character": table.arnie}).status_code == 409


def test_one_who_is_moved_away_has_a_turn_of_their_own(table):
    start(table)
    first, *rest = table.goblins
    assert reorder(table, [table.barney, first, table.arnie, *rest])["shared"] == [rest]


def test_the_rest_keep_the_turn_when_one_leaves_play(table):
    start(table)
    turns(table, 2)
    table.gm.patch(f"characters/{table.goblins[0]}/", {"status": "archived"})

    assert table.gm.get(f"campaigns/{table.id}/")["fight"]["turn"] == table.goblins[1]
    assert turns(table, 1) == [(table.barney, 2, 1)]


def test_players_cannot_count_the_hidden_in_a_group(table):
    for goblin in table.goblins[:2]:
        table.gm.patch(f"characters/{goblin}/", {"hidden": True})
    start(table)
    turns(table, 2)

    last = table.goblins[2]
    seen = table.owner.get(f"campaigns/{table.id}/")["fight"]
    assert seen == {"round": 1, "order": [table.barney, table.arnie, last], "turn": last}
    assert "Goblin 3's turn" in text(table.owner, f"/c/{table.id}/")


def test_giving_the_turn_ahead_costs_nobody_theirs(table):
    start(table)
    given = fight(table, "turn/", character=table.goblins[1])

    assert (given["fight"]["turn"], given["fight"]["round"], given["clock"]) == (table.goblins[1], 1, 0)
    assert turns(table, 3) == [(table.barney, 1, 0), (table.arnie, 1, 0), (table.barney, 2, 1)]


def test_giving_the_turn_back_brings_no_second_roll_in_one_round(table):
    stun(table, table.barney)
    start(table)
    turns(table, 1)
    table.gm.post(f"rolls/{rolls(table, table.barney)[0]['id']}/", {"total": 16})
    fight(table, "turn/", character=table.barney)

    assert turns(table, 3) == [(table.arnie, 1, 0), (table.goblins[0], 1, 0), (table.barney, 2, 1)]
    assert rolls(table, table.barney) == []
    turns(table, 1)
    assert len(rolls(table, table.barney)) == 1


def test_the_turn_goes_only_to_a_living_fighter(table):
    start(table)
    table.hit(table.arnie, "90 cr")
    for character, why in ((table.orc, "not in the fight"), (table.arnie, "past taking a turn")):
        refusal = table.gm.post(f"campaigns/{table.id}/fight/turn/", {"character": character}, status=400)
        assert why in str(refusal)


def test_a_fight_in_the_first_format_goes_on(table):
    start(table, share_turns=False)
    turns(table, 1)
    stored = Campaign.objects.get().fight
    Campaign.objects.update(fight={name: stored[name] for name in ("number", "order", "turn", "round")})

    assert turns(table, 4) == [*((each, 1, 0) for each in table.goblins), (table.barney, 2, 1)]


def test_stun_shows_in_the_lineup_to_those_who_see_the_sheet(table):
    start(table)
    stun(table, table.goblins[1])

    assert "Goblin 2 Stunned" in text(table.gm, f"/c/{table.id}/")
    assert "Stunned" not in text(table.owner, f"/c/{table.id}/")
