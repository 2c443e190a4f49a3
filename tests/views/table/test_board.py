from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.views.table.browsing import refused, send, text


def board(table, person):
    return text(person, f"/c/{table.id}/")


def test_a_card_gives_the_worst_injury_the_penalty_and_the_rolls(table):
    table.hit(table.barney, "9 cut")
    assert "Barney Wounded −3 Serious wound, torso Bleeding 3 rolls" in board(table, table.gm)


def test_a_card_gives_a_limbs_penalty(table):
    table.hit(table.barney, "2 cut", "left_arm")
    assert "Barney Hurt Light wound, left arm −3 to use the left arm" in board(table, table.gm)


def test_a_big_fight_has_a_lineup_that_leaves_out_the_hidden(table):
    for number in range(1, 4):
        table.add(f"<i>Guard {number}", npc=False)
    send(table.gm, f"/c/{table.id}/fight/start/")
    assert f"{table.LURKER} Unhurt" in board(table, table.gm).partition("Now, and up next")[0]
    assert "<i>Guard 3 Unhurt" in board(table, table.owner).partition("Turn order")[0]
    assert table.LURKER not in board(table, table.owner)


def test_a_fallen_npc_is_not_up_next_but_a_fallen_player_character_is(table):
    guard = table.add("Guard", npc=False)
    fighters = [table.barney, table.orc, table.arnie, guard, table.lurker]
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": fighters})
    for each in (table.orc, table.arnie):
        table.hit(each, "900 cr", "skull")
    page = table.gm.web.get(f"/c/{table.id}/").text
    fallen = page.partition('id="group-fallen"')[2]
    assert [each for each in fighters if f'id="card-{each}"' in fallen] == [table.orc]
    assert page.count(' fallen"') == 1


def test_a_players_board_tells_the_newest_news(table):
    table.hit(table.barney, "9 cut")
    assert "Barney took a Serious wound" in board(table, table.other)


def test_players_get_one_word_for_an_npc_and_nothing_of_a_hidden_one(table):
    table.hit(table.orc, "1 cut", "left_arm")
    page = table.owner.web.get(f"/c/{table.id}/").text
    assert "Orc" in page
    assert not any(
        secret in page for secret in ("left arm", 'href="#humanoid-left_arm"', table.lurker, table.LURKER)
    )


def test_only_the_gm_and_the_owner_are_asked_for_a_roll(table):
    table.hit(table.barney, "9 cut")
    asked = [
        "Barney: Fracture. Roll 10 or less (50%)" in board(table, each)
        for each in (table.gm, table.owner, table.other)
    ]
    assert asked == [True, True, False]


def test_the_second_answer_to_a_roll_is_told_that_it_is_settled(table):
    roll = table.hit(table.barney, "9 cut")["characters"][0]["rolls"][0]["id"]
    assert send(table.owner, f"/rolls/{roll}/", {"total": 8, "target": 10}).status_code == 204
    late = send(table.gm, f"/rolls/{roll}/", {"total": 12, "target": 10})
    assert late.status_code == 409
    assert "settled" in refused(late)["message"]
    assert "Fracture: rolled 8 against 10" in board(table, table.gm)


def test_roll_all_leaves_nothing_owed(table):
    table.hit(table.barney, "9 cut")
    send(table.owner, f"/c/{table.id}/rolls/")
    assert table.sheet(table.barney)["rolls"] == []


def test_a_fight_of_hidden_npcs_names_nobody(table):
    send(table.gm, f"/c/{table.id}/fight/start/", {"characters[]": [table.lurker]})
    assert "Nobody is up" in board(table, table.owner)
    assert f"{table.LURKER}'s turn" in board(table, table.gm)


def test_a_fight_needs_somebody_in_it(table):
    response = send(table.gm, f"/c/{table.id}/fight/start/", {"characters[]": [""]})
    assert "Choose who is in" in refused(response)["message"]


def test_more_characters_take_no_more_queries(table):
    def queries():
        table.hit(table.barney, "1 cut")
        with CaptureQueriesContext(connection) as captured:
            board(table, table.gm)
        return len(captured)

    table.hit(table.barney, "9 cut")
    few = queries()
    for number in range(8):
        table.hit(table.add(f"Guard {number}", npc=False), "5 cut")
    assert queries() == few
