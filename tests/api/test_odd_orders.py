"""Seeded walks that undo and redo among everything else that can be done to a campaign."""

import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.models import Character, Portrait
from injuries.rules import registry

SETTLED = (200, 201, 204, 400, 403, 404, 409)


def step(table, chance):
    gm, campaign = table.gm, f"campaigns/{table.id}"
    cast = [(each.public_id, each.name) for each in table.viewer(gm).characters().order_by("number")]
    who, name = chance.choice(cast or [(table.barney, "")])
    character = f"characters/{who}"
    entry = chance.choice(list(table.viewer(gm).entries()[: chance.choice([1, 3, 10])])).public_id
    moves = [
        *[("post", f"entries/{entry}/undo/", {"cascade": True})] * 5,
        *[("post", f"entries/{entry}/redo/", {})] * 3,
        ("post", f"{character}/hits/", {"damage": "7 cut", "hits": [{}, {"character": table.orc}]}),
        ("post", f"{character}/hits/", {"damage": "4 cut", "attacker": table.lurker}),
        ("post", f"{character}/treatments/", {"kind": "heal_fully"}),
        ("post", f"{character}/copies/", {"template": chance.random() < 0.5}),
        ("post", f"{character}/delete/", {"name": name}),
        ("patch", f"{character}/", {"status": chance.choice(["active", "archived", "template"])}),
        ("patch", f"characters/{table.orc}/", {"owner": chance.choice(["owner", None])}),
        *[("patch", f"{campaign}/", {"ruleset": chance.choice(registry.KEYS)})] * 2,
        ("post", f"{campaign}/characters/", {"name": "Newcomer"}),
        ("post", f"{campaign}/clock/", {"seconds": 90}),
        ("post", f"{campaign}/notes/", {"text": "Rain."}),
        ("post", f"{campaign}/fight/", {}),
        ("post", f"{campaign}/fight/next/", {}),
        ("post", f"{campaign}/fight/end/", {}),
    ]
    person = chance.choice([gm, gm, gm, table.owner])
    reply = person.call(*chance.choice(moves), status=SETTLED)
    assert person is gm or not gives_away(table, reply)


def gives_away(table, reply):
    return table.LURKER in str(reply) or table.lurker in str(reply)


def reimport(table):
    exported = table.gm.api.get(f"/api/v1/campaigns/{table.id}/export/")
    file = SimpleUploadedFile("campaign", b"".join(exported.streaming_content))
    reply = table.gm.api.post("/api/v1/campaigns/import/", {"file": file}, format="multipart")
    assert reply.status_code == 201, reply.content


@pytest.mark.parametrize("seed", range(5))
def test_any_order_leaves_a_campaign_that_can_be_read_and_moved(cast, seed):
    chance = random.Random(seed)
    table = cast.begin(ruleset=registry.KEYS[seed % len(registry.KEYS)])
    for _ in range(70):
        step(table, chance)
    for person in (table.gm, table.owner):
        history = person.get(f"campaigns/{table.id}/history/")["results"]
        boards = [person.get(f"entries/{entry['id']}/board/") for entry in history[::5]]
        characters = person.get(f"campaigns/{table.id}/characters/")
        assert person is table.gm or not gives_away(table, [history, boards, characters])
    reimport(table)


@pytest.mark.parametrize("key", registry.KEYS)
def test_a_character_unmade_under_one_ruleset_does_not_trouble_another(cast, key):
    first, second = [each for each in registry.KEYS if each != key][:2]
    table = cast.begin(ruleset=first)
    campaign = f"campaigns/{table.id}/"
    table.gm.patch(campaign, {"ruleset": key})
    switch = newest(table)
    table.add("Mayfly", stats={"hp": 3})
    table.undo(newest(table))
    table.undo(switch)
    reimport(table)
    assert table.gm.patch(campaign, {"ruleset": second})["ruleset"] == second


def newest(table):
    return {"entry": table.gm.get(f"campaigns/{table.id}/history/")["results"][0]}


def test_an_undo_does_not_hand_a_character_back_to_somebody_who_left_and_returned(table):
    campaign = f"campaigns/{table.id}"
    seat = next(each for each in table.gm.get(f"{campaign}/members/")["results"] if each["name"] == "owner")
    table.gm.delete(f"{campaign}/members/{seat['id']}/")
    table.owner.post(f"invites/{table.gm.post(f'{campaign}/invites/')['code']}/accept/")
    table.undo(table.other.post(f"characters/{table.barney}/claim/"))
    assert table.sheet(table.barney)["owner"] is None
    reimport(table)


def test_a_newcomer_does_not_take_a_deleted_characters_place_in_a_fight(table):
    campaign = f"campaigns/{table.id}"
    table.gm.post(f"{campaign}/fight/", {"characters": [table.barney, table.lurker]})
    ended = table.gm.post(f"{campaign}/fight/end/")
    table.gm.post(f"characters/{table.lurker}/delete/", {"name": table.LURKER})
    table.add("Innkeeper")
    table.undo(ended)
    assert table.gm.get(f"{campaign}/")["fight"]["order"] == [table.barney]


def test_waiting_on_a_hidden_npcs_treatment_is_only_time_passing_to_the_players(table):
    table.hit(table.lurker, "2 cut")
    treatment = {"kind": "first_aid", "healer": table.lurker, "skill": 12, "wait": True}
    table.gm.post(f"characters/{table.lurker}/treatments/", treatment)
    seen = table.owner.get(f"campaigns/{table.id}/history/")["results"][0]
    assert (seen["kind"], seen["headline"][:9], seen["parts"]) == ("clock", "gm passed", [])


def test_deleting_a_character_takes_only_the_portraits_that_nobody_else_has_had(table):
    campaign = table.viewer(table.gm).campaign
    for character, digest in [(table.orc, "shared"), (table.lurker, "shared"), (table.lurker, "own")]:
        Portrait.objects.get_or_create(campaign=campaign, digest=digest, image=b"face")
        Character.objects.filter(public_id=character).update(portrait=digest)
        table.gm.patch(f"characters/{character}/", {"notes": digest})
    Character.objects.filter(public_id=table.orc).update(portrait="")
    table.gm.post(f"characters/{table.lurker}/delete/", {"name": table.LURKER})
    assert [each.digest for each in Portrait.objects.all()] == ["shared"]
