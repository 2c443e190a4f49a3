"""No request of one member's is unbounded. tests/benchmarks/stalls.py times what is counted here."""

import json
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from campaign.accounts.throttle import IMPORTS, WRITES
from campaign.actions import hits, purge
from campaign.actions.write import Submission, writes
from campaign.models import Campaign, Entry, Kind, Record
from campaign.models.accounts import Attempt
from injuries.models import Patient
from injuries.rules.dice import RandomDice
from tests.transfer.files import upload

GO_ON = "Roll all goes on"
HTMX = {"HX-Request": "true"}


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr("campaign.actions.write.MOST_EVENTS", 60)


def roll_all(table):
    return table.gm.post(f"campaigns/{table.id}/rolls/")


def battered(table, **sheet):
    """Each wound owes rolls for bones and bleeding, which stand whatever the others bring."""
    ogre = table.add("Ogre", **{"auto_roll": False} | sheet)
    return ogre, table.hit(ogre, "8 cut", count=40)


@contextmanager
def deletions():
    """Gives how many rows each DELETE took."""
    counts = []

    def count(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if sql.startswith("DELETE"):
            counts.append(context["cursor"].rowcount)
        return result

    with connection.execute_wrapper(count):
        yield counts


# Work


@pytest.mark.database_independent
def test_roll_all_for_eight_sheets_of_300_wounds_stops_early(table):
    for number in range(8):
        mine = table.owner.post(f"campaigns/{table.id}/characters/", {"name": f"Pincushion {number}"})["id"]
        for _ in range(3):
            table.owner.post(f"characters/{mine}/hits/", {"damage": 8, "type": "cut", "count": 100})

    change = table.owner.post(f"campaigns/{table.id}/rolls/")

    assert change["unfinished"]
    assert 0 < sum(len(part["rolls"]) + part["more_rolls"] for part in change["entry"]["parts"]) <= 10_000


def test_roll_all_says_that_it_stopped_and_goes_on_to_the_end(table, little_work):
    ogre, hit = battered(table)

    first = roll_all(table)

    assert (hit["unfinished"], first["unfinished"]) == (False, True)
    board = table.gm.web.get(reverse("board", args=[table.id])).text
    assert GO_ON in board
    assert reverse("roll-all", args=[table.id]) in board
    assert not all(roll_all(table)["unfinished"] for _ in range(20))
    assert table.sheet(ogre)["rolls"] == []


def test_a_burst_lands_whole_and_leaves_owed_the_rolls_that_it_has_no_room_for(table, little_work):
    ogre, change = battered(table, auto_roll=True)

    assert change["unfinished"]
    assert GO_ON in change["entry"]["summary"]
    assert len(change["entry"]["parts"][0]["hits"]) == 40
    assert table.sheet(ogre)["rolls"]


def test_a_fight_ends_and_settings_change_even_so(table, little_work):
    ogre, _ = battered(table, auto_roll=True)
    owed = table.sheet(ogre)["rolls"]

    assert table.gm.patch(f"campaigns/{table.id}/", {"tech_level": 3})["tech_level"] == 3
    assert table.sheet(ogre)["rolls"] not in ([], owed)
    table.gm.post(f"campaigns/{table.id}/fight/")
    battered(table, auto_roll=True)
    ended = table.gm.post(f"campaigns/{table.id}/fight/end/")
    assert (ended["fight"], ended["unfinished"]) == (None, True)


@pytest.mark.django_db(transaction=True)
def test_the_rules_never_run_inside_a_lock_on_the_whole_site(table):
    locked = []

    class Watched(RandomDice):
        def roll(self, count, sides=6):
            locked.append(connection.vendor == "sqlite" and connection.in_atomic_block)
            return super().roll(count, sides)

    hit = Submission({"damage": "3d cut"}, dice=Watched())
    hits.apply_hit(table.viewer(table.gm), hit, table.model(table.orc))

    assert set(locked) == {False}


def test_an_action_cannot_save_rows_outside_the_lock(table, monkeypatch):
    monkeypatch.setattr("campaign.actions.write.has_one_writer", lambda: True)

    @writes(Kind.PEOPLE)
    def careless(change) -> None:
        change.campaign.invites.create()

    with pytest.raises(RuntimeError, match="on_save"):
        careless(table.viewer(table.gm), Submission())


def test_an_undo_of_too_many_sheets_is_made_in_steps(table, monkeypatch):
    monkeypatch.setattr("campaign.actions.undo.MOST_SHEETS_AT_ONCE", 3)
    both = [{"character": table.barney}, {"character": table.arnie}]
    first, second, _ = (table.hit(table.barney, "7 cr", hits=both) for _ in range(3))

    assert "in steps" in table.undo(first, data={"cascade": True}, status=409)["detail"]
    table.undo(second, data={"cascade": True})
    table.undo(first)


def test_a_page_of_entries_about_many_characters_is_short_and_loses_none(table, monkeypatch):
    for _ in range(4):
        table.add("Goblin", count=6)
    whole = table.gm.get(f"campaigns/{table.id}/history/")["results"]
    monkeypatch.setattr("campaign.history.timeline.MOST_PARTS", 5)

    pages = [table.gm.get(f"campaigns/{table.id}/history/")]
    while pages[-1]["next"]:
        pages.append(table.gm.get(pages[-1]["next"].partition("/api/v1/")[2]))

    assert len(pages[0]["results"]) == 1
    assert [entry for page in pages for entry in page["results"]] == whole


def test_a_recap_of_too_many_sheets_covers_the_latest_and_says_so(table, monkeypatch):
    monkeypatch.setattr("campaign.history.recap.period.MOST_RECORDS", 2)
    table.gm.post(f"campaigns/{table.id}/sessions/")
    for character in (table.orc, table.barney, table.arnie):
        table.hit(character, "7 cr")

    recap = table.gm.get(f"campaigns/{table.id}/recap/", {"since": "2000-01-01"})

    assert (recap["complete"], [each["name"] for each in recap["hurt"]]) == (False, ["Barney", "Arnie"])


# Sizes


@pytest.mark.parametrize("count", [1000, 200_000])
@pytest.mark.parametrize(
    ("method", "path", "field", "make"),
    [
        ("patch", "characters/{barney}/", "attacks", lambda count: [{}] * count),
        ("patch", "characters/{barney}/", "body", lambda count: {"locations": [{}] * count}),
        ("post", "characters/{barney}/hits/", "switches", lambda count: [""] * count),
        ("post", "campaigns/{id}/fight/", "characters", lambda count: [""] * count),
    ],
)
def test_a_long_list_is_refused_for_its_length_alone(table, method, path, field, make, count):
    refusal = table.gm.call(method, path.format(**vars(table)), {field: make(count)}, status=400)

    assert list(refusal) == [field]
    assert len(json.dumps(refusal)) < 150


@pytest.mark.parametrize("path", ["campaigns/", "campaigns/{id}/characters/", "campaigns/{id}/delete/"])
@pytest.mark.parametrize(("body", "limit"), [({"name": [0] * 5000}, "5,000"), ({"x" * 201: 0}, "200")])
def test_too_much_is_refused_before_the_lock(table, django_assert_max_num_queries, path, body, limit):
    with django_assert_max_num_queries(2):
        assert limit in str(table.gm.post(path.format(id=table.id), body, status=400))


def test_a_long_address_is_refused(table):
    assert "8,000" in table.gm.get(f"campaigns/{table.id}/history/?q={'x' * 8000}", status=400)["detail"]


def test_a_padded_note_is_stored_as_it_was_cleaned(table):
    table.owner.post(f"campaigns/{table.id}/notes/", {"text": "n" + " " * 990_000})

    assert Entry.objects.latest("number").input == {"text": "n", "secret": False}


def test_a_hits_input_is_stored_as_it_was_cleaned(table):
    pad = " " * 50_000
    row = {"Damage": f"2d+1{pad}", "type": "Cutting", "divisor": "1/2", "character": table.orc, "dr": "2 / 3"}

    table.gm.post(f"characters/{table.orc}/hits/", {"hits": [row], "fall": "true", "attack": f"Axe{pad}"})

    cleaned = {"damage": "2d+1", "type": "cut", "divisor": "0.5", "dr": "2/3"}
    assert Entry.objects.latest("number").input == {"hits": [cleaned], "fall": True, "attack": "Axe"}


def test_an_entry_that_kept_its_input_as_typed_still_offers_again(table):
    table.hit(table.orc, "1 cr")
    Entry.objects.filter(kind="hit").update(input={"damage": " 3D+2 ", "type": "Cutting", "fall": "true"})

    assert "3d+2" in table.gm.web.get(reverse("hit", args=[table.orc])).text


# Room


def test_an_undo_cannot_put_one_too_many_in_play(table, monkeypatch):
    monkeypatch.setattr("campaign.actions.capacity.MOST_IN_PLAY", 4)
    table.gm.patch(f"characters/{table.orc}/", {"status": "archived"})
    archiving = Entry.objects.latest("number").public_id
    table.add("Troll")

    assert "at most 4" in str(table.gm.post(f"entries/{archiving}/undo/", status=400))
    table.gm.patch(f"characters/{table.lurker}/", {"status": "archived"})
    table.gm.post(f"entries/{archiving}/undo/")


def test_a_campaign_full_of_wounds_still_takes_ordinary_hits(table, monkeypatch):
    monkeypatch.setattr("campaign.actions.capacity.MOST_WOUNDS_IN_PLAY", 20)
    troll, ogre = (table.add(name, stats={"hp": 100}, auto_roll=False) for name in ("Troll", "Ogre"))
    table.hit(troll, "10 cut", count=20)
    cut = {"damage": "10 cut"}

    assert "20 wounds" in str(table.gm.post(f"characters/{troll}/hits/", cut, status=400))
    table.hit(ogre, "10 cut", count=6)
    table.gm.post(f"characters/{ogre}/hits/", cut | {"preview": True}, status=400)
    table.gm.patch(f"characters/{troll}/", {"status": "archived"})
    table.gm.post(f"characters/{ogre}/hits/", cut)
    table.gm.patch(f"characters/{troll}/", {"status": "active"}, status=400)


def test_the_ruleset_cannot_change_for_more_characters_than_one_entry_can_hold(table, monkeypatch):
    monkeypatch.setattr("campaign.actions.capacity.MOST_TO_CONVERT", 4)
    wolf, change = table.add("Wolf", status="archived"), {"ruleset": "hit_points"}

    assert "at most 4 characters" in str(table.gm.patch(f"campaigns/{table.id}/", change, status=400))
    assert "at most 4 characters" in table.gm.web.get(reverse("change-ruleset", args=[table.id])).text
    table.gm.post(f"characters/{wolf}/delete/", {"name": "Wolf"})
    assert table.gm.patch(f"campaigns/{table.id}/", change)["ruleset"] == "hit_points"


def test_an_upload_cannot_bring_in_more_wounds_than_play_could(table, monkeypatch):
    table.hit(table.add("Troll", stats={"hp": 100}, auto_roll=False), "10 cut", count=11)
    file = b"".join(table.gm.api.get(f"/api/v1/campaigns/{table.id}/export/").streaming_content)
    monkeypatch.setattr("campaign.actions.capacity.MOST_WOUNDS_IN_PLAY", 4)
    monkeypatch.setattr("campaign.actions.capacity.MOST_IN_PLAY", 1)

    assert "over 10 wounds" in str(upload(table.owner, "campaigns/import/", file, status=400))
    assert Campaign.objects.count() == 1


# Allowances


def test_an_account_out_of_writes_is_told_when_to_come_back_and_others_play_on(table):
    path, note = f"campaigns/{table.id}/notes/", {"text": "Rain."}
    first = table.owner.post(path, note, key="first")
    WRITES.spend(table.owner.user, WRITES.most + 100)
    entries = Entry.objects.count()

    by_api = table.owner.api.post(f"/api/v1/{path}", note)
    by_page = table.owner.web.post(reverse("add-note", args=[table.id]), note, headers=HTMX)

    for reply in (by_api, by_page):
        assert reply.status_code == 429
        assert 0 < int(reply["Retry-After"]) <= 103
    assert "too many changes" in by_api.json()["detail"]
    assert "too many changes" in by_page["HX-Trigger"]
    assert Entry.objects.count() == entries
    assert table.owner.post(path, note, key="first") == first
    table.other.post(path, note)
    Attempt.objects.update(expires=timezone.now() + (WRITES.most - 1) * WRITES.every)
    table.owner.post(path, note)


def test_a_write_costs_one_and_more_for_what_it_stores(table):
    def cost(write):
        Attempt.objects.update(expires=(start := timezone.now() + timedelta(hours=1)))
        write()
        return (Attempt.objects.get(key=f"writes {table.gm.user.pk}").expires - start) / WRITES.every

    assert cost(lambda: table.hit(table.barney, "9 cut")) == 1
    assert 40 <= cost(lambda: table.add("Scribe", count=20, notes="x" * 10_000)) < 50


def test_an_account_that_has_imported_too_much_must_wait(table):
    file = b"".join(table.gm.api.get(f"/api/v1/campaigns/{table.id}/export/").streaming_content)
    IMPORTS.spend(table.gm.user, IMPORTS.most)

    upload(table.gm, "campaigns/import/", file, status=429)
    upload(table.owner, "campaigns/import/", file, status=201)
    table.hit(table.barney, "9 cut")


# Deleting


def test_a_long_campaign_is_deleted_a_little_at_a_time(table, monkeypatch):
    monkeypatch.setattr("campaign.actions.purge.ROWS_AT_ONCE", 5)
    for _ in range(12):
        table.hit(table.barney, "1 cr")

    with deletions() as counts:
        table.gm.post(f"campaigns/{table.id}/delete/", {"name": "The Salt Road"})

    assert max(counts) == 5
    assert not any(model.objects.exists() for model in (Campaign, Entry, Record, Patient))


def test_a_deletion_that_was_cut_off_shows_nothing_and_is_finished_later(table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(purge, "discard", lambda campaign: None)
        table.gm.post(f"campaigns/{table.id}/delete/", {"name": "The Salt Road"})

    table.owner.get(f"characters/{table.barney}/", status=404)
    assert table.gm.get("campaigns/")["results"] == []
    monkeypatch.setattr(purge, "ABANDONED_AFTER", timedelta())
    purge.discard_abandoned()
    assert not any(model.objects.exists() for model in (Campaign, Entry, Patient))


def test_a_long_played_character_is_deleted_a_little_at_a_time(table, monkeypatch):
    monkeypatch.setattr("campaign.actions.purge.ROWS_AT_ONCE", 5)
    for _ in range(12):
        table.hit(table.barney, "1 cr")
    table.hit(table.barney, "1 cr", hits=[{}, {"character": table.arnie}])
    table.hit(table.arnie, "1 cr", attacker=table.barney, attack="Fist")
    path = f"characters/{table.barney}/delete/"

    table.gm.post(path, {"name": "Arnie"}, status=400)
    assert Entry.objects.filter(kind="hit").count() == 14
    with deletions() as counts:
        table.gm.post(path, {"name": "Barney"})

    assert max(counts) == 5
    assert list(Entry.objects.filter(kind="hit").values_list("text", "actor")) == [("", None)] * 2
