"""What a player's pages say of the turn."""

import re

from django.utils.html import strip_tags

from campaign.turn_order import TURNS_LOOKED_AHEAD


def prompt(person, path):
    found = re.search(r'<div id="prompt".*?</p>', person.web.get(path).content.decode(), re.DOTALL)
    return found and " ".join(strip_tags(found[0]).split())


def test_it_says_who_is_up_and_next_and_never_counts_a_hidden_npc(table):
    table.gm.patch(f"characters/{table.orc}/", {"name": "Orc 1"})
    second = table.add("Orc 2", hidden=False)
    fight = f"campaigns/{table.id}/fight/"
    fighters = [table.barney, table.arnie, table.orc, second, table.lurker]
    table.gm.post(fight, {"characters": fighters, "share_turns": True})
    said = []
    for _ in range(5):
        said.append(prompt(table.owner, f"/characters/{table.barney}/"))
        table.gm.post(f"{fight}next/")

    assert said == [
        "Your turn Next: Arnie",
        "Arnie's turn. Next: Orc ×2",
        "Orc ×2's turn. Next: Barney (you)",
        "Your turn Next: Arnie",  # The hidden NPC's turn.
        "Your turn Next: Arnie",
    ]


def test_the_dead_are_not_next(table):
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [table.barney, table.arnie, table.orc]})
    table.hit(table.arnie, "900 cr", "skull")
    assert prompt(table.owner, f"/c/{table.id}/") == "Your turn Barney. Next: Orc"


def test_out_of_a_fight_it_shows_only_to_whoever_owes_a_roll(table):
    sheet = f"/characters/{table.barney}/"
    assert prompt(table.owner, sheet) is None
    table.hit(table.barney, "9 cut")
    assert [prompt(each, sheet) for each in (table.owner, table.other, table.gm)] == [
        "You owe a roll",
        None,
        None,
    ]


def test_a_roll_that_is_owed_shows_on_another_sheet_and_leads_to_the_board(table):
    table.hit(table.barney, "9 cut")
    assert prompt(table.owner, f"/characters/{table.orc}/") == "You owe a roll"
    assert f'href="/c/{table.id}/#rolls"' in table.owner.web.get(f"/characters/{table.orc}/").text


def test_the_next_is_found_beyond_a_long_run_of_the_dead(table):
    fallen = [table.add(f"Rat {number}", hidden=False) for number in range(TURNS_LOOKED_AHEAD + 1)]
    last = table.add("Snail", hidden=False, basic_speed=1)
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [table.barney, *fallen, last]})
    for each in fallen:
        table.hit(each, "900 cr", "skull")
    assert prompt(table.owner, f"/characters/{table.barney}/") == "Your turn Next: Snail"
