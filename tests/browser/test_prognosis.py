from playwright.sync_api import expect

from tests.browser.play import add, seat


def test_the_prognosis_comes_by_itself_and_is_asked_again_only_when_the_patient_changes(phone):
    gm, player = phone(), phone()
    campaign = seat(gm, player)
    add(gm, campaign, "Doc", npc=False, skills={"physician": 13})
    barney, orc = add(gm, campaign, "Barney", npc=False), add(gm, campaign, "Orc")
    gm.api.post(f"characters/{barney}/treatments/", kind="add_condition", condition="cardiac_arrest")
    page = gm.open(f"/characters/{barney}/")
    expect(page.locator(".prognosis")).to_contain_text("If Doc treats them now")

    asked = []
    page.on("request", lambda request: "/prognosis/" in request.url and asked.append(request))
    with page.expect_response(f"**/characters/{barney}/"):
        gm.api.post(f"characters/{orc}/hits/", damage="2 cr")
    gm.api.post(f"campaigns/{campaign}/clock/", seconds="1h")
    expect(page.locator(".prognosis")).to_contain_text("come at once")
    assert len(asked) == 1

    board = gm.open(f"/c/{campaign}/")
    expect(board.locator(".prognosis")).to_contain_text("nearly all die")
    clock = gm.open(f"/c/{campaign}/clock/?step=1h")
    expect(clock.locator(".prognosis")).to_contain_text("within 1 hour")
    clock.locator("[name=seconds]").fill("2h")
    expect(clock.locator(".prognosis")).to_contain_text("within 2 hours")
