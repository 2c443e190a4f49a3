"""No text is cut off or spills out, in a wide font and at twice the size."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button

NAMES = ["Goblin Archer", "Goblin Warrior"]
ATTACKS = [{"name": f"Two-handed broadsword ({use})", "damage": "2d+1(2) cut"} for use in ("swing", "thrust")]
# The words that do not fit their control, or that are broken across lines.
MISFITS = """() => {
  const found = [];
  for (const control of document.querySelectorAll("a, button, h1, .chip, .check, .turn b")) {
    if (!control.checkVisibility({ opacityProperty: true }) || control.matches(".skip")) continue;
    const box = control.getBoundingClientRect(), right = Math.min(box.right, innerWidth);
    const walker = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (walker.currentNode.parentElement.closest(".visually-hidden")) continue;
      for (const word of walker.currentNode.data.matchAll(/[\\p{L}\\d]+/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, word.index);
        range.setEnd(walker.currentNode, word.index + word[0].length);
        const [first, second] = range.getClientRects();
        const outside = first && (first.left < box.left - 1 || first.right > right + 1);
        if (second || outside) found.push(`${word[0]} in ${control.textContent.trim()}`);
      }
    }
  }
  return found;
}"""


@pytest.mark.parametrize("size", ["100%", "200%"])
def test_the_pages_of_play(phone, size):
    # A random name would be of another width each time.
    gm = phone(f"user-ddd{size.rstrip('%')}")
    campaign = play.seat(gm)
    barney = play.add(gm, campaign, "Barney", npc=False)
    for name in NAMES:
        play.add(gm, campaign, name, count=3, attacks=ATTACKS)
    gm.api.post(f"characters/{barney}/hits/", damage="9 cut")

    def check(path=None):
        page = gm.open(path) if path else gm.page
        play.settle(page)
        page.evaluate(
            """(size) => {
              const { style } = document.documentElement;
              style.fontSize = size;
              for (const font of ["--sans", "--serif"]) style.setProperty(font, "DejaVu Sans");
            }""",
            size,
        )
        assert page.evaluate(MISFITS) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url
        small = "input:not([type=hidden], [type=checkbox], [type=radio]), select, textarea"
        sizes = page.locator(small).evaluate_all("all => all.map((each) => getComputedStyle(each).fontSize)")
        assert all(float(each.removesuffix("px")) >= 16 for each in sizes), page.url

    check(f"/c/{campaign}/")
    gm.api.post(f"campaigns/{campaign}/fight/")
    for path in ("", "clock/", "fight/", "cast/", "people/", "history/", "settings/"):
        check(f"/c/{campaign}/{path}")
    for path in ("", "actions/", "actions/first_aid/", "armor/", "edit/", "hit/"):
        check(f"/characters/{barney}/{path}")
    for step in ("Options", "Damage"):
        button(gm.page, step).tap()
        expect(gm.page.locator(f"[data-step={step.lower()}]")).to_be_visible()
        check()
