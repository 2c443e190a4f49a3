from playwright.sync_api import expect

from tests.browser.play import add, button, follow, go, seat, write


def test_a_player_gives_cpr_at_the_last_halt_and_rolls_it_on_their_own_phone(phone):
    gm, player = phone(), phone()
    campaign = seat(gm, player, players_see_party=False)
    medic = player.api.post(f"campaigns/{campaign}/characters/", name="Connie", skills={"first_aid": 14})[
        "id"
    ]
    barney = add(gm, campaign, "Barney", npc=False)
    gm.api.post(f"characters/{barney}/treatments/", kind="add_condition", condition="cardiac_arrest")
    gm.api.post(f"campaigns/{campaign}/clock/", seconds="1h")
    board = gm.open(f"/c/{campaign}/")
    expect(board.locator("#halt")).to_contain_text("Barney is about to die")

    page = player.open(f"/characters/{barney}/")
    follow(page, "CPR")
    go(button(page, "Start"))
    expect(page.locator("#under-way")).to_contain_text("1 minute to go")
    expect(board.locator("#halt")).not_to_contain_text("about to die")
    player.open(f"/characters/{medic}/")
    write(board, "Go on: 56 minutes left")
    expect(page.locator("#healers-ask")).to_contain_text("CPR: Roll 14 or less")
    write(page, "9")

    expect(page.locator("#latest")).to_contain_text("Connie succeeded as healer (CPR).")
    expect(board.locator("#latest")).to_contain_text("Barney was kept alive by CPR")
