"""The main job: the GM applies a hit from a phone, and the player sees the wound."""

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button, link, wounds


def test_a_hit_in_five_taps_reaches_the_player_who_rolls_and_the_gm_undoes_it_all(
    gm, campaign, barney, desktop
):
    gm.expect_error("409")
    page = gm.open(f"/c/{campaign}/people/")
    play.write(page, "Make an invitation")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    sheet = desktop(signed_in=False).open(page.get_by_label("Invitation link").input_value())
    sheet.get_by_label("Your name").fill("Latecomer")
    sheet.get_by_label("Password").fill("roll three dice")
    play.go(sheet.get_by_role("button", name="Join"))
    play.write(sheet, "Play Barney")
    expect(link(sheet, "Hit Barney")).to_be_visible()
    page = gm.open(f"/c/{campaign}/")
    gm.reset_taps()

    play.open_hit(page, "Barney")
    assert not play.scrolls(page)
    play.on_figure(page, "torso").tap()
    assert not play.scrolls(page)
    page.get_by_role("radio", name="cut, Cutting").tap()
    button(page, "9").tap()
    expect(button(page, "Apply: Serious wound")).to_be_in_viewport(ratio=1)
    expect(page.locator("#preview")).to_contain_text("4 × 1.5 = 6")
    assert not play.scrolls(page)
    play.apply(page)
    assert gm.taps == 5

    expect(sheet.locator("#body")).to_contain_text("Serious wound, torso")
    expect(sheet.locator("#body")).to_contain_text("Light bruise, torso")
    expect(sheet.locator("#announcer")).to_contain_text("Barney took a Serious wound")
    expect(sheet.get_by_text("Barney is yours.")).to_have_count(0)
    play.answer(sheet, "Fracture", 8)
    expect(page.locator("#latest")).to_contain_text("rolled 8 against 10")

    play.follow(page, "History")
    entry = page.locator(".entry", has_text="Barney took a Serious wound")
    entry.locator("summary").tap()
    button(entry, "Undo").tap()
    expect(page.get_by_role("heading", name="What came after it must go too")).to_be_visible()
    play.write(page, "Undo all 2")
    expect(sheet.locator("#body")).to_contain_text("No wounds or bruises")
    expect(sheet.locator("#rolls")).to_have_count(0)
    expect(page.locator(".undone")).to_contain_text("Barney took a Serious wound")
    play.follow(page, "Every entry")
    expect(page.locator("main")).to_contain_text("undid an entry")


def test_the_same_type_takes_four_taps_and_the_same_hit_three(gm, campaign, barney):
    gm.api.post(f"characters/{barney}/hits/", damage=2, type="cut", location="left_leg")
    page = gm.open(f"/c/{campaign}/")

    play.open_hit(page, "Barney")
    button(page, "Groin").tap()
    button(page, "1").tap()
    play.apply(page)
    assert gm.taps == 4

    gm.reset_taps()
    play.open_hit(page, "Barney")
    page.get_by_role("button", name="1 cut Again, groin").tap()
    play.apply(page)
    assert gm.taps == 3
    places = [wound["location"] for wound in gm.api.get(f"characters/{barney}/")["wounds"]]
    assert sorted(places) == ["groin", "groin", "left_leg"]


def test_a_burst_rolled_at_the_table_is_one_entry(gm, campaign, barney):
    page = gm.open(f"/characters/{barney}/hit/")
    play.on_figure(page, "left_leg").tap()
    page.get_by_role("radio", name="pi, Piercing").tap()
    button(page, "2").tap()
    button(page, "Add another hit").tap()
    play.on_figure(page, "right_leg").tap()
    button(page, "3").tap()
    button(page, "Add another hit").tap()
    button(page, "2 so far").tap()
    play.apply(page)
    assert wounds(gm, barney) == [2, 3]
    play.write(page, "Undo")
    assert wounds(gm, barney) == []


def test_bad_damage_is_explained_beside_its_field_and_kept(gm, barney):
    gm.expect_error("422")
    page = gm.open(f"/characters/{barney}/hit/")
    button(page, "Random").tap()
    page.get_by_role("radio", name="cut, Cutting").tap()
    damage = page.get_by_label("More damage, or dice")
    damage.fill("2d+")
    damage.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('Cannot read "2d+"')
    expect(damage).to_have_value("2d+")
    expect(damage).to_be_focused()


def test_a_double_tap_counts_once(gm, campaign):
    page = gm.open(f"/c/{campaign}/")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    button(page, "+1 hour").evaluate("button => { button.click(); button.click() }")
    expect(page.locator("#clock")).to_contain_text("01:00")
    play.write(page, "+1 min")
    expect(page.locator("#clock")).to_contain_text("01:01")
    assert len(sent) == 2


def test_news_and_a_lost_connection_leave_a_half_filled_form_alone(gm, campaign, barney):
    gm.expect_error("ERR_")
    page = gm.open(f"/c/{campaign}/clock/")
    length = page.get_by_label("How long")
    length.fill("3d 4")

    page.context.set_offline(True)
    expect(page.get_by_text("Connection lost")).to_be_visible()
    gm.api.post(f"characters/{barney}/hits/", damage="9 cut")
    page.context.set_offline(False)

    expect(page.get_by_text("Rolls are still open")).to_be_visible()
    expect(page.get_by_text("Connection lost")).to_be_hidden()
    expect(length).to_have_value("3d 4")
    expect(length).to_be_focused()


def test_news_keeps_a_disclosure_open_and_the_focus_in_place(gm, campaign, barney):
    gm.api.post(f"characters/{barney}/hits/", damage="9 cut")
    page = gm.open(f"/c/{campaign}/")
    page.locator("#rolls summary").tap()
    expect(button(page, "Roll for me")).to_be_visible()
    button(page, "Roll for me").focus()
    play.add(gm, campaign, "Arnie", npc=False)
    expect(link(page, "Arnie")).to_be_visible()
    expect(button(page, "Roll for me")).to_be_focused()
