"""The hit form's steps: Back, dice that stay as they fell, and a preview that keeps up."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button


@pytest.fixture
def campaign(gm):
    return play.seat(gm, ruleset="hit_points")


@pytest.fixture
def barney(gm, campaign):
    return play.add(gm, campaign, "Barney", npc=False)


def step(page, name):
    return page.locator(f"[data-step={name}]")


def preview_six_crushing(page):
    play.on_figure(page, "torso").tap()
    page.locator("[name=type][value=cr]").tap()
    button(page, "6").tap()
    play.await_preview(page)


def previewed(page):
    play.await_preview(page)
    return page.locator("[name=_apply]").input_value()


def test_back_goes_back_a_step_and_finds_none_once_the_hit_is_applied(gm, campaign, barney):
    gm.open(f"/characters/{barney}/")
    page = gm.open(f"/c/{campaign}/")
    play.open_hit(page, "Barney")
    preview_six_crushing(page)
    button(page, "Options").tap()
    expect(step(page, "options")).to_be_visible()

    page.go_back()
    play.await_preview(page)
    for name in ("damage", "where"):
        page.go_back()
        expect(step(page, name)).to_be_visible()

    button(page, "Groin").tap()
    play.apply(page)
    expect(page.locator("#latest")).to_contain_text("groin")
    expect(page.locator(f"#card-{barney}")).to_contain_text("4 of 10 HP")
    page.go_back()
    expect(page.locator("#sheet")).to_contain_text("4 of 10 HP")


def test_a_reload_starts_over_and_leaves_no_steps_behind(gm, campaign, barney):
    page = gm.open(f"/c/{campaign}/")
    play.open_hit(page, "Barney")
    preview_six_crushing(page)

    page.reload()
    page.wait_for_function("() => history.state.depth === 0")
    expect(step(page, "where")).to_be_visible()
    page.go_back()
    expect(page.locator(f"#card-{barney}")).to_contain_text("Unhurt")


def test_the_dice_stay_as_they_fell_until_they_are_rolled_again(gm, barney):
    page = gm.open(f"/characters/{barney}/hit/")
    button(page, "Random").tap()
    page.get_by_label("More damage, or dice").fill("3d100+100 cr")
    button(page, "Options").tap()
    page.get_by_label("Hits in a burst").fill("6")
    button(page, "Done").tap()
    rolled = previewed(page)

    button(page, "Options (1)").tap()
    page.get_by_label("DR for this hit").fill("2")
    button(page, "Done").tap()
    armored = previewed(page)
    assert armored.replace(', "dr": "2"', "") == rolled != armored

    button(page, "Roll again").click()
    expect(page.locator("[name=_apply]")).not_to_have_value(armored)


def test_the_options_fit_a_phone_and_say_what_is_folded_away(gm, campaign, barney):
    play.add(gm, campaign, "Orc", count=8)
    page = gm.open(f"/characters/{barney}/hit/")
    button(page, "Options").tap()
    expect(button(page, "Done")).to_be_visible()
    assert not play.scrolls(page)

    attacker = page.locator("summary", has_text="Attacker")
    attacker.tap()
    page.get_by_role("radio", name="Orc 3").check()
    expect(attacker).to_have_text("Attacker Orc 3")


def test_a_preview_follows_a_hit_from_somebody_else(gm, barney):
    page = gm.open(f"/characters/{barney}/hit/")
    preview_six_crushing(page)
    warning = page.get_by_text("Something has just changed")
    expect(warning).to_be_hidden()

    gm.api.post(f"characters/{barney}/hits/", damage="55 cr")
    expect(step(page, "preview")).to_contain_text("Barney will be Dead")
    expect(warning).to_be_visible()


def hit_points_lost(gm, character):
    return sum(wound["points"] for wound in gm.api.get(f"characters/{character}/")["wounds"])


def test_yards_that_are_no_longer_shown_are_not_sent(gm, barney):
    page = gm.open(f"/characters/{barney}/hit/")
    button(page, "Options").tap()
    page.get_by_label("Explosion").check()
    page.get_by_label("Yards from the blast: Barney").fill("3")
    page.get_by_label("Fragments that hit Barney").fill("2")
    page.get_by_label("Explosion").uncheck()
    button(page, "Done").tap()
    preview_six_crushing(page)
    play.apply(page)
    assert hit_points_lost(gm, barney) == 6


@pytest.fixture
def orcs(gm, campaign):
    """Orc 1 is dead."""
    first = play.add(gm, campaign, "Orc", count=3, attacks=[{"name": "Axe", "damage": "4 cut"}])
    gm.api.post(f"characters/{first}/hits/", damage="90 cr")


def headline(gm, campaign):
    return gm.api.get(f"campaigns/{campaign}/history/")["results"][0]["headline"]


@pytest.mark.parametrize(("chosen", "attacker"), [(None, "Orc 2"), ("Orc 3", "Orc 3")])
def test_a_chip_goes_to_the_attacker_chosen_or_else_one_who_stands(
    gm, campaign, barney, orcs, chosen, attacker
):
    page = gm.open(f"/characters/{barney}/hit/")
    if chosen:
        button(page, "Options").tap()
        page.locator("summary", has_text="Attacker").tap()
        page.get_by_role("radio", name=chosen).check()
        button(page, "Done").tap()
    page.get_by_role("button", name="Axe").tap()
    expect(step(page, "preview")).to_contain_text(f"{attacker}, with Axe")
    play.apply(page)
    assert headline(gm, campaign) == f"{attacker} attacked with Axe"


def test_another_type_after_a_chip_is_no_longer_its_weapon(gm, campaign, barney, orcs):
    page = gm.open(f"/characters/{barney}/hit/")
    page.get_by_role("button", name="Axe").tap()
    play.await_preview(page)
    button(page, "4 cut").tap()
    page.locator("[name=type][value=cr]").tap()
    play.await_preview(page)
    button(page, "4 cr").tap()
    button(page, "2").tap()
    play.apply(page)
    assert "Axe" not in headline(gm, campaign)
    assert hit_points_lost(gm, barney) == 2


def test_again_after_a_burst_is_the_same_burst(gm, campaign, barney):
    page = gm.open(f"/characters/{barney}/hit/")
    button(page, "Options").tap()
    page.get_by_label("Hits in a burst").fill("3")
    button(page, "Done").tap()
    play.on_figure(page, "torso").tap()
    page.locator("[name=type][value=cr]").tap()
    button(page, "1").tap()
    play.apply(page)

    play.open_hit(page, "Barney")
    page.get_by_role("button", name="Again ×3").tap()
    play.apply(page)
    assert hit_points_lost(gm, barney) == 6


def test_a_refused_hit_says_so_even_if_its_new_preview_reads_the_same(gm, campaign, barney):
    gm.expect_error("409")
    gm.expect_error("htmx:")  # One preview takes the place of another.
    page = gm.open(f"/characters/{barney}/hit/")
    preview_six_crushing(page)
    with play.holding_posts(page):
        play.await_preview(page).click()
        expect(page.locator("button[aria-busy]")).to_be_visible()
        gm.api.patch(f"characters/{barney}/", notes="Left-handed")
        entry = gm.api.get(f"campaigns/{campaign}/history/")["results"][0]["id"]

    expect(page.locator("[name=_seen]")).to_have_value(entry)
    expect(page.locator("#now")).to_have_attribute("data-entry", entry)
    page.wait_for_timeout(500)
    expect(page.locator("#toasts")).to_contain_text("did not count")
