"""Turns, as pages pass them and as players see them."""

import pytest

from tests.views.setup.page import Page
from tests.views.table.browsing import refused, send, text


def start(table, *order):
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": order})
    return table.gm.patch(f"campaigns/{table.id}/fight/", {"order": order})["fight"]


def next_turn(table):
    return table.gm.post(f"campaigns/{table.id}/fight/next/")["fight"]


def fight(table):
    return table.gm.get(f"campaigns/{table.id}/")["fight"]


def test_whoever_is_moved_to_the_top_at_the_start_goes_first(table):
    assert start(table, table.arnie, table.barney)["turn"] == table.arnie
    assert (next_turn(table)["turn"], fight(table)["round"]) == (table.barney, 1)


def test_the_order_page_keeps_what_was_done_elsewhere(table):
    was = [table.barney, table.arnie, table.lurker]
    start(table, *was)
    address = f"/c/{table.id}/fight/order/"
    shown = Page.open(table.gm, f"/c/{table.id}/fight/").forms[address]
    table.gm.patch(f"campaigns/{table.id}/fight/", {"order": [table.barney, table.arnie, table.orc]})

    send(table.gm, address, shown | {"was[]": was, "order[]": [table.arnie, table.barney, table.lurker]})

    assert fight(table)["order"] == [table.arnie, table.barney, table.orc]


@pytest.mark.parametrize("button", ["fight/next/", "fight/end/", "rolls/"])
def test_a_button_on_a_stale_board_is_refused_until_the_board_is_fresh(table, button):
    start(table, table.barney, table.arnie)
    table.hit(table.barney, "9 cut")
    board, address = f"/c/{table.id}/", f"/c/{table.id}/{button}"
    stale = Page.open(table.gm, board).forms[address]
    next_turn(table)
    table.hit(table.arnie, "4 cut")

    assert send(table.gm, address, stale).status_code == 409
    assert send(table.gm, address, Page.open(table.gm, board).forms[address]).status_code == 204


def test_a_start_that_arrives_after_the_fight_starts_no_other(table):
    address = f"/c/{table.id}/fight/start/"
    late = Page.open(table.gm, f"/c/{table.id}/fight/").forms[address]
    start(table, table.barney)
    table.gm.post(f"campaigns/{table.id}/fight/end/")

    assert "no fight was started" in refused(send(table.gm, address, late))["message"]


def test_nothing_that_a_player_sees_changes_from_one_hidden_turn_to_the_next(table):
    table.hit(table.barney, "2 cut", "left_arm")
    table.gm.post(f"characters/{table.arnie}/treatments/", {"kind": "add_condition", "condition": "dead"})
    start(table, table.add("Ghost"), table.arnie, table.barney, table.orc, table.lurker, table.add("Wraith"))
    while fight(table)["turn"] != table.orc:
        next_turn(table)

    views = []
    for _ in range(4):
        next_turn(table)
        pages = [text(table.owner, path) for path in (f"/c/{table.id}/", f"/characters/{table.barney}/")]
        views.append((*pages, table.owner.get(f"campaigns/{table.id}/")))

    assert fight(table)["turn"] == table.barney
    assert views == [views[-1]] * 4
    assert "Round 2 Barney's turn" in views[0][0]


@pytest.mark.parametrize("how", ["archived", "deleted"])
def test_the_next_fighter_is_up_when_whoever_has_the_turn_leaves_play(table, how):
    start(table, table.orc, table.barney, table.arnie)

    if how == "archived":
        table.gm.patch(f"characters/{table.orc}/", {"status": how})
    else:
        table.gm.post(f"characters/{table.orc}/delete/", {"name": "Orc"})

    assert "Barney's turn" in text(table.gm, f"/c/{table.id}/")
    assert next_turn(table)["turn"] == table.arnie
