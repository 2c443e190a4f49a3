from playwright.sync_api import expect

from tests.browser.play import add, follow, seat, write


def test_three_taps_treat_everyone_and_a_player_rolls_their_own_dice(phone):
    gm, player = phone(), phone()
    campaign = seat(gm, player)
    player.api.post(f"campaigns/{campaign}/characters/", name="Connie", skills={"first_aid": 14})
    barney = add(gm, campaign, "Barney", npc=False)
    gm.api.post(f"campaigns/{campaign}/fight/")
    gm.api.post(f"characters/{barney}/hits/", damage="2 cut", location="left_arm")
    page = gm.open(f"/c/{campaign}/")
    write(page, "End fight")
    follow(page, "Triage: 1 needs help")
    expect(page.locator("#party")).to_contain_text("Bandage by Connie (90%)")
    page.get_by_label("Players roll their healers' dice").check()
    write(page, "Treat everyone")

    expect(page.locator("#halted")).to_contain_text("Barney is waiting for the healer's roll: Bandage")
    write(player.open(f"/c/{campaign}/triage/"), "9")
    expect(page.locator("#halted")).to_have_count(0)
    expect(page.locator("#done")).to_contain_text("No patient is left in danger")
    assert gm.api.get(f"characters/{barney}/")["conditions"] == []
