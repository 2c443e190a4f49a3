"""A fall and a follow-up on the hit form."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button


@pytest.fixture
def page(phone):
    gm = phone()
    campaign = play.seat(gm)
    play.add(gm, campaign, "Barney", npc=False)
    play.add(gm, campaign, "Imp", attacks=[{"name": "Brand", "damage": "1d cut, 2 burn"}])
    page = gm.open(f"/c/{campaign}/")
    play.open_hit(page, "Barney")
    return page


def test_a_pit_needs_only_its_depth_and_gives_way_to_an_attack(page):
    crumb, preview = page.locator(".trail [data-go=damage]"), page.locator("#preview")
    button(page, "Fall").tap()
    assert not play.scrolls(page)
    play.assert_accessible(page)
    button(page, "5").tap()
    play.await_preview(page)

    expect(crumb).to_have_text("Fall, 5 yd")
    expect(preview).to_contain_text("velocity 10; HP 10 × 2 for a hard surface × 10 ÷ 100 is 2d")

    page.locator(".trail [data-go=where]").tap()
    page.locator(".quick .attack").tap()
    play.await_preview(page)

    expect(crumb).to_have_text("1d cut, 2 burn")
    expect(preview).to_contain_text("follow-up, inside any armor; 2 burn")


def test_a_fall_can_be_had_again(page):
    button(page, "Fall").tap()
    button(page, "2").tap()
    play.apply(page)
    play.open_hit(page, "Imp")
    page.get_by_role("button", name="Fall, 2 yd").tap()
    play.await_preview(page)

    expect(page.locator("#preview")).to_contain_text("Imp fell 2 yards")
