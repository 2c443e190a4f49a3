"""What the past board and past sheets say of the entry that they show."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from injuries.rules.duration import DAY
from tests.history.scenes import answer, everything, fight_scene, note, wait


def caption(person, entry, page="board"):
    text = person.web.get(f"/entries/{entry}/{page}/").text
    return unescape(re.search(r"<p data-announce>(.*?)</p>", text)[1])


def test_a_blow_and_each_of_its_rolls_are_told_in_their_turn(table):
    blow = table.hit(table.arnie, "8 cut", "left_arm", attacker=table.orc, attack="Axe")["entry"]["id"]
    rolls = answer(table, table.arnie, amputation=3, fracture=18)
    assert caption(table.gm, blow) == (
        "Orc's axe left Arnie with a Serious wound to the left arm, crippling it. Arnie began to bleed."
    )
    assert caption(table.gm, rolls["amputation"]).startswith("Arnie kept the left arm. Amputation: rolled 3 ")
    assert "Fracture: rolled 18 " in caption(table.gm, rolls["fracture"])


def test_what_the_story_passes_over_has_a_caption_too(table):
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [table.arnie, table.orc]})
    table.gm.post(f"campaigns/{table.id}/fight/next/")
    table.add("Cyne")
    table.undo(table.hit(table.arnie, "1 cr", "face"))
    note(table, table.gm, "Dusk")
    noted, undo, _, added, turn = (each["id"] for each in everything(table, table.gm)[:5])
    assert caption(table.gm, turn) == "It was Orc's turn."
    assert caption(table.gm, added) == "Cyne was added."
    assert caption(table.gm, undo).startswith("Undone: Arnie took ")
    assert caption(table.gm, noted).endswith(" wrote: <i>Dusk</i>")


def test_a_sheets_caption_tells_only_of_its_character(table):
    for each in (table.barney, table.arnie):
        table.hit(each, "2 cut", "face")
        answer(table, each)
    week = wait(table, 7 * DAY)
    assert "Barney" in caption(table.gm, week)
    own = caption(table.gm, week, f"characters/{table.arnie}")
    assert own.startswith("A week passed. Arnie ")
    assert "Barney" not in own


def test_a_players_captions_keep_the_secrets(table):
    fight_scene(table)
    captions = [caption(table.owner, each["id"]) for each in everything(table, table.owner)]
    assert all(captions)
    assert any(each.startswith("Someone left Arnie") for each in captions)
    assert not re.search(f"{table.LURKER}|shadowclaw|Gruumsh|Doppelganger", " ".join(captions), re.IGNORECASE)


@pytest.mark.parametrize("who", ["gm", "owner"])
def test_a_caption_about_more_characters_takes_no_more_queries(table, who):
    def queries(*targets):
        hits = [{"character": each} for each in targets]
        entry = table.gm.post(f"characters/{table.barney}/hits/", {"damage": "2 cut", "hits": hits})["entry"]
        with CaptureQueriesContext(connection) as made:
            caption(getattr(table, who), entry["id"])
        return len(made)

    assert queries(table.barney) == queries(table.barney, table.arnie, table.orc)
