"""Players take part, and a television watches."""

from playwright.sync_api import expect

from tests.browser import play

# What a phone on HTTPS would have. Each call is noted.
HARDWARE = """
window.noted = [];
navigator.vibrate = () => noted.push("buzz");
const request = async () => (noted.push("awake"), { release: () => noted.push("asleep") });
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""
HIDE_TAB = """
Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));
"""
FITS = """() => [document.documentElement, ...document.querySelectorAll("#party > li")].every(
    (each) => each.scrollHeight <= each.clientHeight + 1 && each.scrollWidth <= each.clientWidth + 1)"""


def duel(gm, player):
    campaign = play.seat(gm, player, ruleset="hit_points")
    attacks = [{"name": "Sword", "damage": "2d+1 cut"}, {"name": "Bow", "damage": "1d+2 imp"}]
    barney = play.add(gm, campaign, "Barney", owner=player.api.name, attacks=attacks)
    orc = play.add(gm, campaign, "Orc", hidden=False, armor={"torso": 3}, stats={"hp": 30}, basic_speed=7)
    gm.api.post(f"campaigns/{campaign}/fight/", characters=[orc, barney])
    return campaign, barney, orc


def test_a_player_is_called_once_to_each_turn_even_in_a_background_tab(gm, phone):
    player = phone()
    campaign, barney, _ = duel(gm, player)
    player.page.add_init_script(HARDWARE)
    page = player.open(f"/characters/{barney}/")
    page.locator("h1").tap()
    expect(page.locator("#prompt")).to_contain_text("Next: Barney (you)")

    gm.api.post(f"campaigns/{campaign}/fight/next/")
    expect(page).to_have_title("● Your turn · Barney · Woundbook")
    expect(page.locator("#announcer")).to_contain_text("Your turn")
    gm.api.post(f"characters/{barney}/hits/", damage="1 cr")
    expect(page.locator("#latest")).to_contain_text("torso")
    page.evaluate(HIDE_TAB)
    gm.api.post(f"campaigns/{campaign}/fight/next/")

    expect(page).to_have_title("Barney · Woundbook")
    assert page.evaluate("noted") == ["awake", "buzz", "asleep"]


def test_a_hit_is_proposed_in_two_taps_and_accepted_in_one_or_changed(gm, phone):
    player = phone()
    campaign, barney, orc = duel(gm, player)
    sheet, board = player.open(f"/characters/{barney}/"), gm.open(f"/c/{campaign}/")

    def propose():
        play.follow(sheet, "Attack")
        assert sheet.get_by_role("button", name="Roll for me").bounding_box()["y"] < 640 - 44
        play.go(play.button(sheet, "7"))
        expect(sheet.locator("#proposed")).to_contain_text("Waiting for the GM")
        expect(board.locator("#proposals")).to_contain_text("Barney hits Orc with Sword: 2d+1 cut, rolled 7")

    propose()
    play.write(board, "Accept")
    expect(sheet.locator("#proposed")).to_contain_text("Orc was hit")
    assert (player.taps, gm.taps, play.wounds(gm, orc)) == (2, 1, [6])

    propose()
    play.follow(board, "Change")
    board.get_by_label("Location").select_option("left_arm")
    expect(board.locator("#outcome")).to_contain_text("left arm")
    play.go(board.get_by_role("button", name="Accept"))
    assert play.wounds(gm, orc) == [6, 10]


def test_the_shared_screen_fits_follows_play_and_closes_when_revoked(gm, desktop):
    campaign = play.seat(gm, ruleset="hit_points")
    play.add(gm, campaign, "Barnabas Winterbottom-Featherstonehaugh", npc=False)
    ann = play.add(gm, campaign, "Ann", npc=False)
    orc = play.add(gm, campaign, "Orc", hidden=False)
    gm.api.post(f"campaigns/{campaign}/fight/")
    links = gm.open(f"/c/{campaign}/displays/")
    play.go(play.button(links, "Make a link"))
    television = desktop(signed_in=False)
    screen = television.open(links.get_by_label("Screen link").input_value())

    gm.api.post(f"characters/{ann}/hits/", damage="6 cut", location="left_leg", attacker=orc)
    expect(screen.locator("#blow")).to_contain_text("Orc attacked")
    assert screen.evaluate(FITS)
    gm.api.post(f"campaigns/{campaign}/characters/", name="Hero", npc=False, count=6)
    expect(screen.locator("#party > li")).to_have_count(8)
    assert screen.evaluate(FITS)
    screen.set_viewport_size({"width": 1920, "height": 1080})
    assert screen.evaluate(FITS)

    television.expect_error("404")
    play.go(play.button(links, "Revoke this link"))
    expect(screen.locator("h1")).to_have_text("Nothing here")
