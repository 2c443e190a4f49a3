"""The main job over a link that is slow, silent or loses things. The GM can always tell what counted."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button, wounds
from tests.browser.relay import Fault


@pytest.fixture
def gm(phone):
    return phone(relayed=True)


@pytest.fixture
def apply(gm, campaign, barney):
    """The Apply button of a hit that leaves a 6 IP wound."""
    page = gm.open(f"/c/{campaign}/")
    play.open_hit(page, "Barney")
    play.on_figure(page, "torso").tap()
    page.locator("[name=type][value=cut]").tap()
    button(page, "9").tap()
    return play.await_preview(page)


def toasts(gm):
    return expect(gm.page.locator("#toasts"))


def test_a_button_shows_at_once_that_it_is_waiting(gm, apply):
    with gm.link.failing(Fault.SILENT):
        apply.click()
        assert (apply.get_attribute("aria-busy"), apply.is_disabled()) == ("true", True)


@pytest.mark.parametrize("fault", list(Fault))
def test_a_hit_with_no_reply_says_so_and_is_sent_again_until_it_has_counted(gm, barney, apply, fault):
    with gm.link.failing(fault):
        apply.tap()
        toasts(gm).to_contain_text("Not sent yet: “Apply: Serious wound” (Hit Barney)")
        button(gm.page, "9 cut").tap()
        expect(apply).to_be_visible()

    expect(gm.page.locator("#latest")).to_contain_text("Serious wound", timeout=30_000)
    toasts(gm).to_have_text("Counted: “Apply: Serious wound” (Hit Barney).")
    assert wounds(gm, barney) == [6]


@pytest.mark.parametrize("fault", [Fault.LOSES_REQUESTS, Fault.LOSES_REPLIES])
def test_a_hit_with_no_reply_outlives_a_reload_and_back(gm, barney, apply, fault):
    with gm.link.failing(fault):
        apply.tap()
        toasts(gm).to_contain_text("Not sent yet")
        gm.page.reload()
        gm.page.wait_for_function("() => history.state.depth === 0")
        toasts(gm).to_contain_text("Not sent yet")
        gm.page.go_back()
        expect(play.link(gm.page, "Hit Barney")).to_be_visible()
        toasts(gm).to_contain_text("Not sent yet")

    toasts(gm).to_contain_text("Counted")
    expect(gm.page.locator("#latest")).to_contain_text("Serious wound")
    assert (wounds(gm, barney), len(set(gm.link.keys))) == ([6], 1)


@pytest.mark.parametrize("leaves", [False, True])
def test_a_late_hit_on_a_sheet_that_has_changed_is_previewed_again(gm, campaign, barney, apply, leaves):
    gm.expect_error("409")
    with gm.link.failing(Fault.LOSES_REQUESTS):
        apply.tap()
        toasts(gm).to_contain_text("Not sent yet")
        if leaves:
            play.cancel_hit(gm.page)
        gm.api.patch(f"characters/{barney}/", armor={"torso": "7"})

    toasts(gm).to_contain_text("did not count. Barney's sheet has changed since the preview.")
    assert wounds(gm, barney) == []
    if leaves:
        play.follow(gm.page, "Look again")
    play.write(gm.page, "Apply: Light wound")
    assert wounds(gm, barney) == [3]


def test_writes_that_wait_for_the_link_count_in_the_order_of_their_taps(gm, campaign, barney):
    gm.api.post(f"characters/{barney}/hits/", damage="9 cut")
    page = gm.open(f"/characters/{barney}/")
    play.await_prognoses(page)
    with gm.link.failing(Fault.DOWN):
        button(page, "8").tap()
        button(page, "FP: one less").tap()
        expect(page.get_by_text("Not sent yet")).to_have_count(2)

    expect(page.get_by_text("Counted")).to_have_count(2)
    kinds = [entry["kind"] for entry in gm.api.get(f"campaigns/{campaign}/history/")["results"]]
    assert kinds[:3] == ["treatment", "roll", "hit"]


def test_a_write_can_be_given_up(gm, barney, apply):
    with gm.link.failing(Fault.LOSES_REQUESTS):
        apply.tap()
        gm.page.on("dialog", lambda dialog: dialog.accept())
        button(gm.page, "Give up").tap()
        toasts(gm).to_contain_text("may or may not have counted")
        gm.page.reload()
    gm.page.wait_for_timeout(2000)
    assert wounds(gm, barney) == []


def test_a_link_that_goes_silent_is_noticed_and_the_page_catches_up(gm, campaign, barney):
    page = gm.open(f"/c/{campaign}/")
    lost = page.get_by_text("Connection lost")
    with gm.link.failing(Fault.SILENT):
        gm.api.post(f"characters/{barney}/hits/", damage="9 cut")
        expect(lost).to_be_visible(timeout=30_000)

    expect(page.locator(f"#card-{barney}")).to_contain_text("Serious wound")
    expect(lost).to_be_hidden()


def test_a_late_refusal_stays_until_it_is_dismissed(gm, campaign, barney, apply):
    gm.expect_error("409")
    page = gm.page
    with gm.link.failing(Fault.LOSES_REQUESTS):
        apply.tap()
        play.cancel_hit(page)
        play.follow(page, "Cast")
        page.get_by_label("Name", exact=True).fill("Wolf")
        button(page, "Add NPC").tap()
        gm.api.patch(f"characters/{barney}/", armor={"torso": "7"})

    expect(page.get_by_text("Added Wolf")).to_be_visible()
    page.reload()
    toasts(gm).to_contain_text("(Hit Barney) did not count")
    button(page, "OK").tap()
    expect(button(page, "OK")).to_have_count(0)
    page.reload()
    toasts(gm).to_be_empty()


def test_the_next_hit_can_be_chosen_while_the_last_is_not_sent(gm, barney, apply):
    page = gm.page
    with gm.link.failing(Fault.LOSES_REQUESTS):
        apply.tap()
        expect(apply).to_be_disabled()
        gm.open(f"/characters/{barney}/hit/")
        play.on_figure(page, "left_leg").tap()
        page.locator("[name=type][value=cut]").tap()
        button(page, "2").tap()
        expect(play.await_preview(page)).to_be_disabled()

    expect(page.locator("#now")).to_have_text("Wounded")
    expect(page.locator("#preview")).to_contain_text("will be Wounded")
    play.apply(page)
    assert wounds(gm, barney) == [6, 3]
