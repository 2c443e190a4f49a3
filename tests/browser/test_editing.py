"""Forms about saved values, on a phone, while somebody else edits too."""

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import go
from tests.browser.test_transfer import cast_of, choose
from tests.transfer.files import guard


def test_a_character_form_tells_of_a_conflict_and_goes_on_to_a_winged_body(phone):
    gm = phone()
    gm.expect_error("409")
    barney = play.add(gm, play.seat(gm), "Barney", npc=False, notes="Two\nlines")
    page = gm.open(f"/characters/{barney}/edit/")
    gm.api.patch(f"characters/{barney}/", stats={"hp": 14}, notes="Tall")
    # The readings that the typing asks for come after the refusal.
    with play.redrawing(page, {"stats.hp": 12}):
        page.get_by_label("HP", exact=True).fill("12")
        page.get_by_label("Basic Speed").fill("5,25")
        play.write(page, "Edit hit locations")
    expect(page.get_by_text("Saved now: 14")).to_be_in_viewport()
    go(page.get_by_role("button", name="Edit hit locations"))

    for side in ("Right", "Left"):
        row = page.locator("details").filter(has=page.locator("summary", has_text=f"{side} arm"))
        row.locator("summary").tap()
        row.get_by_label("Name").fill(f"{side} wing")
    go(page.get_by_role("button", name="Save locations"))
    sheet = gm.api.get(f"characters/{barney}/")
    assert (sheet["stats"]["hp"], sheet["basic_speed"], sheet["notes"]) == (12, "5.25", "Tall")
    page = gm.open(f"/characters/{barney}/hit/")
    expect(page.locator("path[data-location=left_wing]").last).to_be_visible()


def test_enter_saves_the_character_form(phone):
    gm = phone()
    barney = play.add(gm, play.seat(gm), "Barney", npc=False)
    page = gm.open(f"/characters/{barney}/edit/")
    page.get_by_label("Name", exact=True).fill("Barnaby")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Barnaby", exact=True)).to_be_visible()


def test_the_armor_form_shows_the_box_of_the_chosen_place(phone):
    gm = phone()
    barney = play.add(gm, play.seat(gm), "Barney", npc=False, armor={"torso": "2/3"})
    page = gm.open(f"/characters/{barney}/armor/")
    expect(page.get_by_role("textbox")).to_have_value("2/3")
    page.get_by_role("radio", name="All over").check()
    expect(page.get_by_text("This replaces all the rest: torso 2/3.")).to_be_in_viewport()
    page.get_by_role("textbox").fill("1")
    go(page.get_by_role("button", name="Change armor"))
    worn = {each["key"]: each["dr"] for each in gm.api.get(f"characters/{barney}/")["locations"]}
    assert (worn["torso"], worn["left_leg"]) == (1, 1)


def test_choices_of_player_outlive_a_claim_and_are_saved_by_one_tap(phone):
    gm, player = phone(), phone()
    campaign = gm.api.post("campaigns/", name="Caravan")
    player.api.join(campaign, invited_by=gm.api)
    *_, wick = (play.add(gm, campaign["id"], name, npc=False) for name in ("Arnie", "Barney", "Wick"))
    page = gm.open(f"/c/{campaign['id']}/people/")
    for name in ("Arnie", "Barney"):
        page.get_by_label(name, exact=True).select_option(index=1)
    player.api.post(f"characters/{wick}/claim/")
    expect(page.get_by_label("Wick", exact=True)).not_to_have_value("")
    go(page.get_by_role("button", name="Give"))
    first, second, third = (each["owner"] for each in cast_of(gm, campaign["id"]))
    assert first == second != third
    assert None not in (first, third)


def test_an_import_offers_an_update(phone):
    gm = phone()
    campaign = play.seat(gm)
    zoe = play.add(gm, campaign, "Zoë Brandt", npc=False)
    page = gm.open(f"/c/{campaign}/imports/")
    choose(page, zoe=guard(hp=16), mule=guard(profile={"name": "Mule"}))
    expect(page.get_by_label("Update")).to_be_checked()
    go(page.get_by_role("button", name="Import 2 characters"))
    assert gm.api.get(f"characters/{zoe}/")["stats"]["hp"] == 16
    assert [each["hidden"] for each in cast_of(gm, campaign)] == [False, True]
