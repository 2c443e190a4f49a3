"""What the GM's board carries for the hit form, the reply to Apply, and the log."""

from tests.views.setup.page import Page
from tests.views.table.browsing import attack_chips, chips_in, hit_news, preview, text

LIVE = {"HX-Request": "true", "X-Live": "true"}


def board(table, person=None):
    return (person or table.gm).web.get(f"/c/{table.id}/").text


def test_the_board_offers_each_target_what_their_own_page_does(table):
    for each, damage in ((table.orc, "2d cut"), (table.barney, "1d imp")):
        table.gm.patch(f"characters/{each}/", {"attacks": [{"name": "Blade", "damage": damage}]})
    table.hit(table.arnie, "1 cr", "left_arm", attacker=table.orc)
    for each in (table.orc, table.barney, table.arnie):
        assert chips_in(board(table), each) == attack_chips(table.gm, each) != []


def test_the_parts_are_asked_for_again_after_a_change_to_the_cast_and_not_after_a_hit(table):
    def version():
        return hit_news(board(table))["parts"]

    seen = [version()]
    table.hit(table.barney, "9 cut")
    assert version() == seen[0]
    for change in ({"name": "Ork"}, {"body": "quadruped"}, {"traits": {"vulnerability": "silver x2"}}):
        table.gm.patch(f"characters/{table.orc}/", change)
        assert version() not in seen
        seen.append(version())


def test_apply_and_its_retry_are_answered_with_the_new_board(table):
    _, form = preview(table.gm, table.barney, damage="9", type="cut", location="torso")
    for retry in ({}, {"X-Retry": "true"}):
        headers = LIVE | retry | {"Idempotency-Key": "one"}
        reply = table.gm.web.post(f"/characters/{table.barney}/hit/", form, headers=headers)
        assert "Barney Wounded −3 Serious wound, torso" in Page(table.gm, reply).text
    assert len(table.sheet(table.barney)["wounds"]) == 1


def test_a_players_board_carries_no_hit_form(table):
    assert "hit-news" not in board(table, table.owner)


def test_the_log_lists_the_newest_first_and_keeps_secrets(table):
    table.hit(table.barney, "9 cut")
    table.hit(table.lurker, "2 cr")
    log = text(table.gm, f"/c/{table.id}/log/")
    assert log.index(table.LURKER) < log.index("Barney took")
    assert table.LURKER not in text(table.owner, f"/c/{table.id}/log/")


def test_the_log_tells_a_blow_with_its_rolls_and_passes_over_turns(table):
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [table.orc, table.arnie]})
    table.hit(table.arnie, "8 cut", "left_arm", attacker=table.orc, attack="Axe")
    table.gm.post(f"campaigns/{table.id}/fight/next/")
    table.gm.post(f"rolls/{table.sheet(table.arnie)['rolls'][0]['id']}/", {"ruling": "fail"})
    log = text(table.gm, f"/c/{table.id}/log/")
    assert log.index("Round 1") < log.index("axe left Arnie") < log.index("lost the arm")
    assert "turn" not in log
    assert "roll" not in log


def test_a_roll_that_is_made_after_another_blow_tops_the_log(table):
    table.hit(table.arnie, "8 cut", "left_arm")
    table.hit(table.orc, "1 cut", "face")
    table.gm.post(f"rolls/{table.sheet(table.arnie)['rolls'][0]['id']}/", {"ruling": "fail"})
    log = text(table.gm, f"/c/{table.id}/log/")
    assert log.index("lost the left arm") < log.index("Orc took") < log.index("Arnie took")


def test_a_live_refresh_of_the_prognosis_gets_the_page_and_only_a_slot_gets_less(table):
    """A page that is refreshed with anything but itself reloads."""
    path = f"/characters/{table.barney}/prognosis/"
    assert "data-reader" in table.gm.web.get(path, headers=LIVE).text
    assert "data-reader" not in table.gm.web.get(path, headers={"X-Slot": "true"}).text
