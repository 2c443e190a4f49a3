"""The limits in docs/limits.md: what is at one is taken, and one more is refused in words that name it."""

import pytest

HITS, CHARACTERS = "characters/{barney}/hits/", "campaigns/{id}/characters/"
CLOCK, NOTES = "campaigns/{id}/clock/", "campaigns/{id}/notes/"


def sheet(**fields):
    return {"name": "Ogre", **fields}


def padded(start, end, length):
    return start + end.rjust(length - len(start))


@pytest.mark.parametrize(
    ("path", "body", "limit"),
    [
        (CHARACTERS, lambda n: {"name": "x" * n}, 100),
        (CHARACTERS, lambda n: sheet(notes="x" * n), 10_000),
        (CHARACTERS, lambda n: sheet(stats={"hp": n}), 1_000_000),
        (CHARACTERS, lambda n: sheet(armor={"torso": n}), 1_000_000),
        (CHARACTERS, lambda n: sheet(armor={"torso": padded("4,", "cr 2", n)}), 300),
        (CHARACTERS, lambda n: sheet(body={"locations": [{"label": f"Part {i}"} for i in range(n)]}), 100),
        (CHARACTERS, lambda n: sheet(attacks=[{"name": "Club", "damage": "1d cr"}] * n), 50),
        (CHARACTERS, lambda n: sheet(count=n), 50),
        (NOTES, lambda n: {"text": "x" * n}, 2000),
        (HITS, lambda n: {"damage": "1 cut", "note": "x" * n}, 500),
        (HITS, lambda n: {"damage": padded("1", "cut", n)}, 100),
        (HITS, lambda n: {"damage": f"{n}d cut"}, 100),
        (HITS, lambda n: {"damage": f"1d{n} cut"}, 100),
        (HITS, lambda n: {"damage": n, "type": "cut"}, 1_000_000),
        (HITS, lambda n: {"damage": "1 cr", "hits": [{}] * n}, 100),
        (HITS, lambda n: {"damage": "1 cr ex [1d]", "fragments": n - 1}, 100),
        (CLOCK, lambda n: {"seconds": padded("1d", "1h", n)}, 100),
        (CLOCK, lambda n: {"seconds": f"{n} years"}, 100),
    ],
)
def test_a_limit_is_where_the_docs_put_it(table, path, body, limit):
    path = path.format(**vars(table))

    refusal = table.gm.post(path, body(limit + 1), status=400)
    table.gm.post(path, body(limit))

    assert str(limit) in str(refusal).replace(",", "")


def test_an_idempotency_key_has_at_most_200_characters(table):
    path, note = NOTES.format(id=table.id), {"text": "Rain."}

    table.gm.post(path, note, key="k" * 200)

    assert "200" in str(table.gm.post(path, note, key="k" * 201, status=400))


def test_a_sheet_holds_300_wounds(table):
    troll = table.add("Troll", stats={"hp": 100}, auto_roll=False)
    for _ in range(3):
        table.hit(troll, "10 cut", count=100)

    refusal = table.gm.post(f"characters/{troll}/hits/", {"damage": "10 cut"}, status=400)

    assert "300" in str(refusal)
    assert len(table.sheet(troll)["wounds"]) == 300


def test_500_characters_can_be_in_play_and_all_in_one_fight(table):
    campaign = f"campaigns/{table.id}"
    retired = table.add("Retired", status="archived")
    for count in [46, *[50] * 9]:
        table.add("Goblin", count=count)

    assert "500" in str(table.gm.post(f"{campaign}/characters/", sheet(), status=400))
    assert "500" in str(table.gm.patch(f"characters/{retired}/", {"status": "active"}, status=400))
    table.gm.post(f"characters/{table.orc}/copies/", {"template": True})
    order = table.gm.post(f"{campaign}/fight/")["fight"]["order"][::-1]
    assert len(order) == 500
    assert table.gm.patch(f"{campaign}/fight/", {"order": order})["fight"]["order"] == order
