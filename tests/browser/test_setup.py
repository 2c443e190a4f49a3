"""A table's first evening: a campaign, its characters, and a player who joins from another phone."""

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import go


def test_a_gm_sets_a_table_up_and_a_player_joins(phone):
    gm = phone().open("/")
    go(gm.get_by_role("link", name="Start a campaign"))
    gm.get_by_label("Name", exact=True).fill("The Salt Road")
    go(gm.get_by_role("button", name="Start the campaign"))

    go(gm.get_by_role("link", name="New player character"))
    gm.get_by_label("Name", exact=True).fill("Barney")
    gm.get_by_label("HP", exact=True).fill("12")
    gm.get_by_label("All over").fill("1")
    gm.get_by_label("Torso").fill("2/3")
    expect(gm.get_by_label("Both arms")).to_have_attribute("placeholder", "1")
    gm.get_by_label("Attack", exact=True).fill("Broadsword")
    with play.redrawing(gm, {"attacks.0.damage": "2d+1 cut"}):
        gm.get_by_label("Damage", exact=True).first.fill("2d+1 cut")
    expect(gm.get_by_label("Attack", exact=True)).to_have_count(2)
    go(gm.get_by_role("button", name="Add character"))

    gm.get_by_label("Name", exact=True).fill("Orc")
    gm.get_by_label("How many").fill("8")
    go(gm.get_by_role("button", name="Add NPC"))
    expect(gm.get_by_text("Added Orc 1 to Orc 8, hidden from players.")).to_be_visible()

    go(gm.get_by_role("link", name="Invite players"))
    gm.get_by_role("button", name="Make an invitation").tap()
    expect(gm.get_by_role("img", name="QR code")).to_be_visible()

    player = phone(signed_in=False).open(gm.get_by_label("Invitation link").input_value())
    player.get_by_label("Your name").fill("Newcomer")
    player.get_by_label("Password").fill("roll three dice")
    go(player.get_by_role("button", name="Join"))
    expect(player.get_by_text("Orc")).to_have_count(0)
    player.get_by_role("button", name="Play Barney").tap()
    expect(player.get_by_role("heading", name="Barney", level=1)).to_be_visible()

    expect(gm.get_by_text("Plays Barney")).to_be_visible()


def test_the_character_form_keeps_up_with_typing(phone):
    gm = phone()
    campaign = gm.api.post("campaigns/", name="Caravan", ruleset="conditional")
    page = gm.open(f"/c/{campaign['id']}/characters/new/?npc=1")
    page.get_by_label("Name", exact=True).fill("Mammoth")
    page.get_by_label("HP", exact=True).fill("100")
    expect(page.get_by_text("Robustness 10")).to_be_visible()
    page.get_by_label("Body", exact=True).select_option("quadruped")
    expect(page.get_by_label("Tail")).to_be_attached()
    page.get_by_text("Each location").tap()
    with play.redrawing(page, {"armor.tail": 3}):
        page.get_by_label("Tail").fill("3")
    go(page.get_by_role("button", name="Add character"))
    page.get_by_role("button", name="Reveal Mammoth").tap()
    expect(page.get_by_role("button", name="Hide Mammoth")).to_be_visible()


def test_a_change_of_body_keeps_the_fold_under_the_finger(phone):
    gm = phone()
    campaign = gm.api.post("campaigns/", name="Caravan", ruleset="conditional")
    page = gm.open(f"/c/{campaign['id']}/characters/new/?npc=1")
    page.get_by_text("Each location").tap()
    page.get_by_label("Skull", exact=True).fill("5")
    fold = page.get_by_text("Each location").element_handle()
    page.get_by_label("Body", exact=True).select_option("quadruped")
    expect(page.get_by_label("Tail")).to_be_visible()
    expect(page.get_by_label("Skull", exact=True)).to_have_value("5")
    assert fold.evaluate("summary => summary.isConnected")


def test_an_error_in_a_closed_fold_is_brought_into_view(phone):
    gm = phone()
    gm.expect_error("422")
    campaign = gm.api.post("campaigns/", name="Caravan", ruleset="conditional")
    page = gm.open(f"/c/{campaign['id']}/settings/")
    page.get_by_text("Pain and waking").tap()
    page.locator("[name='settings.knockout']").fill("soon")
    page.get_by_role("button", name="Save settings").tap()
    expect(page.get_by_text('Cannot read "soon"')).to_be_in_viewport()
    expect(page.locator("[name='settings.knockout']")).to_be_focused()


def test_the_character_form_still_follows_its_boxes_after_a_refusal(phone):
    gm = phone()
    gm.expect_error("422")
    page = gm.open(f"/c/{play.seat(gm)}/characters/new/")
    page.get_by_label("Name", exact=True).fill("Wick")
    with play.redrawing(page, {"stats.hp": "lots"}):
        page.get_by_label("HP", exact=True).fill("lots")
    play.write(page, "Add character")
    expect(page.get_by_label("HP", exact=True)).to_be_focused()

    page.get_by_label("Body", exact=True).select_option("serpent")
    page.get_by_label("Attack", exact=True).fill("Bite")

    expect(page.locator("#armor")).to_have_attribute("data-body", "serpent")
    expect(page.get_by_label("Attack", exact=True)).to_have_count(2)
