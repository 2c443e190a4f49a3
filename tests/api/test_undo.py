import pytest

from campaign.models import Entry


@pytest.fixture
def table(cast):
    """Standard hit points, whose small hits owe no rolls."""
    return cast.begin(ruleset="hit_points")


def hp(table, character):
    return table.sheet(character)["track"]["hp"]


def test_an_older_hit_can_be_undone_while_nothing_later_touched_that_character(table):
    typo = table.hit(table.arnie, "4 cr")
    table.hit(table.orc, "2 cr")

    table.undo(typo)

    assert (hp(table, table.arnie), hp(table, table.orc)) == (10, 8)
    table.undo(typo, status=409)


def test_what_must_go_too_is_followed_from_character_to_character(table):
    first = table.hit(table.arnie, "1 cr")
    both = table.hit(table.arnie, "1 cr", hits=[{}, {"character": table.orc}])
    last = table.hit(table.orc, "1 cr")
    table.hit(table.lurker, "1 cr")

    later = table.undo(first, status=409)["later"]
    table.undo(first, data={"cascade": True})

    assert [each["id"] for each in later] == [both["entry"]["id"], last["entry"]["id"]]
    assert [hp(table, each) for each in (table.arnie, table.orc, table.lurker)] == [10, 10, 9]


def test_undoing_a_clock_step_takes_everything_after_it_along(table):
    step = table.wait(60)
    table.hit(table.orc, "2 cr")

    table.undo(step, status=409)
    table.undo(step, data={"cascade": True})

    assert (table.gm.get(f"campaigns/{table.id}/")["clock"], hp(table, table.orc)) == (0, 10)


def test_undos_are_redone_latest_first(table):
    first, second = table.hit(table.arnie, "1 cr"), table.hit(table.arnie, "2 cr")
    hurt = table.sheet(table.arnie)
    table.undo(second)
    undo = table.undo(first)

    table.gm.post(f"entries/{second['entry']['id']}/redo/", status=409)
    table.gm.post(f"entries/{undo['entry']['id']}/redo/")
    table.gm.post(f"entries/{second['entry']['id']}/redo/")

    assert table.sheet(table.arnie) == hurt
    assert not any(entry.undone for entry in Entry.objects.all())


def test_a_later_change_to_the_same_character_ends_the_redo(table):
    hit = table.hit(table.arnie, "1 cr")
    table.undo(hit)
    table.hit(table.arnie, "3 cr")

    table.gm.post(f"entries/{hit['entry']['id']}/redo/", status=409)

    assert hp(table, table.arnie) == 7


def test_numbers_are_never_used_twice(table):
    undone = table.hit(table.arnie, "1 cr")
    table.undo(undone)

    again = table.hit(table.arnie, "1 cr")

    assert again["characters"][0]["wounds"][0]["id"] != undone["characters"][0]["wounds"][0]["id"]


def test_edits_settings_and_new_characters_are_undone_and_redone(table):
    table.gm.patch(f"characters/{table.orc}/", {"name": "Chief", "stats": {"hp": 15}, "owner": "owner"})
    table.gm.patch(f"campaigns/{table.id}/", {"tech_level": 3})
    goblin = table.add("Goblin")
    newest = list(Entry.objects.order_by("-number")[:3])

    for entry in newest:
        table.gm.post(f"entries/{entry.public_id}/undo/")

    orc = table.sheet(table.orc)
    assert (orc["name"], orc["stats"]["hp"], orc["owner"]) == ("Orc", 10, None)
    assert table.gm.get(f"campaigns/{table.id}/")["tech_level"] == 8
    table.gm.get(f"characters/{goblin}/", status=404)

    for entry in reversed(newest):
        table.gm.post(f"entries/{entry.public_id}/redo/")

    assert (table.sheet(table.orc)["owner"], table.sheet(goblin)["name"]) == ("owner", "Goblin")


def test_a_player_undoes_only_their_own_entries_that_hold_no_roll(table):
    def record(damage):
        return table.owner.post(f"characters/{table.barney}/hits/", {"damage": damage, "location": "face"})[
            "entry"
        ]

    table.owner.post(f"entries/{record('1 cr')['id']}/undo/")
    table.owner.post(f"entries/{record('1d-5 cr')['id']}/undo/", status=403)
    table.owner.post(f"entries/{table.hit(table.barney, '1 cr')['entry']['id']}/undo/", status=403)


def test_a_player_cannot_undo_past_the_gm(table):
    mine = table.owner.post(f"characters/{table.barney}/hits/", {"damage": "6 cr"})
    table.hit(table.barney, "1 cr", hits=[{}, {"character": table.lurker}])

    refusal = table.owner.post(f"entries/{mine['entry']['id']}/undo/", {"cascade": True}, status=409)

    assert list(refusal) == ["detail"]
