"""What people do at the table, tap by tap."""

import time
from contextlib import contextmanager
from urllib.parse import urlencode

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from tests.server.process import wait_until

# What passed is left in the page, since it is slow to bring out.
RUN_AXE = """(options) => axe.run({ ...options, resultTypes: ["violations"] })
  .then(({ violations }) => ({ violations }))"""
# The dark scheme changes nothing but colors.
AXE_OPTIONS = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
# A button stops looking busy when news replaces it, which can be before its write has left the outbox.
SETTLED = """() => document.readyState === "complete"
  && (sessionStorage.outbox ?? "[]") === "[]"
  && !document.querySelector("button[aria-busy], .answer[aria-busy]")
  && !document.querySelector("#toasts")?.textContent.includes("Not sent yet")"""
# As in taps.js: how long a button that is meant to be repeated is held.
MOMENT = 0.35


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
    await_prognoses(control.page)
    with control.page.expect_event("load"):
        control.click()


def follow(page, name):
    go(link(page, name))


def write(page, name):
    """Tap a button that changes something, and await what comes of it."""
    page.wait_for_load_state()
    await_prognoses(page)
    button(page, name).click()
    settle(page)


def settle(page):
    """Until no write is on its way, and the page shows all that came of the last."""
    page.wait_for_function(SETTLED, polling=50, timeout=30_000)


def await_prognoses(page):
    """A long one moves what is below it, and a button that has just moved takes no tap."""
    expect(page.locator(".prognosis .answer[aria-busy]")).to_have_count(0)


def pause(page, seconds):
    """By the page's own timers, so that any shorter one has run out, however busy the machine."""
    page.evaluate("(ms) => new Promise((resolve) => setTimeout(resolve, ms))", seconds * 1000)


@contextmanager
def holding_posts(page):
    """What the page posts meanwhile goes on its way only afterward. There must be something."""
    held = []
    page.route(
        "**/*", lambda route: held.append(route) if route.request.method == "POST" else route.fallback()
    )
    yield
    # Playwright calls the handler only while it is asked something.
    wait_until(lambda: page.title() and held)
    page.route("**/*", lambda route: route.continue_())
    for route in held:
        route.continue_()


def redrawing(page, typed):
    """Around typing in a character form: awaits the readings that come of it, which move what is below."""

    def is_redraw(request):
        sent = request.post_data or ""
        return "_redraw" in sent and urlencode(typed) in sent

    return page.expect_request_finished(is_redraw)


def center(control):
    """Of a control that is ready to be tapped."""
    expect(control).to_be_attached()
    await_prognoses(control.page)
    control.scroll_into_view_if_needed()
    expect(control.page.locator("#shield")).to_have_count(0)
    expect(control).to_be_enabled()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(control, gap, *, at=None):
    """A finger comes down twice on one spot, so many seconds apart, whatever is there the second time.

    They are sent as clicks, since Chromium never acknowledges a touch that falls between two pages.
    The page drops a second tap that a busy machine has held up, since that would be a tap of its own.
    """
    x, y = at or center(control)
    page, within = control.page, MOMENT if gap < MOMENT else gap + 0.15
    page.evaluate("(ms) => { sessionStorage.echoWithin = ms }", within * 1000)
    second = time.monotonic() + gap
    page.mouse.click(x, y)
    time.sleep(max(0, second - time.monotonic()))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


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
    for scheme, options in AXE_OPTIONS.items():
        page.emulate_media(color_scheme=scheme)
        results = AxeResults(page.evaluate(RUN_AXE, options))
        assert results.violations_count == 0, f"{page.url}: {results.generate_report()}"
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
    page.set_viewport_size(size)
