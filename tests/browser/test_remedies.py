from playwright.sync_api import expect

from tests.browser.play import add, button, follow, go, link, seat, write


def test_a_player_saves_major_healing_and_casts_it_on_a_friend_in_four_taps(phone):
    gm, player = phone(), phone()
    campaign = seat(gm, player, ruleset="hit_points")
    mage = player.api.post(f"campaigns/{campaign}/characters/", name="Connie", stats={"energy_reserve": 1})
    barney = add(gm, campaign, "Barney", npc=False)
    gm.api.post(f"characters/{barney}/treatments/", kind="add_wound", points=7)

    page = player.open(f"/characters/{mage['id']}/edit/")
    follow(page, "Spells, potions and kits")
    follow(page, "Major Healing")
    page.get_by_label("Skill", exact=True).fill("15")
    go(button(page, "Save"))
    follow(page, "Back to the sheet")

    go(link(page, "Use Major Healing"))
    page.get_by_label("3", exact=True).tap()
    go(page.get_by_role("button", name="Barney"))
    expect(page.locator("#healers-ask")).to_contain_text("Major Healing: Roll 15 or less")
    write(page, "9")

    expect(page.locator("#latest")).to_contain_text("succeeded as healer (Major Healing)")
    assert [each["points"] for each in gm.api.get(f"characters/{barney}/")["wounds"]] == [1]
    expect(page.locator("#gauge-reserve")).to_contain_text("0 of 1")
    expect(page.locator("#gauge-fatigue")).to_contain_text("9 of 10 FP")
