"""In a browser: from the Apply tap to another user's screen, and what a sheet's first load transfers."""

import shutil

from playwright.sync_api import sync_playwright

from tests.benchmarks.stage import Stage
from tests.browser.conftest import BROWSERS
from tests.browser.device import PHONE, Device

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

        def once():
            page = gm.open(stage.path("hit"))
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

        [timing] = watch.time(once)
        print(
            f"From Apply to another screen: {timing.seconds * 1000:.0f} ms, {timing.ratio:.1f}× (limit 25×)."
        )
