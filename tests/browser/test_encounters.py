"""An encounter, from preparing it to putting it away."""

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import link


def test_a_round_of_four_players_eight_goblins_and_a_troll_takes_six_taps(phone):
    gm = phone()
    campaign = play.seat(gm, ruleset="hit_points")
    for name in ("Arnie", "Barney", "Cleo", "Dora"):
        play.add(gm, campaign, name, npc=False)
    play.add(gm, campaign, "Troll", status="template", stats={"hp": 20})
    page = gm.open(f"/c/{campaign}/")

    play.follow(page, "Encounters")
    page.get_by_label("Name").fill("Room 12")
    play.write(page, "Choose who is in it")
    page.get_by_role("group", name="Troll").get_by_label("How many").fill("1")
    page.get_by_label("Its name").fill("Goblin")
    page.get_by_label("How many").last.fill("8")
    page.get_by_label("Mooks").last.check()
    play.write(page, "Save")
    expect(page.locator("#encounters")).to_contain_text("Troll and Goblin ×8")
    play.write(page, "Put into play: Room 12")
    play.write(page, "Reveal and start")

    play.hit(page, "Goblin 1", "torso", "cut", 5)
    expect(page.locator(".patient", has_text="Goblin 1")).to_contain_text("Dropped")
    gm.reset_taps()
    for name in ("Barney", "Cleo", "Dora", "Troll", "Goblin ×7", "Arnie"):
        play.write(page, "Next turn")
        expect(page.locator("#turn")).to_contain_text(f"{name}'s turn")
    expect(page.locator("#turn")).to_contain_text("Round 2")
    assert gm.taps == 6

    play.follow(page, "Order")
    play.assert_accessible(page)
    play.write(page, "End and put away all enemies")
    expect(link(page, "Recap")).to_be_visible()
    expect(page.locator(".patient")).to_have_count(4)


def test_an_encounter_comes_and_goes_by_keys(desktop):
    gm = desktop()
    campaign = play.seat(gm)
    play.add(gm, campaign, "Arnie", npc=False)
    gm.api.post(f"campaigns/{campaign}/encounters/", name="Ford", members=[{"name": "Orc", "count": 2}])
    page = gm.open(f"/c/{campaign}/")

    for keys, cards in ((("Shift+E", "1", "f"), 3), (("f", "x"), 1)):
        for key in keys:
            expect(page.locator("#shield")).to_have_count(0)
            with page.expect_event("load"):
                page.keyboard.press(key)
        expect(page.locator(".patient")).to_have_count(cards)
