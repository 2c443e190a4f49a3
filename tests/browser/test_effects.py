"""Effects from the board, within their counts of taps."""

from playwright.sync_api import expect

from tests.browser import play


def test_the_party_rolls_or_loses_fp_and_a_poisoned_arrow_sets_in(phone):
    gm, player = phone(), phone()
    campaign = play.seat(gm, player)
    barney = play.add(gm, campaign, "Barney", owner=player.api.name)
    play.add(gm, campaign, "Orc", attacks=[{"name": "Arrow", "damage": "1 imp", "effect": "snake_venom"}])
    sheet, page = player.open(f"/characters/{barney}/"), gm.open(f"/c/{campaign}/")

    play.follow(page, "Effects")
    play.follow(page, "Roll or lose FP")
    page.get_by_label("Roll to resist").click()
    page.get_by_label("Roll to resist").fill("HT-2")
    play.go(play.button(page, "Whole party"))
    assert gm.taps == 4
    play.answer(sheet, "Roll 8 or less", 9)
    expect(sheet.locator("#latest")).to_contain_text("lost 1 FP")

    gm.reset_taps()
    play.open_hit(page, "Barney")
    page.get_by_role("button", name="Arrow").click()
    play.apply(page)
    assert gm.taps == 3
    expect(sheet.locator("#effects")).to_contain_text("Cobra venom")

    gm.reset_taps()
    play.follow(page, "Effects")
    play.follow(page, "Hunger")
    page.get_by_label("Barney").click()
    play.go(play.button(page, "Apply"))
    assert gm.taps == 4
    expect(sheet.locator("#effects")).to_contain_text("Hunger")

    play.open_hit(page, "Barney")
    play.on_figure(page, "torso").click()
    page.locator("[name=type][value=burn]").click()
    play.button(page, "3").click()
    play.await_preview(page)
    play.button(page, "Hit, and catches fire").click()
    play.await_board(page)
    expect(play.button(sheet, "Roll to end: On fire")).to_be_visible()
