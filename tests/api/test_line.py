"""The quick line calls the same actions, with their permissions, retries and stale checks."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from injuries.rules import registry

FANG = {"name": "Fang", "damage": "1d+9 imp", "effect": {"name": "Rot", "penalty": -1, "secret": True}}


def say(table, text, who=None, *, status=200, key=None, **more):
    return (who or table.gm).post(
        f"campaigns/{table.id}/line/", {"text": text, **more}, status=status, key=key
    )


def wounds(table, character):
    return [(each["location"], each["points"]) for each in table.sheet(character)["wounds"]]


def effects(table, character):
    return [each["name"] for each in table.sheet(character)["effects"]]


def test_a_line_is_the_same_hit(table):
    say(table, "arn 2 cut left arm")
    table.hit(table.orc, "2 cut", "left_arm")

    assert wounds(table, table.arnie) == wounds(table, table.orc) == [("left_arm", 3)]


def test_two_names_are_a_400_that_names_both(table):
    table.add("Orc Captain")
    table.add("Ogre")

    assert say(table, "o 2 cut", status=400) == {
        "text": ['"o" could be Orc, Orc Captain or Ogre. Say which.']
    }
    assert say(table, "orc 2 cut")["characters"][0]["id"] == table.orc


def test_only_those_in_play_are_matched(table):
    table.add("Orca", status="template")
    table.add("Orcus", status="archived")

    assert say(table, "or 2 cut")["characters"][0]["id"] == table.orc


def test_a_preview_saves_nothing_and_its_apply_has_the_same_dice(table):
    preview = say(table, "arnie and orc 3d cr random", preview=True)
    assert (preview["entry"], wounds(table, table.arnie)) == (None, [])
    assert preview["reading"] == "Arnie and Orc: 3d cr, random location."

    applied = say(table, **preview["apply"])

    assert [part["hits"] for part in applied["entry"]["parts"]] == [part["hits"] for part in preview["parts"]]


def test_a_preview_is_good_only_for_its_own_text_and_user(table):
    apply = say(table, "barney 2 cut", preview=True)["apply"]

    say(table, **apply | {"text": "barney 2 cr"}, status=400)
    say(table, **apply, who=table.owner, status=400)


def test_a_stale_preview_is_refused(table):
    say(table, "fight")
    hit, turn = (say(table, text, preview=True)["apply"] for text in ("barney 9 cut", "next"))
    table.gm.patch(f"characters/{table.barney}/", {"armor": {"torso": 9}})
    say(table, "next")

    say(table, **hit, status=409)
    say(table, **turn, status=409)


@pytest.mark.parametrize(
    "text", ["orc 1d cr", "undo", "10 min", "barney rolls 3", "barney fire out", "fight"]
)
def test_a_retry_counts_once_though_the_text_now_means_something_else(table, text):
    say(table, "barney on fire")
    say(table, "barney 9 cut")
    first = say(table, text, key="k")

    again = say(table, text, key="k")

    assert (again["entry"]["id"], again.keys()) == (first["entry"]["id"], first.keys())
    say(table, "orc 2 cr", key="k", status=409)


def test_a_saved_attack_carries_its_effect(table):
    table.gm.patch(f"characters/{table.orc}/", {"attacks": [FANG]})

    entry = say(table, "orc fang arnie 11 right leg")["entry"]

    assert entry["headline"] == "Orc attacked with Fang"
    assert (entry["parts"][0]["hits"][0]["rolled"], effects(table, table.arnie)) == (11, ["Rot"])


def test_effects_start_and_end(table):
    table.gm.post(f"campaigns/{table.id}/presets/", {"name": "Mummy’s curse", "penalty": -1})
    for text in ("orc on fire", "party hunger", "orc mummy's curse"):
        say(table, text)
    assert (effects(table, table.orc), effects(table, table.arnie)) == (
        ["On fire", "Mummy’s curse"],
        ["Hunger"],
    )

    for text in ("orc fire out", "end party hunger", "end orc curse"):
        say(table, text)

    assert effects(table, table.orc) == effects(table, table.arnie) == []


def test_rolls_are_answered_in_order_and_never_guessed(table):
    say(table, "party 9 cut")
    first = table.sheet(table.arnie)["rolls"][0]["id"]
    assert "Barney's" in say(table, "roll 12", status=400)["text"][0]

    say(table, "arnie rolls 3")
    assert first not in [each["id"] for each in table.sheet(table.arnie)["rolls"]]

    say(table, "roll all")
    say(table, "barney rolls 3", status=409)


def test_a_preview_shows_no_dice_that_will_be_rolled_again(table):
    say(table, "arnie 9 cut")

    for text in ("arnie rolls", "roll all", "1 hour"):
        preview = say(table, text, preview=True)
        assert preview["parts"] == preview["characters"] == []


def test_undo_steps_back_and_redo_returns(table):
    say(table, "arnie 2 cut")
    say(table, "arnie 2 cut left leg")

    say(table, "undo")
    say(table, "undo")
    assert wounds(table, table.arnie) == []
    say(table, "redo")
    assert wounds(table, table.arnie) == [("torso", 3)]


def test_time_halts_before_a_roll_that_could_kill(cast):
    table = cast.begin(ruleset="hit_points")
    say(table, "arnie 21 cr")

    step = say(table, "ten minutes")

    assert (step["remaining"], "Arnie" in step["halted"]) == (600, True)


@pytest.mark.parametrize("ruleset", [each.key for each in registry.rulesets()])
def test_a_fight_in_every_ruleset(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    lines = ["fight", "arnie 4 cut", "arnie heals 1", "barney 2 fp", "barney regains 1 fp", "next"]

    for text in [*lines, "orc's turn", "orc falls 3 yards", "end fight", "1 sec"]:
        assert say(table, **say(table, text, preview=True)["apply"])["entry"], text


def test_a_player_has_their_own_permissions(table):
    say(table, "barney 2 fp", table.owner)
    for text in ("orc 2 cut", "arnie 2 cut", "orc on fire", "next", "10 min", "end fight"):
        for preview in (True, False):
            say(table, text, table.owner, preview=preview, status=403)


def test_a_player_matches_nothing_that_they_cannot_see(table):
    lines = ["zyx 2 cut", "b 2 cut", "orc fang barney", "orc hits barney", "end barney rot", "end orc fire"]
    lines += ["barney gloom", "orc 2 cut tail", "orc rolls 3", "all zyx 2 cut"]

    def replies():
        return [say(table, text, table.owner, preview=True, status=(200, 400, 403, 409)) for text in lines]

    before = replies()
    table.add("Bogeyman")
    table.gm.patch(f"characters/{table.orc}/", {"attacks": [FANG], "body": "serpent", "auto_roll": False})
    table.gm.post(f"characters/{table.barney}/effects/", FANG["effect"])
    table.gm.post(f"campaigns/{table.id}/presets/", {"name": "Gloom", "penalty": -1})
    say(table, "orc on fire")
    say(table, "orc 9 cut")
    after = replies()

    assert before[1]["reading"] == after[1]["reading"] == "Barney: 2 cut, torso."
    assert before[:1] + before[2:] == after[:1] + after[2:]
    assert "Zyxwold" not in str(after)


def test_queries_do_not_grow_with_the_cast(table):
    def queries():
        with CaptureQueriesContext(connection) as made:
            say(table, "arnie 2 cut", preview=True)
        return len(made)

    few = queries()
    table.add("Goblin", count=8)

    assert queries() == few


@pytest.mark.parametrize(
    ("text", "by"),
    [
        ("orc 2 cut", "Barney"),
        ("orc 2 cut from arnie", "Arnie"),
        ("orc falls 3 yards", None),
        ("orc and barney 2 burn", None),
    ],
)
def test_a_hit_in_a_fight_is_by_whoever_has_the_turn(table, text, by):
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [table.barney, table.arnie, table.orc]})

    attacker, hits, _ = say(table, text, preview=True)["reading"].partition(" hits ")
    assert (attacker if hits else None) == by
    say(table, text)
    assert ("Barney left Orc" in table.gm.web.get(f"/c/{table.id}/log/").text) == (by == "Barney")
