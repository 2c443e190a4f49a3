"""In a browser: from Apply to another screen, a hit's waits on a slow link, and a sheet's first load."""

import shutil
from contextlib import closing
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.stage import Stage
from tests.browser import play
from tests.browser.conftest import BROWSERS
from tests.browser.device import PHONE, Device
from tests.browser.relay import Relay

NOW = "performance.timeOrigin + performance.now()"
NOTE_THE_TAP = f"addEventListener('pointerup', () => {{ localStorage.tapped = {NOW} }}, true)"
NOTE_THE_CHANGE = f"""
window.changed = new Promise((resolve) => {{
  const observer = new MutationObserver(() => resolve({NOW}));
  observer.observe(document.querySelector("main"), {{childList: true, subtree: true}});
}}); null
"""
TRANSFERRED = "performance.getEntries().reduce((bytes, each) => bytes + (each.transferSize ?? 0), 0)"
# Lets the double-tap guard lapse, and the pages settle.
PAUSE_MS = 450
ROUND_TRIP = 1.0
"""In seconds: long enough for the time spent on a request to be a small part of it."""
SLOW_HITS = 3
TIME_THE_WAIT = """([selector, present]) => {
  window.waited = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const look = () => Boolean(document.querySelector(selector)) === present
      ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
    look();
  }, { once: true, capture: true }));
}"""


def report(server, watch):
    if not (path := next(filter(None, map(shutil.which, BROWSERS)), None)):
        print("\nThe browser's figures need Chromium on PATH.")
        return
    stage = Stage(server, "injury_points", 8, 100)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        gm, player = (
            Device(browser.new_context(base_url=server.url, **PHONE), server.url, each)
            for each in stage.accounts
        )
        gm.page.add_init_script(NOTE_THE_TAP)
        player.open(stage.path("sheet")).wait_for_timeout(PAUSE_MS)
        kilobytes = player.page.evaluate(TRANSFERRED) / 1000
        print(f"\nThe first load of a sheet transfers {kilobytes:.1f} KB (limit 60).")

        def from_the_board():
            page = gm.open(stage.path("board"))
            page.wait_for_selector("#hit-parts", state="attached")
            page.locator(f"#card-{stage.cast[0]} > .button").tap()
            return apply_hit(page)

        def from_its_own_page():
            """The GM's browser goes on to load the board, on the cores that the other screen needs."""
            return apply_hit(gm.open(stage.path("hit")))

        def apply_hit(page):
            page.get_by_role("button", name="Vitals", exact=True).tap()
            page.get_by_role("radio", name="Cutting").tap()
            page.get_by_role("button", name="9", exact=True).tap()
            page.wait_for_timeout(PAUSE_MS)
            player.page.evaluate(NOTE_THE_CHANGE)
            page.get_by_role("button", name="Apply").tap()
            changed = player.page.evaluate("changed")
            page.wait_for_url(stage.path("board"))
            tapped = float(page.evaluate("localStorage.tapped"))
            stage.undo()
            page.wait_for_timeout(PAUSE_MS)
            return (changed - tapped) / 1000

        timings = watch.time(from_the_board, from_its_own_page)
        for where, timing in zip(("the board", "the hit's own page"), timings, strict=True):
            figures = f"{timing.seconds * 1000:.0f} ms, {timing.ratio:.1f}×"
            print(f"From Apply on {where} to another screen: {figures} (limit 25×).")
        _report_waits(browser, server)


def _report_waits(browser, server):
    """From each tap that could wait to what it brings, on a board of 30, with every reply delayed."""
    stage = Stage(server, "injury_points", 30, 100)
    with closing(Relay(server.port)) as link:
        url = f"http://127.0.0.1:{link.port}"
        page = Device(browser.new_context(base_url=url, **PHONE), url, stage.accounts[0]).open(
            stage.path("board")
        )
        page.wait_for_selector("#hit-parts", state="attached")
        link.delay = ROUND_TRIP

        def wait(control, selector, present=True):
            play.center(control)
            page.evaluate(TIME_THE_WAIT, [selector, present])
            control.tap()
            return page.evaluate("waited") / 1000

        def hit():
            form = wait(page.locator(f"#card-{stage.cast[0]} > .button"), "#hit")
            play.button(page, "Vitals").tap()
            page.get_by_role("radio", name="Cutting").tap()
            preview = wait(play.button(page, "3"), ".apply")
            apply = wait(play.await_preview(page), "#hit", present=False)
            stage.undo()
            page.wait_for_timeout(3000 * ROUND_TRIP)
            return form, preview, apply

        form, preview, apply = map(median, zip(*(hit() for _ in range(SLOW_HITS)), strict=True))
    print(
        f"With round trips of {ROUND_TRIP:g} s, a hit waits {form:.2f} s for the form, "
        f"{preview:.2f} s for the preview and {apply:.2f} s for the new board: "
        f"{(form + preview + apply) / ROUND_TRIP:.1f} round trips (target 2)."
    )
