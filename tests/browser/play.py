"""What people do at the table, tap by tap."""

import time

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

# What passed is left in the page, since it is slow to bring out.
RUN_AXE = "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))"


def seat(gm, player=None, **campaign):
    """A new campaign, with the player in it."""
    campaign = gm.api.post("campaigns/", **{"name": "The Salt Road", "ruleset": "injury_points", **campaign})
    if player:
        player.api.join(campaign, invited_by=gm.api)
    return campaign["id"]


def add(gm, campaign, name, **sheet):
    return gm.api.post(f"campaigns/{campaign}/characters/", name=name, **sheet)["id"]


def wounds(gm, character):
    return [wound["points"] for wound in gm.api.get(f"characters/{character}/")["wounds"]]


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def go(control):
    """Tap what leads to another page, and await that. Its buttons show before their scripts have run."""
    with control.page.expect_event("load"):
        control.click()


def follow(page, name):
    go(link(page, name))


def write(page, name):
    """Tap a button that changes something, and await what comes of it."""
    page.wait_for_load_state()
    button(page, name).click()
    settle(page)


def settle(page):
    """Until no write is on its way, and the page shows the result of the last."""
    expect(page.locator("button[aria-busy], .toast:has-text('Not sent yet')")).to_have_count(
        0, timeout=30_000
    )
    page.wait_for_load_state()


def center(control):
    """Of a control that is ready to be tapped."""
    control.scroll_into_view_if_needed()
    expect(control.page.locator("#shield")).to_have_count(0)
    expect(control).to_be_enabled()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(control, gap, *, at=None):
    """A finger comes down twice on one spot, so many seconds apart, whatever is there the second time.

    They are sent as clicks, since Chromium never acknowledges a touch that falls between two pages.
    Says whether the second was made. One that a busy machine has held up would be a tap of its own.
    """
    x, y = at or center(control)
    second = time.monotonic() + gap
    control.page.mouse.click(x, y)
    time.sleep(max(0, second - time.monotonic()))
    if on_time := time.monotonic() < second + 0.15:
        control.page.mouse.click(x, y)
    return on_time


def open_hit(page, name):
    """From the GM's board, where it opens in place, or from a sheet."""
    page.wait_for_load_state()
    link(page, f"Hit {name}").click()
    await_form(page)


def await_form(page):
    expect(page.locator("[data-step=where]")).to_be_visible()


def cancel_hit(page):
    link(page, "Cancel").click()
    await_board(page)


def await_board(page):
    """Or the sheet, if the hit form was opened from one."""
    expect(page.locator("#hit")).to_have_count(0)
    page.wait_for_load_state()


def on_figure(page, key):
    return page.locator(f"path[data-location={key}]:not(.margin)")


def await_preview(page):
    """Returns its Apply button."""
    found = page.get_by_role("button", name="Apply")
    expect(found).to_be_visible()
    return found


def apply(page):
    await_preview(page).click()
    page.wait_for_url(lambda url: "/hit/" not in url and "?hit=" not in url)
    await_board(page)


def hit(page, name, location, type, amount):
    open_hit(page, name)
    on_figure(page, location).click()
    page.locator(f"[name=type][value='{type}']").click()
    button(page, str(amount)).click()
    apply(page)


def answer(page, roll, total):
    """On a sheet, the roll that is asked for first."""
    expect(page.locator("#ask")).to_contain_text(roll)
    asked = page.locator(".roll").get_attribute("id")
    write(page, str(total))
    expect(page.locator(f"#{asked}")).to_have_count(0)


def scrolls(page):
    return page.evaluate("document.documentElement.scrollHeight > innerHeight")


def assert_accessible(page):
    """Unfolded, in light and dark, and with nothing to scroll sideways on the narrowest phone."""
    page.evaluate("document.querySelectorAll('main details').forEach((fold) => { fold.open = true })")
    page.evaluate(AXE_SCRIPT)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        results = AxeResults(page.evaluate(RUN_AXE))
        assert results.violations_count == 0, f"{page.url}: {results.generate_report()}"
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
    page.set_viewport_size(size)
