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
