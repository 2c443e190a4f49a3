"""The rules that need a word from the table can be reached from a page."""

from playwright.sync_api import expect

from tests.browser import play


def test_a_needle_is_marked_as_not_bleeding(phone):
    gm = phone()
    barney = play.add(gm, play.seat(gm), "Barney", npc=False)
    page = gm.open(f"/characters/{barney}/")

    play.open_hit(page, "Barney")
    play.on_figure(page, "torso").click()
    page.locator("[name=type][value='imp']").click()
    play.button(page, "1").click()
    expect(page.locator("#preview")).to_contain_text("began to bleed")
    play.button(page, "Options").click()
    page.locator("#ruleset-options summary").click()
    page.get_by_label("Does not bleed").check()
    play.button(page, "Done").click()
    expect(page.locator("#preview")).not_to_contain_text("began to bleed")
    play.apply(page)

    sheet = gm.api.get(f"characters/{barney}/")
    assert (len(sheet["wounds"]), sheet["conditions"]) == (1, [])


def test_the_gm_describes_the_harm_that_keeps_a_limb_crippled(phone):
    gm = phone()
    campaign = play.seat(gm)
    barney = play.add(gm, campaign, "Barney", npc=False)
    treatments = f"characters/{barney}/treatments/"
    gm.api.post(treatments, kind="add_wound", points=6, location="left_arm")
    gm.api.post(treatments, kind="add_condition", condition="permanent_injury", location="left_arm")
    gm.api.post(treatments, kind="heal", points=6)
    page = gm.open(f"/characters/{barney}/")
    expect(page.locator("main")).to_contain_text("Cannot use the left arm")

    play.follow(page, "Permanent injury, left arm")
    play.go(page.get_by_role("link", name="Describe a condition"))
    page.get_by_label("Note").fill("A stiff elbow")
    play.go(page.locator("main form button").last)
    expect(page.locator("main")).to_contain_text("A stiff elbow")
    expect(page.locator("main")).not_to_contain_text("Cannot use the left arm")


def test_a_patient_plans_effort_for_their_recovery(phone):
    gm = phone()
    jack = play.add(gm, play.seat(gm, ruleset="endless_horizons"), "Jack", npc=False)
    gm.api.post(f"characters/{jack}/treatments/", kind="add_wound", points=6, location="torso")
    page = gm.open(f"/characters/{jack}/actions/")

    play.go(page.get_by_role("link", name="Plan effort for recovery"))
    page.get_by_label("Most effort on each check").fill("3")
    page.locator("main form button").last.click()
    expect(page.locator("#latest")).to_contain_text("planned to spend up to 3 effort")
