from playwright.sync_api import expect

from tests.browser import play


def test_the_first_five_minutes_go_as_the_guide_says(gm):
    page = gm.open("/")
    play.write(page, "Try a sample campaign")
    play.hit(page, "Pikeman 2", "torso", "imp", 4)
    page.get_by_text("Brannoch: Shock").click()
    play.write(page, "8")
    play.write(page, "End fight")
    play.go(page.get_by_role("link", name="Triage:"))
    expect(page.locator("#party")).to_contain_text("Bandage by Ilsabet")
    play.write(page, "Treat everyone")
    expect(page.locator("#done, #halted")).to_be_visible()
    play.follow(page, "History")
    play.follow(page, "At a glance")
    expect(page.locator("main")).to_contain_text("Old Pell")
