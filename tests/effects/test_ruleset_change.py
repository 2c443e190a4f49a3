"""Effects go on through a change of ruleset."""

import pytest
from django.urls import reverse

from injuries.rules import registry
from tests.transfer.files import bring_in, export

BLESSING = {"name": "Blessing", "penalty": 1, "lasts": "1h"}
CURSE = {"name": "Curse", "secret": True, "delay": "1h", "resist": "HT-2", "fatigue": "1"}


@pytest.fixture
def table(cast):
    return cast.begin(ruleset="hit_points")


def start(table, effect):
    table.gm.post(f"characters/{table.barney}/effects/", effect)


def switch(table, ruleset, **options):
    return table.gm.patch(f"campaigns/{table.id}/", {"ruleset": ruleset}, **options)


def running(table, person=None):
    return [each["name"] for each in (person or table.gm).get(f"characters/{table.barney}/")["effects"]]


@pytest.mark.parametrize("ruleset", [key for key in registry.KEYS if key != "hit_points"])
def test_they_keep_their_time_and_their_secrecy(table, ruleset):
    start(table, BLESSING)
    start(table, CURSE)
    table.wait("40m")

    switch(table, ruleset)

    assert (running(table), running(table, table.owner)) == (["Blessing", "Curse"], ["Blessing"])
    bring_in(table.gm, export(table.gm, table.id))
    table.wait("19m")
    assert running(table) == ["Blessing", "Curse"]
    table.wait("1m")
    assert running(table) == []


def test_a_roll_that_is_owed_is_made_with_the_new_stats(table):
    start(table, {"name": "Gas", "resist": "HT", "affliction": "coughing"})
    switch(table, "endless_horizons")
    [roll] = table.sheet(table.barney)["rolls"]
    assert (roll["label"], roll["dice"], roll["target"]) == ("Resist Gas", "1d10", 6)


def test_those_of_an_archived_character_stay_frozen(table):
    start(table, CURSE | {"resist": ""})
    table.gm.patch(f"characters/{table.barney}/", {"status": "archived"})
    table.wait("1d")
    assert "Wipe" not in table.gm.web.get(reverse("change-ruleset", args=[table.id])).text

    switch(table, "conditional")

    table.gm.patch(f"characters/{table.barney}/", {"status": "active"})
    assert running(table) == ["Curse"]
    table.wait("1h")
    assert table.sheet(table.barney)["track"]["fp"] == 9


def test_harm_that_an_effect_has_done_still_holds_it_up(table):
    start(table, {"name": "Venom", "damage": "1", "every": "1h", "cycles": 3})
    assert "Still hurt: Barney" in str(switch(table, "conditional", status=400))
