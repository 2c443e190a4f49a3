"""Who may see a prognosis, and what it must not give away."""

import re

import pytest
from django.core.cache import cache
from django.test import Client

from injuries.rules.prognosis import forecast


@pytest.fixture
def table(cast, monkeypatch):
    """Barney's heart has stopped."""
    monkeypatch.setattr(forecast, "WORK_FOR_OPTIONS", 600)
    table = cast.begin()
    table.gm.post(
        f"characters/{table.barney}/treatments/", {"kind": "add_condition", "condition": "cardiac_arrest"}
    )
    return table


def ask(person, character, query="?within=40m", **options):
    cache.clear()
    return person.get(f"characters/{character}/prognosis/{query}", **options)


def page(person, path, **headers):
    client = Client()
    client.force_login(person.user)
    return client.get(path, headers=headers).text


def test_it_gives_the_odds_and_the_best_healer_and_saves_nothing(table):
    doc = table.add("Doc", npc=False, skills={"physician": 15})
    history = table.gm.get(f"campaigns/{table.id}/history/")
    found = ask(table.gm, table.barney)
    assert (found["within"], found["dead"], found["runs"]) == (2400, 1, 432)
    assert found["outlook"].startswith("Left alone, nearly all die within 40 minutes, of cardiac arrest.")
    best = found["options"][0]
    assert (best["label"], best["healer"]) == ("If Doc treats them now", doc)
    assert best["dead"] < 0.1
    assert ask(table.gm, table.barney, "?within=2400") == found
    assert table.gm.get(f"campaigns/{table.id}/history/") == history


def test_a_hospitals_own_surgeon_is_tried_at_their_skill(table):
    def options(skill):
        table.gm.post(f"campaigns/{table.id}/care/", {"preset": "hospital", "skill": skill})
        return ask(table.owner, table.barney)["options"]

    [poor], [good] = options(6), options(16)
    assert (good["label"], good["healer"]) == ("If the hospital surgeon treats them now", None)
    assert good["text"].startswith("almost none die")
    assert poor["dead"] > 0.3


def test_an_open_sheet_asks_again_when_a_healer_changes_and_not_for_their_secrets(table):
    def slot():
        return re.search(r'data-state="(\w+)"', page(table.owner, f"/characters/{table.barney}/"))[1]

    before = slot()
    venom = {"name": "Venom", "delay": "1m", "damage": "3 tox", "secret": True}
    table.gm.post(f"characters/{table.arnie}/effects/", venom)
    table.hit(table.lurker, "2 cr")
    assert slot() == before
    table.gm.patch(f"characters/{table.arnie}/", {"skills": {"physician": 15}})
    assert slot() != before


@pytest.mark.parametrize("within", ["soon", "0", "-5", "101y", "9" * 200])
def test_a_bad_length_of_time_is_refused(table, within):
    assert "within" in str(ask(table.gm, table.barney, f"?within={within}", status=400))


def test_a_player_learns_nothing_of_a_secret_effect_or_an_npc_healer(table):
    def seen():
        slot = re.search(r'data-state="(\w+)"', page(table.owner, f"/characters/{table.barney}/"))[1]
        return ask(table.owner, table.barney), slot

    before = seen()
    venom = {"name": "Venom", "delay": "1m", "damage": "30 tox", "secret": True}
    table.gm.post(f"characters/{table.barney}/effects/", venom)
    table.add("Surgeon", npc=True, hidden=False, skills={"physician": 18})
    assert seen() == before
    assert "Venom" in str(ask(table.gm, table.barney))


def test_a_secret_effect_puts_a_prognosis_on_the_gms_page_alone(table):
    table.gm.post(f"characters/{table.arnie}/effects/", {"preset": "snake_venom", "secret": True})
    shown = [
        "data-prognosis" in page(each, f"/characters/{table.arnie}/") for each in (table.gm, table.owner)
    ]
    assert shown == [True, False]


def test_a_player_needs_the_whole_sheet_and_the_gms_leave(table):
    ask(table.owner, table.add("Guard", npc=True, hidden=False), status=403)
    table.gm.patch(f"campaigns/{table.id}/", {"players_see_prognosis": False})
    assert "turned off" in str(ask(table.owner, table.barney, status=403))
    assert "prognosis/" not in page(table.owner, f"/characters/{table.barney}/")

    table.gm.post(f"entries/{table.gm.get(f'campaigns/{table.id}/history/')['results'][0]['id']}/undo/")
    assert ask(table.owner, table.barney, "?options=false")["options"] == []


def test_its_page_names_a_bad_length_of_time(table):
    assert "Cannot read" in page(table.gm, f"/characters/{table.barney}/prognosis/?within=soon")
