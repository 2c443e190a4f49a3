"""An open page keeps itself current, and must not get in the way of the next one."""

import time

import pytest
from playwright.sync_api import expect


@pytest.fixture
def gm(phone):
    return phone()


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


def test_leaving_a_campaign_leads_home_however_slow_the_reply(gm, phone, campaign):
    player = phone()
    player.api.join({"id": campaign}, invited_by=gm.api)
    page = player.open(f"/c/{campaign}/people/")

    def reply_late(route):
        reply = player.forward(route.request)
        time.sleep(0.5)
        route.fulfill(status=reply.status_code, headers={"Location": reply.headers["Location"]})

    page.route("**/remove/", reply_late)
    page.get_by_text("(you)").tap()
    page.get_by_role("button", name="Leave the campaign").tap()
    expect(page.get_by_role("link", name="Start a campaign")).to_be_visible()
