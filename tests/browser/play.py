"""What people do at the table, tap by tap."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DOUBLE_TAP_MS = 400


def seat(gm, player=None, **campaign):
    """A new campaign, with the player in it."""
    campaign = gm.api.post("campaigns/", **{"name": "The Salt Road", "ruleset": "injury_points", **campaign})
    if player:
        player.api.join(campaign, invited_by=gm.api)
    return campaign["id"]


def add(gm, campaign, name, **sheet):
    return gm.api.post(f"campaigns/{campaign}/characters/", name=name, **sheet)["id"]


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
    """Tap a button that changes something, late enough not to count as a double tap, and await the reply."""
    expect(button(page, name)).to_be_visible()
    page.wait_for_load_state()
    page.wait_for_timeout(DOUBLE_TAP_MS)
    with page.expect_response(lambda response: response.request.method == "POST"):
        button(page, name).click()


def open_hit(page, name):
    follow(page, f"Hit {name}")


def on_figure(page, key):
    return page.locator(f"path[data-location={key}]:not(.margin)")


def await_preview(page):
    """Returns its Apply button."""
    found = page.get_by_role("button", name="Apply")
    expect(found).to_be_visible()
    return found


def apply(page):
    await_preview(page).click()
    page.wait_for_url(lambda url: "/hit/" not in url)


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
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page)
        assert results.violations_count == 0, f"{page.url}: {results.generate_report()}"
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
    page.set_viewport_size(size)
