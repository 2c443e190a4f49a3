"""Every kind of write counts once, however it is tapped and whatever the link does."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.relay import Fault
from tests.browser.writes import WRITES, Scene
from tests.test_access import ACCESS

# Seconds that a reply takes, and seconds between the taps. The writes take these in turn.
PACES = cycle([(0, 0.1), (1, 0.7), (0, 0.3), (1, 2), (0, 0.2), (0.5, 1)])
# A new password ends the session whose reply was lost, so the page can only say that it may have counted.
LEFT_IN_DOUBT = {"change-password"}


@pytest.fixture
def once(server, phone):
    """Opens a write's page, and checks afterward that it had one key and made its rows once."""

    def count(tables):
        return {table: server.sql(f"SELECT count(*) FROM {table}")[0][0] for table in tables}

    def run(name, tap):
        write = WRITES[name]
        device, button = write.prepare(Scene(server), phone)
        # A page about what has just been deleted or left asks for itself once more.
        device.expect_error("404")
        spot, before = play.center(button), count(write.rows)

        tap(device, button, spot)

        play.settle(device.page)
        assert len(set(device.link.keys)) == 1
        assert {table: rows - before[table] for table, rows in count(write.rows).items()} == write.rows
        return device.page

    return run


def expect_no_complaint(page):
    expect(page.locator(".error")).to_have_count(0)
    expect(page.get_by_role("heading", name="Nothing here")).to_have_count(0)


def test_every_write_is_in_the_table():
    posted = {name for name, methods in ACCESS.items() if "post" in methods and ":" not in name}
    assert posted - {"preview-hit", "preview-line"} == set(WRITES)


@pytest.mark.parametrize(("name", "pace"), list(zip(WRITES, PACES, strict=False)), ids=list(WRITES))
def test_a_write_tapped_twice(once, name, pace):
    def tap(device, button, spot):
        device.link.delay, gap = pace
        play.tap_twice(button, gap, at=spot)

    expect_no_complaint(once(name, tap))


@pytest.mark.parametrize("name", WRITES)
def test_a_write_whose_reply_is_lost(once, name):
    def tap(device, button, spot):
        with device.link.failing(Fault.LOSES_REPLIES):
            play.tap_twice(button, 0.1, at=spot)
            assert device.link.lost_a_reply.wait(30)
            expect(device.page.locator("#toasts")).to_contain_text("Not sent yet")

    page = once(name, tap)
    if name in LEFT_IN_DOUBT:
        expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
        expect(page.locator("#toasts")).to_contain_text("may or may not have counted")
    else:
        expect_no_complaint(page)
