from tests.views.setup.page import Page
from tests.views.table.browsing import send, text


def test_undo_is_followed_by_an_offer_to_redo(table):
    entry = table.hit(table.barney, "9 cut")["entry"]["id"]
    send(table.gm, f"/entries/{entry}/undo/")
    assert "Undone: Barney took a Serious wound" in text(table.gm, f"/c/{table.id}/")
    assert "Redo" in text(table.gm, f"/characters/{table.barney}/")
    send(table.gm, f"/entries/{entry}/redo/")
    assert len(table.sheet(table.barney)["wounds"]) == 1


def test_undo_lists_what_else_must_go_and_changes_nothing_until_it_is_told(table):
    entry = table.hit(table.arnie, "1 cut")["entry"]["id"]
    table.hit(table.arnie, "1 cut", "left_leg")
    words = text(table.gm, send(table.gm, f"/entries/{entry}/undo/")["HX-Redirect"])
    assert "left leg" in words
    assert len(table.sheet(table.arnie)["wounds"]) == 2
    send(table.gm, f"/entries/{entry}/undo/", {"cascade": "true"})
    assert table.sheet(table.arnie)["wounds"] == []


def test_undo_returns_only_to_a_page_of_this_site(table):
    entry = table.hit(table.arnie, "1 cut")["entry"]["id"]
    response = table.gm.web.post(f"/entries/{entry}/undo/", {"_next": "https://elsewhere.example/"})
    assert response.url == f"/c/{table.id}/"


def undo_on_board(person, table):
    return next(
        (each for each in Page.open(person, f"/c/{table.id}/").forms if each.endswith("/undo/")), None
    )


def test_the_boards_undo_keeps_stepping_back_and_each_button_works_once(table):
    for location in ("left_arm", "left_leg", "torso"):
        table.hit(table.arnie, "1 cut", location)

    for left in (2, 1, 0):
        address = undo_on_board(table.gm, table)
        assert [send(table.gm, address).status_code for _ in range(2)] == [204, 409]
        assert len(table.sheet(table.arnie)["wounds"]) == left
    assert "Before that:" in text(table.gm, f"/c/{table.id}/")


def test_a_player_steps_back_only_through_their_own_actions(table):
    table.hit(table.arnie, "1 cr")
    table.owner.patch(f"characters/{table.barney}/", {"notes": "Tall"})
    send(table.owner, undo_on_board(table.owner, table))

    assert undo_on_board(table.owner, table) is None
