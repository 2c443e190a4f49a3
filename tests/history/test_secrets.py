"""Nothing that a player can ask of the history depends on what is hidden from them."""

import pytest

from injuries.rules import registry
from tests.history.scenes import everything, fight_scene, history, note, story

SECRETS = ["Zyxwold", "Shadowclaw", "Doppelganger", "Gruumsh", "Bides", "1d+7"]


def all_there_is_to_read(table, person, session):
    paths = [
        f"{prefix}/{table.id}/{rest}"
        for prefix in ("/c", "/api/v1/campaigns")
        for rest in (
            "history/",
            "history/csv/",
            f"recap/?session={session}",
            f"recap/markdown/?session={session}",
        )
    ]
    paths += [f"/c/{table.id}/history/?view=entries", f"/api/v1/campaigns/{table.id}/story/"]
    for passage in story(table, person):
        paths += [
            f"/entries/{passage['id']}/{rest}" for rest in ("", f"passage/?through={passage['through']}")
        ]
    for prefix in ("", "/api/v1"):
        paths += [f"{prefix}/characters/{each}/history/" for each in (table.barney, table.arnie)]
        for entry in history(table, person, session=session)[:6]:
            paths += [
                f"{prefix}/entries/{entry['id']}/{rest}/" for rest in ("board", f"characters/{table.orc}")
            ]
    replies = [(person.api if "/api/" in path else person.web).get(path) for path in paths]
    assert {reply.status_code for reply in replies} == {200}
    return b"\n".join(reply.getvalue() for reply in replies).decode()


def test_the_gm_reads_the_secrets_and_a_player_none(table):
    session = fight_scene(table)
    gm, player = (all_there_is_to_read(table, each, session) for each in (table.gm, table.owner))
    for secret in [*SECRETS, table.lurker]:
        assert secret in gm
        assert secret not in player


@pytest.mark.parametrize("words", [*SECRETS[:4], "1d+7", "burn", "imp leg"])
def test_a_player_cannot_find_a_secret_by_searching(table, words):
    fight_scene(table)
    assert history(table, table.gm, q=words)
    assert history(table, table.owner, q=words) == []


def test_a_hit_by_an_npc_keeps_its_damage_but_not_its_dice(table):
    table.hit(table.barney, "1d+7 cut", rolled=8, attacker=table.orc)
    [part] = history(table, table.owner)[0]["parts"]
    assert "8 cut" in [line for fact in part["facts"] for line in fact["working"]]
    assert part["rolls"] == []


@pytest.mark.parametrize("ruleset", [each.key for each in registry.rulesets()])
@pytest.mark.parametrize("damage", ["2d+3 cut", "2d+3(2) pi++", "2d+3 cr ex [1d]"])
def test_no_ruleset_gives_an_attackers_dice_away(cast, ruleset, damage):
    table = cast.begin(ruleset=ruleset)
    table.hit(table.barney, damage, attacker=table.orc)
    table.hit(table.arnie, damage)
    table.wait(1, halt="never")
    assert "2d+3" in str(history(table, table.gm))
    assert "2d+3" not in str(history(table, table.owner))


def test_hidden_entries_leave_no_gap_or_extra_page(table, monkeypatch):
    monkeypatch.setattr("campaign.api.history.PAGE_SIZE", len(history(table, table.owner)))
    before = table.owner.get(f"campaigns/{table.id}/history/")
    table.hit(table.lurker, "4 cut")
    table.undo(table.hit(table.lurker, "4 cut"))
    note(table, table.gm, "Hush", secret=True)
    assert table.owner.get(f"campaigns/{table.id}/history/") == before


def test_hidden_ids_are_refused_like_made_up_ones(table):
    secret = note(table, table.gm, "Hush", secret=True)
    for field, hidden in (("character", table.lurker), ("before", secret)):
        replies = [
            table.owner.get(f"campaigns/{table.id}/history/", {field: each}, status=400)
            for each in (hidden, "nothing")
        ]
        assert replies[0] == replies[1]
    table.owner.get(f"entries/{secret}/board/", status=404)
    table.owner.get(f"entries/{note(table, table.gm, 'Hi')}/characters/{table.lurker}/", status=404)


def test_a_revealed_npc_has_no_numbers_and_no_earlier_name(table):
    hit = table.hit(table.lurker, "9 cut")["entry"]["id"]
    table.gm.patch(f"characters/{table.lurker}/", {"name": "A stranger", "hidden": False})
    [then] = table.owner.get(f"entries/{hit}/characters/{table.lurker}/")["characters"]
    assert (then["sight"], then["name"]) == ("word", "A stranger")
    assert "Zyxwold" not in str(everything(table, table.owner))
    table.owner.get(f"characters/{table.lurker}/history/", status=403)
    assert table.gm.get(f"entries/{hit}/characters/{table.lurker}/")["characters"][0]["name"] == table.LURKER


def test_an_npc_handed_to_a_player_leaves_its_old_name_and_notes_behind(table):
    table.gm.patch(f"characters/{table.lurker}/", {"notes": "Serves the lich"})
    hit = table.hit(table.lurker, "2 cut")["entry"]["id"]
    table.gm.patch(
        f"characters/{table.lurker}/", {"name": "Pip", "notes": "", "npc": False, "owner": "owner"}
    )
    [then] = table.owner.get(f"entries/{hit}/characters/{table.lurker}/")["characters"]
    assert (then["name"], then["notes"], len(then["wounds"])) == ("Pip", "", 1)


def test_hiding_an_npc_again_hides_its_past(table):
    entry = note(table, table.gm, "Hi")
    table.gm.patch(f"characters/{table.orc}/", {"hidden": True})
    assert [each["name"] for each in table.owner.get(f"entries/{entry}/board/")["characters"]] == [
        "Barney",
        "Arnie",
    ]


def test_the_gm_can_have_a_recap_that_is_safe_to_share(table):
    address = f"campaigns/{table.id}/recap/?session={fight_scene(table)}"
    assert table.gm.get(f"{address}&for_players=true") == table.other.get(address) != table.gm.get(address)
