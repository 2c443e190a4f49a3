from tests.views.table.browsing import refused, send, text


def test_a_step_is_one_tap_until_there_is_something_to_warn_of(table):
    board, warning = f"/c/{table.id}/", "clock/?step=1%20hour"
    assert warning not in table.gm.web.get(board).text
    table.hit(table.arnie, "4 cut")
    assert warning in table.gm.web.get(board).text
    words = text(table.gm, board + warning)
    assert "Rolls are still open" in words
    assert "Arnie is bleeding In danger from shock and blood loss. Bandage" in words


def test_a_halt_says_why_and_offers_the_rest_of_the_step(table):
    table.hit(table.arnie, "2 cut")
    send(table.gm, f"/c/{table.id}/clock/", {"seconds": "1h", "halt": "rolls"})
    words = text(table.gm, f"/c/{table.id}/")
    assert "The clock halted. Arnie" in words
    assert "Go on: 59 minutes left" in words
    assert 'name="halt" value="rolls"' in table.gm.web.get(f"/c/{table.id}/").text
    assert "halted" not in text(table.owner, f"/c/{table.id}/")


def test_a_treatment_that_a_halt_cuts_short_says_why_and_offers_the_rest(table):
    table.gm.patch(f"campaigns/{table.id}/", {"halt": "rolls"})
    table.hit(table.arnie, "2 cut")
    actions = f"/characters/{table.barney}/actions/"
    for roll in table.hit(table.barney, "9 cut")["characters"][0]["rolls"]:
        send(table.gm, f"/rolls/{roll['id']}/", {"ruling": "waive"})
    wound = table.sheet(table.barney)["wounds"][0]["id"]
    send(table.gm, f"{actions}add_condition/", {"condition": "internal_bleeding", "location": "torso"})
    form = {"wound": wound, "skill": 14, "wait": "true"}
    onward = send(table.gm, f"{actions}surgery/", form)["HX-Redirect"]
    assert onward == f"/c/{table.id}/clock/?step=59m"
    assert "The clock halted before the treatment was done." in text(table.gm, onward)


def test_the_clock_warns_of_the_dying(table):
    send(table.gm, f"/characters/{table.arnie}/actions/add_condition/", {"condition": "cardiac_arrest"})
    assert "clock/?step=1%20hour" in table.gm.web.get(f"/c/{table.id}/").text
    assert "Arnie is dying" in text(table.gm, f"/c/{table.id}/clock/")


def test_a_length_that_cannot_be_read_is_refused_beside_its_field(table):
    response = send(table.gm, f"/c/{table.id}/clock/", {"seconds": "a while"})
    assert list(refused(response)["fields"]) == ["seconds"]
