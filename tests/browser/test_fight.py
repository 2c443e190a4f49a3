"""A fight run from a phone, with a player watching."""

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button, link

# Too weak for a major wound, so that no roll decides who gets a turn.
SWORD = {"name": "Broadsword", "damage": "1d-3 cut"}


def test_ten_turns_with_four_players_and_eight_orcs(phone):
    gm, player = phone(), phone()
    campaign = play.seat(gm, player, ruleset="hit_points")
    barney = play.add(gm, campaign, "Barney", npc=False, basic_speed=7, attacks=[SWORD])
    player.api.post(f"characters/{barney}/claim/")
    for name in ("Arnie", "Cleo", "Dora"):
        play.add(gm, campaign, name, npc=False)
    orc = play.add(gm, campaign, "Orc", count=8, basic_speed=6)
    page, watching = gm.open(f"/c/{campaign}/"), player.open(f"/c/{campaign}/")
    expect(watching.locator("main")).not_to_contain_text("Orc")

    play.follow(page, "Fight")
    page.get_by_label("Like NPCs share a turn").uncheck()
    play.write(page, "Reveal and start")
    expect(page.locator("#turn")).to_contain_text("Barney's turn")
    expect(watching.locator("[aria-current=true]")).to_contain_text("Your turn")
    assert gm.taps == 3

    gm.reset_taps()
    expect(page.locator("#lineup a")).to_have_count(12)
    for whole in (page.locator("#lineup"), page.locator(".patient", has_text="Their turn")):
        expect(whole).to_be_in_viewport(ratio=1)
    play.assert_accessible(page)
    link(page, "Orc 1 Unhurt").click()
    play.await_form(page)
    assert not play.scrolls(page)
    page.get_by_role("button", name="Broadsword").tap()
    play.apply(page)
    assert gm.taps == 3
    assert (
        gm.api.get(f"campaigns/{campaign}/history/")["results"][0]["headline"]
        == "Barney attacked with Broadsword"
    )
    expect(watching.locator(f"#card-{orc}")).not_to_contain_text("Unhurt")
    expect(watching.locator(f"#card-{orc}")).not_to_contain_text("HP")

    # A blast that reaches two orcs is one preview and one entry.
    play.open_hit(page, "Orc 2")
    play.on_figure(page, "torso").tap()
    expect(page.get_by_role("button", name="Broadsword").first).to_be_in_viewport(ratio=1)
    assert not play.scrolls(page)
    button(page, "Options").tap()
    page.get_by_label("Explosion").check()
    page.get_by_role("checkbox", name="Orc 3").check()
    page.get_by_label("Yards from the blast: Orc 3").fill("10")
    button(page, "Done").tap()
    page.get_by_label("More damage, or dice").fill("90 cr")
    button(page, "Preview").tap()
    expect(button(page, "Apply: 2 hits")).to_be_visible()
    expect(page.locator("#preview")).to_contain_text("Orc 2 will be Dead")
    play.assert_accessible(page)
    play.apply(page)
    expect(page.locator(".patient", has_text="Orc 2")).to_contain_text("Dead")
    expect(page.locator(".patient", has_text="Orc 3")).to_contain_text("7 of 10 HP")

    gm.reset_taps()
    for name in ["Orc 1", *(f"Orc {number}" for number in range(3, 9)), "Arnie", "Cleo", "Dora", "Barney"]:
        play.write(page, "Next turn")
        expect(watching.locator("#turn")).to_contain_text(f"{name}'s turn")
        expect(page.locator(".patient").first).to_contain_text(name)
    assert gm.taps == 11
    expect(page.locator("#turn")).to_contain_text("Round 2")
    expect(page.locator("#clock")).to_contain_text("00:00:01")

    play.follow(page, "Order")
    button(page, "Move Orc 1 up").tap()
    play.write(page, "Save the order")
    expect(page.locator("#lineup a").first).to_contain_text("Orc 1")

    play.write(page, "End fight")
    expect(link(page, "Recap")).to_be_visible()
    expect(link(page, "Orc 2")).to_have_count(0)
    expect(watching.locator("#turn")).to_have_count(0)


def test_the_docks_link_unfolds_a_roll_clear_of_the_dock(phone):
    gm = phone()
    campaign = play.seat(gm, ruleset="hit_points")
    barney = play.add(gm, campaign, "Barney", npc=False)
    play.add(gm, campaign, "Orc", count=11)
    gm.api.post(f"campaigns/{campaign}/fight/")
    gm.api.post(f"characters/{barney}/hits/", damage="6 cr")
    page = gm.open(f"/c/{campaign}/")

    link(page, "1 roll").tap()
    expect(button(page, "Waive")).to_be_in_viewport(ratio=1)
    roll, dock = page.locator(".roll").bounding_box(), page.locator("#dock").bounding_box()
    assert roll["y"] + roll["height"] <= dock["y"]


def test_the_hit_form_asks_for_a_missing_type_and_recovers_from_a_lost_connection(phone):
    gm = phone()
    barney = play.add(gm, play.seat(gm), "Barney", npc=False)
    page = gm.open(f"/characters/{barney}/hit/")
    play.on_figure(page, "torso").tap()
    button(page, "5").tap()
    expect(page.get_by_text("tap one to go on")).to_be_visible()

    for error in ("ERR_", "htmx:"):
        gm.expect_error(error)
    page.context.set_offline(True)
    expect(page.get_by_text("Connection lost")).to_be_visible()
    page.locator("[name=type][value=cut]").tap()
    expect(page.locator("#toasts")).to_contain_text("No reply")
    page.context.set_offline(False)
    expect(page.get_by_text("Connection lost")).to_be_hidden()
    button(page, "Preview").tap()
    expect(page.locator("#preview")).to_contain_text("Barney will be Wounded")
    expect(page.locator("#toasts")).to_be_empty()


def test_the_preview_of_a_wound_with_a_bruise_needs_no_scrolling(phone):
    gm = phone()
    barney = play.add(gm, play.seat(gm), "Barney", npc=False, armor={"torso": "2/3"})
    page = gm.open(f"/characters/{barney}/hit/")
    play.on_figure(page, "torso").tap()
    page.locator("[name=type][value=cut]").tap()
    button(page, "9").tap()
    expect(page.locator(".working")).to_contain_text("Shock")
    assert page.locator(".working").evaluate("box => box.scrollHeight <= box.clientHeight")
    assert not play.scrolls(page)


def test_every_page_of_play_is_accessible(phone):
    gm = phone()
    campaign = play.seat(gm)
    barney = play.add(gm, campaign, "Barney", npc=False, armor={"torso": "2/3"})
    play.add(gm, campaign, "Wolf", body="quadruped", attacks=[{"name": "Bite", "damage": "1d cut"}])
    first = gm.api.post(f"characters/{barney}/hits/", damage="9 cut")["entry"]["id"]
    gm.api.post(f"characters/{barney}/hits/", damage="4 imp", location="left_arm")

    pages = [f"/c/{campaign}/{page}" for page in ("", "clock/", "fight/")] + [f"/entries/{first}/undo/"]
    pages += [
        f"/characters/{barney}/{page}" for page in ("", "armor/", "actions/", "actions/first_aid/", "hit/")
    ]
    for path in pages:
        play.assert_accessible(gm.open(path))
    for step in ("Options", "Where", "Neck"):
        button(gm.page, step).tap()
        play.assert_accessible(gm.page)
    button(gm.page, "5").tap()
    play.await_preview(gm.page)
    play.assert_accessible(gm.page)
