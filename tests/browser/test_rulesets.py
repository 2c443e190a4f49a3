"""The same pages serve every ruleset: a hit, a roll, a treatment, and time passing."""

import pytest
from playwright.sync_api import expect

from injuries.rules import registry
from tests.browser import play


@pytest.mark.parametrize("key", registry.KEYS)
def test_a_hit_a_roll_a_treatment_and_time(phone, key):
    gm, ruleset = phone(), registry.ruleset(key)
    campaign = play.seat(gm, ruleset=key)
    # A halt, which the dice could bring about, would lead to the clock's page.
    gm.api.patch(f"campaigns/{campaign}/", halt="never")
    barney = play.add(gm, campaign, "Barney", npc=False)
    page = gm.open(f"/characters/{barney}/")

    play.hit(page, "Barney", "torso", "cut", 6)
    expect(page.locator("#state")).not_to_have_text("Unhurt")

    play.write(page, "Roll for me")
    expect(page.locator("#latest")).to_contain_text("rolled")
    play.write(page, "Undo")
    expect(page.locator("#latest")).to_contain_text("Undone")

    gm.api.post(f"characters/{barney}/hits/", damage="2 cut", location="left_leg")
    expect(page.locator("#latest")).to_contain_text("left leg")
    play.follow(page, ruleset.action_kinds["first_aid"].title())
    page.locator("[name=skill]").fill("5")
    play.write(page, "Start")
    expect(page.locator("#latest")).to_contain_text("Barney")
    assert gm.api.get(f"campaigns/{campaign}/history/")["results"][0]["kind"] == "treatment"

    before = gm.api.get(f"campaigns/{campaign}/")["clock"]
    play.follow(page, "Board")
    play.follow(page, "Pass time")
    page.get_by_label("How long").fill("2d 4h")
    page.get_by_label("Never").check()
    play.write(page, "Go ahead")
    expect(page.locator("#latest")).to_contain_text("passed 2 days 4 hours")
    assert gm.api.get(f"campaigns/{campaign}/")["clock"] == before + 52 * 3600
