"""A saved attack's modifiers and lethality, from its chip to the preview."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button


@pytest.fixture
def page(phone):
    gm = phone()
    campaign = play.seat(gm)
    play.add(gm, campaign, "Barney", npc=False)
    play.add(gm, campaign, "Thug", attacks=[{"name": "Punch", "damage": "1d-1(2) cr dkb IV"}])
    page = gm.open(f"/c/{campaign}/")
    play.open_hit(page, "Barney")
    page.locator(".quick .attack").tap()
    play.await_preview(page)
    return page


def damage(page):
    return page.locator(".trail [data-go=damage]")


def test_dice_rolled_at_the_table_keep_the_rest_of_the_attack(page):
    expect(damage(page)).to_have_text("1d-1(2) cr dkb IV")
    damage(page).tap()
    button(page, "4").tap()
    play.await_preview(page)

    expect(damage(page)).to_have_text("4(2) cr dkb IV")
    expect(page.locator("#preview")).to_contain_text("lethality IV: 1 lethal and 3 non-lethal")


def test_another_type_is_another_attack(page):
    damage(page).tap()
    page.locator("[name=type][value=cut]").tap()
    play.await_preview(page)

    expect(damage(page)).to_have_text("1d-1 cut")
