"""Saved remedies through the API, and who may do what with them."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from injuries.rules import registry


@pytest.fixture
def table(cast):
    table = cast.begin(ruleset="hit_points")
    table.gm.patch(f"campaigns/{table.id}/", {"players_edit": False})
    save(table, table.barney, preset="major_healing", skill=15)
    save(table, table.barney, preset="minor_healing_potion", name="Tonic", heal=2, doses=2)
    wound(table, table.arnie)
    return table


def wound(table, character):
    table.gm.post(f"characters/{character}/treatments/", {"kind": "add_wound", "points": 9})


def save(table, character, status=200, **remedy):
    return table.gm.post(f"characters/{character}/remedies/", remedy, status=(status, 201))


def use(person, healer, remedy, patient, status=(200, 201), **more):
    body = {"remedy": remedy, "character": patient, **more}
    return person.post(f"characters/{healer}/remedies/use/", body, status=status)


def points(table, character):
    return sum(each["points"] for each in table.sheet(character)["wounds"])


def doses(table, character):
    return table.sheet(character)["remedies"][-1]["doses"]


def test_a_player_casts_on_a_friend_rolls_and_pays_with_edits_off(table):
    cast = use(table.owner, table.barney, "major healing", table.arnie, energy=4)
    [roll] = table.sheet(table.arnie)["rolls"]
    assert (roll["label"], roll["target"], roll["healer"]) == ("Major Healing", 15, table.barney)
    assert "Barney cast Major Healing (4 energy)" in json.dumps(cast["entry"])
    table.other.post(f"rolls/{roll['id']}/", {"total": 4}, status=403)

    rolled = table.owner.post(f"rolls/{roll['id']}/", {"total": 10})
    assert (points(table, table.arnie), table.sheet(table.barney)["fatigue"]["points"]) == (1, 3)
    assert "succeeded as healer (Major Healing)" in json.dumps(rolled["entry"])

    table.undo(rolled)
    assert (points(table, table.arnie), table.sheet(table.barney)["fatigue"]) == (9, None)


def test_a_player_with_edits_off_invents_nothing(table):
    for body in ({"name": "Miracle", "heal": 99}, {"remedy": "Tonic", "restock": 5}):
        table.owner.post(f"characters/{table.barney}/remedies/", body, status=403)
    use(table.other, table.barney, "Tonic", table.arnie, status=403)
    use(table.owner, table.barney, "Tonic", table.orc, status=403)
    use(table.owner, table.barney, "Tonic", table.lurker, status=400)
    use(table.owner, table.barney, "Tonic", table.arnie, energy=9, status=400)


def test_doses_are_used_given_back_restocked_copied_and_remembered(table):
    drunk = use(table.owner, table.barney, "Tonic", table.arnie)
    assert (points(table, table.arnie), doses(table, table.barney)) == (7, 1)
    table.undo(drunk)
    assert (points(table, table.arnie), doses(table, table.barney)) == (9, 2)
    save(table, table.barney, remedy="tonic", restock=3)
    [copy] = table.gm.post(f"characters/{table.barney}/copies/")["characters"]
    assert doses(table, copy["id"]) == 5
    past = table.gm.get(f"entries/{drunk['entry']['id']}/characters/{table.barney}/")
    assert '"doses": 1' in json.dumps(past)
    save(table, table.barney, remedy="Tonic", remove=True)
    assert [each["name"] for each in table.sheet(table.barney)["remedies"]] == ["Major Healing"]


def test_a_healer_works_on_one_remedy_at_a_time(table):
    wound(table, table.barney)
    use(table.owner, table.barney, "Major Healing", table.arnie)
    use(table.owner, table.barney, "Tonic", table.barney, status=409)
    stopped = table.owner.post(f"treatments/{table.sheet(table.arnie)['under_way'][0]['id']}/stop/")
    assert "stopped (Major Healing)" in json.dumps(stopped["entry"])
    use(table.owner, table.barney, "Tonic", table.barney)


def test_time_passes_for_a_long_remedy_and_halts_for_the_healers_roll(table):
    table.gm.patch(f"characters/{table.barney}/", {"stats": {"energy_reserve": 20}})
    save(table, table.barney, preset="great_healing")
    use(table.owner, table.barney, "Great Healing", table.arnie)
    assert "healer's roll: Great Healing" in table.wait("1h")["halted"]
    table.owner.post(f"rolls/{table.sheet(table.arnie)['rolls'][0]['id']}/", {"total": 10})
    table.wait("30m")
    assert (points(table, table.arnie), table.sheet(table.barney)["energy_reserve"]) == (0, 3)


def test_a_stale_form_does_not_put_back_a_dose(table):
    path = f"/characters/{table.barney}/remedies/edit/"
    seen = table.gm.web.get(path, {"remedy": "Tonic"}).context["seen"]
    given = table.owner.web.post(
        f"/characters/{table.barney}/remedies/use/", {"remedy": "Tonic", "character": table.arnie}
    )
    assert given.url == f"/characters/{table.arnie}/"
    table.gm.web.post(path, {"remedy": "Tonic", "doses": "2", "_seen": seen})
    assert doses(table, table.barney) == 1


def test_no_dose_is_wasted_on_somebody_unhurt(table):
    assert "would do nothing" in str(use(table.owner, table.barney, "Tonic", table.barney, status=400))


def test_a_hidden_healer_stays_hidden(table):
    table.gm.patch(f"characters/{table.lurker}/", {"auto_roll": False})
    save(table, table.lurker, preset="major_healing", name="Zyxwold's kiss", heal="1d", skill=47)
    use(table.gm, table.lurker, "Zyxwold's kiss", table.arnie)
    pages = [f"/characters/{table.arnie}/", f"/c/{table.id}/history/", f"/c/{table.id}/history/csv/"]

    def seen():
        replies = [
            table.other.get(each) for each in (f"characters/{table.arnie}/", f"campaigns/{table.id}/history/")
        ]
        return json.dumps(replies) + "".join(table.other.web.get(each).getvalue().decode() for each in pages)

    before = seen()
    table.gm.post(f"rolls/{table.sheet(table.arnie)['rolls'][0]['id']}/", {"total": 10})
    assert points(table, table.arnie) < 9
    assert not [each for each in ("Zyxwold", "against 47", "4d6", table.lurker) if each in before + seen()]
    assert not table.other.get(f"campaigns/{table.id}/history/", {"q": "kiss"})["results"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"heal": "1d"}, "name"),
        ({"name": "Water"}, "heal"),
        ({"name": "Acid", "heal": "2d cut"}, "heal"),
        ({"name": "TONIC", "heal": 1}, "name"),
        ({"preset": "minor_healing", "cost": 2}, "cost"),
        ({"remedy": "Elixir", "doses": 2}, "remedy"),
        ({"remedy": "Major Healing", "restock": 2}, "restock"),
    ],
)
def test_a_bad_remedy_is_refused_by_field(table, body, field):
    assert field in table.gm.post(f"characters/{table.barney}/remedies/", body, status=400)


def test_a_campaign_file_keeps_remedies_the_reserve_and_a_spell_under_way(table):
    table.gm.patch(f"characters/{table.barney}/", {"stats": {"energy_reserve": 5}})
    use(table.gm, table.barney, "Major Healing", table.arnie, energy=2)
    table.gm.post(f"rolls/{table.sheet(table.arnie)['rolls'][0]['id']}/", {"total": 10})
    use(table.gm, table.barney, "Major Healing", table.arnie, energy=2)
    export = table.gm.api.get(f"/api/v1/campaigns/{table.id}/export/").getvalue()
    file = SimpleUploadedFile("salt.jsonl", export)
    copy = table.gm.api.post("/api/v1/campaigns/import/", {"file": file}, format="multipart").json()
    barney, arnie, *_ = table.gm.get(f"campaigns/{copy['id']}/characters/")["results"]
    assert (barney["remedies"], barney["energy_reserve"]) == (table.sheet(table.barney)["remedies"], 4)
    assert arnie["rolls"][0]["target"] == 12


@pytest.mark.parametrize("key", registry.KEYS)
def test_plain_healing_takes_dice_or_a_number(cast, key):
    table = cast.begin(ruleset=key)
    path = f"characters/{table.arnie}/treatments/"
    wound(table, table.arnie)
    for bad in ("2d cut", "lots", 1.5, -1):
        assert "points" in table.gm.post(path, {"kind": "heal", "points": bad}, status=400)
    table.gm.post(path, {"kind": "heal", "points": 1})
    healed = table.gm.post(path, {"kind": "heal", "points": "2d+20"})
    assert "on 2d6" in json.dumps(healed["entry"])
    assert not points(table, table.arnie)
