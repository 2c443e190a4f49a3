"""No reply to a player holds a hidden NPC's name or id, or the GM's notes."""

import pytest

from campaign.models import Entry
from tests.routes import furnish, routes, visit

QUERIES = [{}, {"q": "Zyxwol"}, {"status": "template"}, {"kind": "turn"}]


@pytest.fixture
def values(table, brief_forecasts):
    return furnish(table)


def replies(person, values, argument=""):
    for name, arguments in routes().items():
        if name not in ("api:schema", "sign-out") and (not argument or argument in arguments):
            for method, data in [("get", query) for query in QUERIES[: 1 if argument else None]] + [
                ("post", {})
            ]:
                yield name, visit(person, method, name, values, data)


def leaks(table, responses):
    secrets = ("Zyxwold", table.lurker, "Bides its time")
    return {
        name for name, reply in responses if any(each in f"{reply.body}{reply.headers}" for each in secrets)
    }


def test_the_gm_does_see_them(table, values):
    assert {"board", "history", "api:history", "api:characters"} <= leaks(table, replies(table.gm, values))


@pytest.mark.parametrize("player", ["owner", "other", "anonymous"])
def test_no_route_shows_them_to_a_player(table, values, player):
    assert leaks(table, replies(getattr(table, player), values)) == set()


def test_nor_does_any_route_about_any_other_character_or_entry(table, values):
    characters = [("character_id", each) for each in (table.arnie, table.orc)]
    entries = [("entry_id", each) for each in Entry.objects.values_list("public_id", flat=True)]

    for argument, value in characters + entries:
        assert leaks(table, replies(table.owner, values | {argument: value}, argument)) == set()


def test_a_hidden_npc_is_answered_exactly_as_one_that_does_not_exist(table, values):
    def statuses(character):
        about = values | {"character_id": character}
        return [(name, reply.status_code) for name, reply in replies(table.owner, about, "character_id")]

    assert statuses(table.lurker) == statuses("nosuchperson")


def test_a_hidden_attacker_is_someone(table, values):
    newest = table.owner.get(f"campaigns/{table.id}/history/")["results"][0]

    assert (newest["headline"], newest["note"]) == ("Someone attacked", "")


def test_a_revealed_npc_is_a_name_and_one_word(table, values):
    orc = table.owner.get(f"characters/{table.orc}/")

    assert set(orc) == {"sight", "id", "name", "npc", "owner", "status", "state"}


def test_the_gm_can_reduce_the_party_to_one_word_each(table, values):
    table.gm.patch(f"campaigns/{table.id}/", {"players_see_party": False})

    assert [table.owner.get(f"characters/{each}/")["sight"] for each in (table.barney, table.arnie)] == [
        "full",
        "word",
    ]


@pytest.mark.parametrize("ruleset", ["injury_points", "endless_horizons"])
def test_an_npc_healers_rolls_are_the_gms_alone(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    table.hit(table.arnie, "2 cut")
    for roll in table.sheet(table.arnie)["rolls"]:
        table.gm.post(f"rolls/{roll['id']}/", {"ruling": "waive"})
    aid = {"kind": "first_aid", "healer": table.orc, "skill": 7, "modifier": 19, "wait": True}
    table.gm.post(f"characters/{table.arnie}/treatments/", aid)
    first_aid = table.sheet(table.arnie)["rolls"][0]

    def seen_by(person):
        paths = (f"/characters/{table.arnie}/", f"/c/{table.id}/", f"/c/{table.id}/history/csv/")
        pages = [person.web.get(path).getvalue().decode() for path in paths]
        return str(
            [pages, person.get(f"characters/{table.arnie}/"), person.get(f"campaigns/{table.id}/history/")]
        )

    assert "+19 for" in seen_by(table.gm)
    assert "+19 for" not in seen_by(table.other)
    table.other.post(f"rolls/{first_aid['id']}/", status=409)
    table.gm.post(f"rolls/{first_aid['id']}/", {"total": 5})
    assert "+19 for" not in seen_by(table.other)
