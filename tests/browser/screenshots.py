"""Takes the docs' screenshots, of the sample campaign. `make screenshots` runs it."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser import play
from tests.server.process import ROOT

GAP = 24
SHARP = {"device_scale_factor": 1.5}


def shot(page):
    play.await_prognoses(page)
    expect(page.locator("[aria-disabled]:not(#line *)")).to_have_count(0)
    return Image.open(BytesIO(page.screenshot()))


def save(name, *shots):
    width, height = shots[0].size
    sheet = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), "#d6d0c0")
    for place, each in enumerate(shots):
        sheet.paste(each, (GAP + place * (width + GAP), GAP))
    sheet.quantize(dither=Image.Dither.NONE).save(ROOT / "docs/images" / f"{name}.png", optimize=True)


def test_take_screenshots(phone, desktop):
    gm, player = phone("Marta", **SHARP), phone("Jo", color_scheme="dark", **SHARP)
    play.write(gm.open("/"), "Try a sample campaign")
    [campaign] = gm.api.get("campaigns/")["results"]
    path, board = f"campaigns/{campaign['id']}/", f"/c/{campaign['id']}/"
    cast = {each["name"]: each["id"] for each in gm.api.get(f"{path}characters/")["results"]}

    page = gm.open(board)
    phones = [shot(page)]
    play.open_hit(page, "Pikeman 2")
    phones.append(shot(page))
    play.on_figure(page, "torso").click()
    page.locator("[name=type][value=imp]").click()
    play.button(page, "4").click()
    play.await_preview(page)
    phones.append(shot(page))

    laptop = desktop(account=gm.api)
    page = laptop.open(board)
    page.get_by_label("Quick line").fill("pike 2 4 imp left arm")
    expect(page.locator("#line-preview")).to_contain_text("left arm")
    save("console", shot(page))

    inn = gm.api.get(f"{path}sessions/")["results"][1]
    save("recap", shot(laptop.open(f"{board}recap/?session={inn['id']}")))

    brannoch = f"characters/{cast['Brannoch']}/"
    player.api.join(campaign, invited_by=gm.api)
    player.api.post(f"{brannoch}claim/")
    gm.api.post(f"{brannoch}hits/", damage="3 cr", location="left_leg", attacker=cast["Pikeman 1"])
    save("phones", *phones, shot(player.open(f"/{brannoch}")))
