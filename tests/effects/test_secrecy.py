"""Until a secret effect does something, players see no sign of it. They never see its name."""

import re

import pytest
from django.db import transaction

from tests.routes import routes, visit
from tests.views.table.browsing import attack_chips

NAME = "Marsh pox"
POX = {"name": NAME, "secret": True, "delay": "3d", "every": "1d", "damage": "1 tox"}
WARDED = {"name": NAME, "secret": True, "every": "1m", "resist": "HT", "resist_ends": False, "fatigue": 1}
CHANGING = re.compile(r"[A-Za-z0-9]{64}|\d{4}-\d\d-\d\d[T ][\d:.]+|(?<=:)\d\d(?!\d)|\d\d(?=:\d\d)")
"""Form tokens and times of day."""


def everything_seen(table, person):
    """Each page and API reply that a player can read, with ids of entries replaced by their places."""
    entries = [each["id"] for each in person.get(f"campaigns/{table.id}/history/")["results"]]
    values = {"campaign_id": table.id, "character_id": table.barney, "entry_id": entries[0], "kind": "rest"}
    seen = {}
    for name, arguments in routes().items():
        if arguments and set(arguments) <= set(values) and name != "live":
            queries = [{"q": "pox"}, {"character": table.barney}] if name.endswith("history") else []
            for query in [{"on": table.barney} if "effect" in name else {}, *queries]:
                reply = visit(person, "get", name, values, query)
                body = CHANGING.sub("", reply.body)
                for place, entry in enumerate(entries):
                    body = body.replace(entry, f"entry{place}")
                seen[name, *query] = reply.status_code, body
    return seen


def test_a_game_with_secret_effects_that_have_done_nothing_looks_like_one_without(cast):
    table = cast.begin(ruleset="hit_points")
    gm, campaign, barney = table.gm, f"campaigns/{table.id}", f"characters/{table.barney}"

    def play(secrets):
        with transaction.atomic():
            table.hit(table.barney, "1 cr", None, effect=POX if secrets else None)
            if secrets:
                gm.post(f"{campaign}/presets/", POX)
                gm.post(f"{campaign}/effects/", {"preset": NAME})
                gm.post(f"{barney}/effects/", WARDED | {"resist": "30", "cycles": 2})
                gm.post(f"rolls/{table.sheet(table.barney)['rolls'][0]['id']}/", {"ruling": "pass"})
                gm.delete(f"{barney}/effects/{table.sheet(table.barney)['effects'][-1]['id']}/")
            table.wait("1h")
            table.owner.post(f"{barney}/effects/", {"preset": "drowsy"})
            own = table.owner.post(f"{barney}/hits/", {"damage": "1 cr", "location": None})
            if secrets:
                table.undo(gm.post(f"{barney}/effects/", POX))
                gm.post(f"{barney}/effects/", WARDED)
            seen = everything_seen(table, table.owner) | {"own": own["characters"]}
            transaction.set_rollback(True)
        return seen

    plain, secret = play(False), play(True)

    for name in plain:
        assert secret[name] == plain[name], name


@pytest.mark.parametrize("ruleset", ["injury_points", "endless_horizons"])
def test_once_it_acts_players_see_what_it_does_but_never_its_name(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    disease = POX | {"delay": 0, "fatigue": "1d-4", "penalty": -1, "hazard": "disease", "cycles": 3}
    table.gm.patch(
        f"characters/{table.arnie}/", {"attacks": [{"name": "Kiss", "damage": "1 cr", "effect": POX}]}
    )
    table.gm.post(f"campaigns/{table.id}/effects/", disease)
    table.hit(table.barney, "1 cr", None, effect=disease | {"resist": "9"})
    table.wait("1d", halt="never")

    seen = everything_seen(table, table.owner)

    assert "unknown cause" in seen["history",][1]
    assert [name for name, (_, body) in seen.items() if NAME in body] == []
    assert NAME in table.gm.web.get(f"/characters/{table.barney}/").text
    assert NAME in str(attack_chips(table.gm, table.barney))


def test_a_player_undoes_and_redoes_their_hit_around_a_secret_effect(table):
    def sheet():
        barney = table.sheet(table.barney)
        return len(barney["wounds"]), [each["name"] for each in barney["effects"]]

    hit = table.owner.post(f"characters/{table.barney}/hits/", {"damage": "1 cut", "location": "left_arm"})
    secret = table.gm.post(f"characters/{table.barney}/effects/", POX)
    assert secret["entry"]["secret"]

    table.owner.post(f"entries/{hit['entry']['id']}/undo/")
    assert sheet() == (0, [NAME])
    table.owner.post(f"entries/{hit['entry']['id']}/redo/")
    assert sheet() == (1, [NAME])
    table.owner.post(f"entries/{hit['entry']['id']}/undo/")
    table.undo(secret)
    assert sheet() == (0, [])
    table.owner.post(f"entries/{hit['entry']['id']}/redo/")
    assert sheet() == (1, [])


def test_a_secret_effect_is_refused_as_one_that_is_not_there(table):
    path = f"characters/{table.barney}/effects/"
    [effect] = table.gm.post(path, POX)["characters"][0]["effects"]

    refusal = table.owner.delete(f"{path}{effect['id']}/", status=409)

    assert refusal == table.owner.delete(f"{path}{table.barney}-77/", status=409)


def test_a_players_edit_keeps_the_secret_effect_of_an_attack(table):
    path = f"characters/{table.barney}/"
    table.gm.patch(path, {"attacks": [{"name": "Bite", "damage": "1 cr", "effect": POX}]})

    table.owner.patch(path, {"attacks": [{"name": "Bite", "damage": "2 cr"}]})

    assert table.owner.get(path)["attacks"] == [{"name": "Bite", "damage": "2 cr"}]
    assert table.gm.get(path)["attacks"][0]["effect"]["name"] == NAME
