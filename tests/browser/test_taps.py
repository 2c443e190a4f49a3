"""A second tap never lands on what the first one has brought under the finger."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button
from tests.browser.relay import Fault

FAST = [(0, 0.1), (0, 0.45), (0, 0.7), (0, 1.3), (0, 2)]
SLOW = [(1, 0.7), (1, 1.2), (1, 2)]


@pytest.fixture
def gm(phone):
    return phone(relayed=True)


@pytest.fixture
def barney(gm, campaign):
    barney = play.add(gm, campaign, "Barney", npc=False, stats={"fp": 20})
    play.add(gm, campaign, "Orc", count=6, hidden=False, attacks=[{"name": "Axe", "damage": "9 cut"}])
    gm.api.post(f"campaigns/{campaign}/fight/")
    return barney


def kinds(gm, campaign):
    """Of the entries since the fight began, oldest first."""
    entries = [each["kind"] for each in gm.api.get(f"campaigns/{campaign}/history/")["results"]]
    return entries[: entries.index("fight")][::-1]


@pytest.mark.parametrize(("delay", "gap"), FAST + SLOW)
def test_the_end_of_apply_where_next_turn_comes_up(gm, campaign, barney, delay, gap):
    page = gm.open(f"/c/{campaign}/")
    spot = play.center(button(page, "Next turn"))
    play.open_hit(page, "Barney")
    page.get_by_role("button", name="Axe").tap()
    apply = play.await_preview(page)
    play.center(apply)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).matches('.apply')", spot)
    gm.link.delay = delay

    play.tap_twice(apply, gap, at=spot)

    expect(page.locator("#latest")).to_contain_text("Barney took")
    play.settle(page)
    assert kinds(gm, campaign) == ["hit"]


@pytest.mark.parametrize(("delay", "gap"), [(0, 0.45), (0, 1.8), (1, 2)])
def test_a_total_and_undo_and_a_saved_attack(gm, campaign, barney, delay, gap):
    gm.api.post(f"characters/{barney}/hits/", damage="9 cut")
    page = gm.open(f"/characters/{barney}/")
    gm.link.delay = delay

    for name in ("8", "Undo"):
        play.tap_twice(button(page, name), gap)
        play.settle(page)
    play.open_hit(page, "Barney")
    play.tap_twice(page.get_by_role("button", name="Axe"), gap)

    play.await_preview(page)
    assert kinds(gm, campaign) == ["hit", "roll", "undo"]


@pytest.mark.parametrize(("delay", "gap"), [(0, 0.1), (0, 0.3), (1, 0.7), (1, 2)])
def test_next_turn_counts_once_until_its_result_has_been_on_screen(gm, campaign, barney, delay, gap):
    page = gm.open(f"/c/{campaign}/")
    gm.link.delay = delay
    play.tap_twice(button(page, "Next turn"), gap)
    play.settle(page)
    assert kinds(gm, campaign) == ["turn"]


def test_a_button_that_is_meant_to_be_repeated_is_held_only_for_a_moment(gm, campaign, barney):
    page = gm.open(f"/c/{campaign}/")
    spot = play.center(button(page, "Next turn"))
    for _ in range(4):
        turn = page.locator("#turn").text_content()
        page.touchscreen.tap(*spot)
        expect(page.locator("#turn")).not_to_have_text(turn)
        play.settle(page)
        play.pause(page, 0.45)
    assert kinds(gm, campaign) == ["turn"] * 4


def test_a_button_that_somebody_else_has_just_changed_takes_no_tap(gm, campaign, barney):
    gm.api.post(f"characters/{barney}/hits/", damage="1 cr")
    page = gm.open(f"/c/{campaign}/")
    play.center(button(page, "Undo"))
    page.evaluate("""addEventListener("live:changed", () => {
        const latest = document.querySelector("#latest");
        if (latest.textContent.includes("leg")) latest.querySelector("button").click();
    })""")

    gm.api.post(f"characters/{barney}/hits/", damage="1 cr", location="left_leg")

    expect(page.locator("#latest")).to_contain_text("leg")
    assert gm.link.keys == []


@pytest.mark.parametrize("kept", [False, True])
def test_the_same_tap_after_back_is_a_new_intent(gm, campaign, kept):
    gm.link.lets_pages_be_kept = kept
    page = gm.open(f"/characters/{play.add(gm, campaign, 'Orc', status='template')}/copy/")
    page.evaluate("window.kept = true")
    play.write(page, "×4")
    page.evaluate("history.back()")
    expect(button(page, "×4")).to_be_visible()
    play.settle(page)
    assert page.evaluate("Boolean(window.kept)") == kept

    button(page, "×4").click()

    expect(page.locator(".item-list li")).to_have_count(8)


def test_a_confirmation_holds_for_the_list_that_it_showed(gm, campaign, barney):
    gm.expect_error("409")
    hits = [gm.api.post(f"characters/{barney}/hits/", damage="1 cr") for _ in range(2)]
    page = gm.open(f"/entries/{hits[0]['entry']['id']}/undo/")
    gm.api.post(f"characters/{barney}/hits/", damage="1 cr")

    play.write(page, "Undo all 2")
    expect(page.locator("main")).to_contain_text("More has happened since you looked. Nothing was undone.")
    assert kinds(gm, campaign) == ["hit"] * 3

    play.write(page, "Undo all 3")
    assert kinds(gm, campaign) == ["hit"] * 3 + ["undo"]


def test_undoing_a_new_character_from_their_sheet_leads_to_the_board(gm, campaign):
    gm.expect_error("404")
    page = gm.open(f"/characters/{play.add(gm, campaign, 'Oops')}/")
    play.write(page, "Undo")
    expect(button(page, "Redo")).to_be_visible()
    assert page.url.endswith(f"/c/{campaign}/")


def test_a_key_pressed_twice_does_not_undo_its_own_work(gm, campaign):
    orc = play.add(gm, campaign, "Orc")
    gm.page.clock.install()
    page = gm.open(f"/characters/{orc}/")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    button(page, "Reveal to players").focus()
    page.keyboard.press("Enter")
    expect(button(page, "Hide from players")).to_be_focused()
    page.clock.run_for(500)
    page.keyboard.press("Enter")
    page.clock.resume()
    play.settle(page)
    assert len(gm.link.keys) == 1


def test_what_going_ahead_could_do_is_in_sight_beside_its_button(gm):
    campaign = play.seat(gm, ruleset="hit_points")
    for name, damage in [*((f"Guard {n}", "6 cr") for n in range(8)), ("Arnie", "49 cr")]:
        gm.api.post(f"characters/{play.add(gm, campaign, name, npc=False)}/hits/", damage=damage)

    for path, name in (("", "Roll all"), ("clock/", "Go ahead")):
        page = gm.open(f"/c/{campaign}/{path}")
        warning = page.get_by_text("Arnie must roll against death")
        expect(warning).to_be_in_viewport(ratio=1)
        assert abs(warning.bounding_box()["y"] - button(page, name).bounding_box()["y"]) < 100


def test_starting_a_fight_reveals_only_those_whom_the_page_showed_as_hidden(gm, campaign):
    gm.expect_error("409")
    play.add(gm, campaign, "Orc")
    spy = play.add(gm, campaign, "Spy", hidden=False)
    page = gm.open(f"/c/{campaign}/fight/")
    with gm.link.failing(Fault.LOSES_REQUESTS):
        button(page, "Reveal and start").click()
        gm.api.patch(f"characters/{spy}/", hidden=True)
        expect(page.locator(f"#fighter-{spy}")).to_contain_text("Hidden")

    expect(page.locator("#toasts")).to_contain_text("did not count")
    assert gm.api.get(f"characters/{spy}/")["hidden"]
