"""What follows a blow under standard hit points, from the sheet."""

from playwright.sync_api import expect

from tests.browser import play


def test_a_lamed_and_exhausted_fighter(phone):
    gm = phone()
    campaign = play.seat(gm, ruleset="hit_points")
    barney = play.add(gm, campaign, "Barney", npc=False, traits={"fit": "unfit"})
    gm.api.post(f"characters/{barney}/treatments/", kind="add_wound", points=6, location="left_leg")
    page = gm.open(f"/characters/{barney}/")
    expect(page.locator("main")).to_contain_text("A useless leg needs a crutch or help.")

    play.follow(page, "Rest, actions and changes by hand")
    play.write(page, "Stand with a crutch or help")
    expect(page.locator("#latest")).to_contain_text("stood up with a crutch or help")

    gm.api.post(f"characters/{barney}/treatments/", kind="spend_fatigue", points=5)
    expect(page.locator("#latest")).to_contain_text("spent 10 FP in place of 5, being Unfit")
    play.follow(page, "Rest, actions and changes by hand")
    page.get_by_role("button", name="Try to act").click()
    expect(page.locator("main")).to_contain_text("Act while exhausted")
