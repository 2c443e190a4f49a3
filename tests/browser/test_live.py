"""An open page keeps itself current, and must not get in the way of the next one."""

import pytest
from playwright.sync_api import expect

from tests.browser import play


@pytest.fixture
def campaign(gm):
    return gm.api.post("campaigns/", name="Caravan", ruleset="injury_points")["id"]


def test_a_refresh_leaves_a_message_for_the_page_that_comes_next(gm, campaign):
    page = gm.open(f"/c/{campaign}/cast/")
    page.get_by_label("Name", exact=True).fill("Orc")
    # The form is sent, and the page that answers it is still on its way.
    page.locator("#quick-npc").evaluate(
        "form => fetch('', { method: 'POST', body: new FormData(form), redirect: 'manual' }).then(() => {})"
    )
    gm.api.post(f"campaigns/{campaign}/characters/", name="Wolf")
    expect(page.get_by_role("button", name="Reveal Wolf")).to_be_visible()

    page.reload()
    expect(page.get_by_text("Added Orc, hidden from players.")).to_be_visible()


def test_changes_within_one_tick_of_the_browsers_clock_are_all_shown(gm, campaign):
    """Browsers round their clocks, some to a tenth of a second."""
    gm.page.add_init_script("performance.now = () => 1000")
    page = gm.open(f"/c/{campaign}/cast/")
    for name in ("Wolf", "Orc"):
        play.add(gm, campaign, name)
        expect(play.button(page, f"Reveal {name}")).to_be_visible()

    play.write(page, "Reveal Orc")
    expect(play.button(page, "Hide Orc")).to_be_visible()


def test_leaving_a_campaign_leads_home_however_slow_the_reply(gm, phone, campaign):
    player = phone(relayed=True)
    player.expect_error("404")
    player.api.join({"id": campaign}, invited_by=gm.api)
    page = player.open(f"/c/{campaign}/people/")
    player.link.delay = 0.5
    page.get_by_text("(you)").tap()
    page.get_by_role("button", name="Leave the campaign").tap()
    expect(page.get_by_role("link", name="Start a campaign")).to_be_visible()


@pytest.fixture
def player(gm, phone, campaign):
    player = phone(relayed=True)
    player.expect_error("40")
    player.api.join({"id": campaign}, invited_by=gm.api)
    return player


@pytest.fixture
def hit(gm, player, campaign):
    barney = play.add(gm, campaign, "Barney", owner=player.api.name)
    return barney, gm.api.post(f"characters/{barney}/hits/", damage="3 cut")["entry"]["id"]


def remove(gm, campaign, player):
    [seat] = [
        each for each in gm.api.get(f"campaigns/{campaign}/members/")["results"] if each["role"] == "player"
    ]
    assert gm.api.request("DELETE", f"campaigns/{campaign}/members/{seat['id']}/").ok


def test_pages_that_show_nothing_live_close_when_their_reader_is_removed(gm, player, campaign, hit):
    barney, entry = hit
    paths = [f"/c/{campaign}/recap/?since=2000-01-01", f"/entries/{entry}/characters/{barney}/"]
    paths += [f"/characters/{barney}/{page}/" for page in ("edit", "hit")]
    pages = [player.page.context.new_page() for _ in paths]
    for page, path in zip(pages, paths, strict=True):
        page.goto(path)
        expect(page.locator("main")).to_contain_text("Barney")

    remove(gm, campaign, player)

    for page in pages:
        expect(page.get_by_role("heading", name="Nothing here")).to_be_visible()


def test_signing_out_closes_the_other_tabs(player, campaign, hit):
    other = player.page.context.new_page()
    other.goto(f"/characters/{hit[0]}/edit/")
    play.write(player.open("/accounts/"), "Sign out")
    expect(other.get_by_role("heading", name="Sign in")).to_be_visible()


@pytest.mark.parametrize("kept", [False, True])
def test_back_shows_nothing_after_signing_out(player, campaign, hit, kept):
    player.expect_error("EventSource")
    player.link.lets_pages_be_kept = kept
    page = player.open(f"/characters/{hit[0]}/")
    play.go(page.get_by_role("link", name="Account"))
    play.write(page, "Sign out")

    page.evaluate("history.go(-2)")

    page.wait_for_url(f"**/sign-in/?next=/characters/{hit[0]}/")
    expect(page.locator("body")).not_to_contain_text("Barney")


def test_a_recap_loses_its_secrets_when_its_reader_is_no_longer_a_gm(gm, player, campaign):
    members = f"campaigns/{campaign}/members/"
    [seat] = [each["id"] for each in gm.api.get(members)["results"] if each["role"] == "player"]
    gm.api.patch(f"{members}{seat}/", role="gm")
    gm.api.post(f"campaigns/{campaign}/notes/", text="The butler did it.", secret=True)
    page = player.open(f"/c/{campaign}/recap/?since=2000-01-01&for_players=false")
    expect(page.locator("main")).to_contain_text("butler")

    gm.api.patch(f"{members}{seat}/", role="player")

    expect(page.locator("main")).not_to_contain_text("butler")
    expect(page.get_by_role("heading", name="The party")).to_be_visible()


def test_a_past_board_loses_an_npc_who_is_hidden_again(gm, player, campaign):
    orc = play.add(gm, campaign, "Orc", hidden=False)
    note = gm.api.post(f"campaigns/{campaign}/notes/", text="Dusk.")["entry"]["id"]
    page = player.open(f"/entries/{note}/board/")
    expect(page.locator("main")).to_contain_text("Orc")
    gm.api.patch(f"characters/{orc}/", hidden=True)
    expect(page.locator("main")).not_to_contain_text("Orc")


def test_more_windows_than_a_browser_has_connections_all_stay_current(gm, campaign):
    pages = [gm.page.context.new_page() for _ in range(8)]
    for page in pages:
        page.goto(f"/c/{campaign}/")

    for name in ("Wolf", "Bear"):
        play.add(gm, campaign, name)
        for page in pages:
            expect(play.link(page, name)).to_be_visible()
        pages.pop().goto("/accounts/")
