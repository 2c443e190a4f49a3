from tests.views.table.browsing import refused, send, text


def test_a_step_is_one_tap_until_there_is_something_to_warn_of(table):
    board, warning = f"/c/{table.id}/", "clock/?step=1%20hour"
    assert warning not in table.gm.web.get(board).text
    table.hit(table.arnie, "4 cut")
    assert warning in table.gm.web.get(board).text
    words = text(table.gm, board + warning)
    assert "Rolls are still open" in words
    assert "Arnie is bleeding Bandage" in words


def test_a_halt_says_why_and_offers_the_rest_of_the_step(table):
    table.hit(table.arnie, "2 cut")
    send(table.gm, f"/c/{table.id}/clock/", {"seconds": "1h", "halt": "rolls"})
    words = text(table.gm, f"/c/{table.id}/")
    assert "The clock halted. Arnie" in words
    assert "Go on: 59 minutes left" in words
    assert "halted" not in text(table.owner, f"/c/{table.id}/")


def test_a_length_that_cannot_be_read_is_refused_beside_its_field(table):
    response = send(table.gm, f"/c/{table.id}/clock/", {"seconds": "a while"})
    assert list(refused(response)["fields"]) == ["seconds"]
