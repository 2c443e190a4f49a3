from playwright.sync_api import expect

from tests.browser.play import assert_accessible, button, go


def test_trying_a_blow_leaves_the_form_around_it_alone(gm):
    page = gm.open("/new/")
    page.get_by_label("Name", exact=True).fill("The Salt Road")
    page.get_by_text("Try a blow").click()
    cards = page.locator(".outcomes .card")
    expect(cards).to_have_count(5)
    assert_accessible(page)

    page.get_by_label("Another").check()
    page.get_by_label("Damage", exact=True).fill("2d+")
    page.keyboard.press("Enter")
    expect(page.locator(".answer")).to_contain_text("Damage: Cannot read")
    expect(page.get_by_label("Damage", exact=True)).to_have_attribute("aria-invalid", "true")
    assert gm.api.get("campaigns/")["results"] == []

    go(button(page, "Start the campaign"))
    [campaign] = gm.api.get("campaigns/")["results"]
    assert campaign["name"] == "The Salt Road"

    page = gm.open(f"/c/{campaign['id']}/settings/")
    page.get_by_label("Punch").evaluate("(radio) => { radio.checked = true }")
    page.get_by_text("Try a blow").click()
    expect(page.locator(".outcomes h2")).to_have_text(["As saved"])
    page.get_by_label("Tech level", exact=True).fill("3")
    expect(page.locator(".outcomes h2")).to_have_text(["As saved", "As typed"])
