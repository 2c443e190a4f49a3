from playwright.sync_api import expect

from tests.sheets.samples import GCA, GCS
from tests.transfer.files import guard, with_portrait


def choose(page, **files):
    page.locator("[type=file]").set_input_files(
        [
            {"name": f"{name}.gcs", "mimeType": "text/plain", "buffer": content}
            for name, content in files.items()
        ]
    )


def cast_of(gm, campaign):
    return gm.api.get(f"campaigns/{campaign}/characters/")["results"]


def test_a_gm_imports_several_files_and_is_asked_about_a_hurt_one(phone, tmp_path):
    gm = phone()
    gm.expect_error("422")
    campaign = gm.api.post("campaigns/", name="Caravan")["id"]
    page = gm.open(f"/c/{campaign}/imports/")

    (tmp_path / "huge.gcs").write_bytes(bytes(26 * 2**20))
    page.locator("[type=file]").set_input_files(tmp_path / "huge.gcs")
    expect(page.locator("#review")).to_contain_text("too large")
    choose(page, troll=GCA, zoe=GCS[:500])
    expect(page.locator("#review")).to_contain_text("zoe.gcs: This file is cut short")

    choose(page, troll=GCA, zoe=guard(hp_lost=7))
    expect(page.get_by_text("Zoë Brandt has lost 7 HP.")).to_be_visible()
    expect(page.get_by_text("Injury Points does not use").first).to_be_visible()
    page.get_by_role("button", name="Import 2 characters").tap()
    assert cast_of(gm, campaign) == []

    page.get_by_role("group", name="Zoë Brandt").get_by_label("New player character").check()
    page.get_by_label("Keep the injuries").check()
    page.get_by_role("button", name="Import 2 characters").tap()
    expect(page.get_by_text("Imported 2 characters.")).to_be_visible()
    zoe = cast_of(gm, campaign)[-1]
    assert (zoe["npc"], [wound["points"] for wound in zoe["wounds"]]) == (False, [5])


def test_a_player_updates_their_character_after_seeing_old_against_new(phone):
    gm, player = phone(), phone()
    campaign = gm.api.post("campaigns/", name="Caravan")
    player.api.join(campaign, invited_by=gm.api)
    zoe = player.api.post(f"campaigns/{campaign['id']}/characters/", name="Zoë Brandt")["id"]
    page = player.open(f"/characters/{zoe}/imports/")

    choose(page, zoe=with_portrait())
    expect(page.get_by_role("row", name="HP 10 14")).to_be_visible()
    assert player.api.get(f"characters/{zoe}/")["stats"]["hp"] == 10
    page.get_by_role("button", name="Update").tap()

    expect(page.get_by_text("Updated Zoë Brandt.")).to_be_visible()
    expect(page.locator("img.portrait")).to_have_js_property("naturalWidth", 40)
    assert player.api.get(f"characters/{zoe}/")["stats"]["hp"] == 14


def test_a_campaign_goes_out_and_comes_back_for_another_gm(desktop):
    gm, heir = desktop(), desktop()
    heir.expect_error("422")
    campaign = gm.api.post("campaigns/", name="Caravan")
    barney = gm.api.post(f"campaigns/{campaign['id']}/characters/", name="Barney", npc=False)
    gm.api.post(f"characters/{barney['id']}/hits/", damage="5 cut")
    page = gm.open(f"/c/{campaign['id']}/settings/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    file = download.value.path().read_bytes()

    page = heir.open("/import/")
    choose(page, half=file[: len(file) // 2])
    page.get_by_role("button", name="Import the campaign").click()
    expect(page.locator("#review")).to_contain_text("cut short")
    choose(page, whole=file)
    page.get_by_role("button", name="Import the campaign").click()

    expect(page.get_by_text(f"Imported {campaign['name']}.")).to_be_visible()
    [copy] = heir.api.get("campaigns/")["results"]
    assert [each["state"] for each in cast_of(heir, copy["id"])] == [
        each["state"] for each in cast_of(gm, campaign["id"])
    ]
