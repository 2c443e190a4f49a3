"""The hit form over the GM's board, the laptop's console, and the keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button, link, wounds


@pytest.fixture
def campaign(gm):
    return play.seat(gm, ruleset="hit_points")


@pytest.fixture
def barney(gm, campaign):
    return play.add(gm, campaign, "Barney", npc=False, basic_speed=7)


@pytest.fixture
def wolf(gm, campaign):
    return play.add(gm, campaign, "Wolf", body="quadruped", attacks=[{"name": "Bite", "damage": "2 cut"}])


@pytest.fixture
def laptop(desktop, gm):
    return desktop(account=gm.api)


def open_board(device, campaign):
    page = device.open(f"/c/{campaign}/")
    expect(page.locator("#hit-parts")).to_be_attached()
    return page


def test_a_hit_waits_for_nothing_but_its_preview_and_apply(gm, campaign, barney, wolf):
    asked = []
    gm.page.on("request", lambda request: asked.append(request.url))
    page = open_board(gm, campaign)
    # From here on, only a POST is ever answered.
    page.route("**/*", lambda route: route.continue_() if route.request.method == "POST" else None)

    play.hit(page, "Barney", "torso", "cr", 3)
    expect(page.locator(f"#card-{barney}")).to_contain_text("7 of 10 HP")
    assert gm.taps == 5

    play.open_hit(page, "Wolf")
    expect(button(page, "Tail")).to_be_visible()
    assert not play.scrolls(page)
    page.get_by_role("button", name="Again").tap()
    play.apply(page)
    expect(page.locator(f"#card-{wolf}")).to_contain_text("7 of 10 HP")
    assert [sum(url.endswith(end) for url in asked) for end in ("/hit-form/", "/log/")] == [1, 0]


def test_the_board_shows_news_while_its_own_hit_is_on_the_way(gm, campaign, barney, wolf):
    page = open_board(gm, campaign)
    play.open_hit(page, "Barney")
    play.on_figure(page, "torso").click()
    page.locator("[name=type][value=cr]").click()
    button(page, "3").click()
    apply = play.await_preview(page)
    with play.holding_posts(page):
        apply.click()
        gm.api.post(f"characters/{wolf}/hits/", damage="2 cr")
        expect(page.locator(f"#card-{wolf}")).to_contain_text("8 of 10 HP")
    expect(page.locator(f"#card-{barney}")).to_contain_text("7 of 10 HP")


def test_the_form_knows_of_newcomers_and_the_board_keeps_its_place(gm, campaign, barney):
    page = open_board(gm, campaign)
    play.add(gm, campaign, "Rat", count=12, body="quadruped")
    link(page, "Hit Rat 12").scroll_into_view_if_needed()
    place = page.evaluate("scrollY")

    play.open_hit(page, "Rat 12")
    expect(button(page, "Tail")).to_be_visible()
    play.cancel_hit(page)

    expect(link(page, "Hit Rat 12")).to_be_in_viewport()
    assert page.evaluate("scrollY") == pytest.approx(place, abs=120)


def test_a_link_opens_the_form_and_back_and_forward_close_and_open_it(gm, campaign, barney):
    page = gm.open(f"/c/{campaign}/?hit={barney}")
    play.await_form(page)
    page.go_back()
    expect(link(page, "Hit Barney")).to_be_visible()
    page.go_forward()
    play.await_form(page)

    gm.open(f"/c/{campaign}/?hit=nobody").wait_for_url(f"**/c/{campaign}/")
    expect(link(page, "Hit Barney")).to_be_visible()


def test_without_its_parts_the_form_opens_as_a_page(gm, campaign, barney):
    gm.expect_error("ERR_")
    gm.page.route("**/hit-form/", lambda route: route.abort())
    play.hit(gm.open(f"/c/{campaign}/"), "Barney", "torso", "cr", 3)
    assert wounds(gm, barney) == [3]


def test_a_laptop_shows_it_all_at_once_and_can_change_its_target(gm, laptop, campaign, barney, wolf):
    gm.api.post(f"campaigns/{campaign}/fight/")
    page = open_board(laptop, campaign)
    gm.api.post(f"characters/{barney}/hits/", damage="6 cr")
    expect(page.locator("#log")).to_contain_text("Barney took")
    play.open_hit(page, "Barney")
    for part in (f"#card-{wolf}", "#hit", "#rolls", "#log", "#turn"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert not play.scrolls(page)
    play.on_figure(page, "torso").click()

    play.open_hit(page, "Wolf")
    expect(page.locator("#hit h1")).to_have_text("Hit Wolf")
    play.assert_accessible(page)
    page.go_back()
    play.await_board(page)
    play.assert_accessible(page)


def test_a_fight_from_the_keyboard(gm, laptop, campaign, barney, wolf):
    page = open_board(laptop, campaign)
    keys = page.keyboard

    def press(key, control):
        play.settle(page)
        expect(control).to_be_enabled()
        keys.press(key)

    with page.expect_event("load"):
        keys.press("f")
    with page.expect_event("load"):
        press("f", button(page, "Reveal and start"))
    press("n", button(page, "Next turn"))
    expect(page.locator("#turn")).to_contain_text("Wolf's turn")

    keys.press("j")
    expect(link(page, "Hit Barney")).to_be_focused()
    keys.press("Enter")
    play.await_form(page)
    # These letters are also the keys for Next turn and Undo.
    keys.type("ne\n4 cut\n")
    expect(play.await_preview(page)).to_be_focused()
    press("Enter", play.await_preview(page))
    expect(link(page, "Hit Barney")).to_be_focused()
    expect(page.locator("#latest")).to_contain_text("neck")

    keys.type("r4")
    press("Enter", button(page, "4"))
    expect(page.locator("#latest")).to_contain_text("rolled 4")
    press("u", button(page, "Undo"))
    press("Shift+U", button(page, "Redo"))
    expect(page.locator("#latest")).to_contain_text("rolled 4")

    link(page, "Hit Barney").press("Enter")
    play.await_form(page)
    keys.press("Escape")
    play.await_board(page)
    kinds = [entry["kind"] for entry in gm.api.get(f"campaigns/{campaign}/history/")["results"]]
    assert (kinds[:6], laptop.taps) == (["redo", "undo", "roll", "hit", "turn", "fight"], 0)


def test_single_keys_can_be_turned_off(gm, laptop, campaign, barney):
    page = open_board(laptop, campaign)
    page.get_by_label("Use single keys").uncheck()
    page.reload()
    page.keyboard.press("j")
    expect(link(page, "Hit Barney")).not_to_be_focused()
