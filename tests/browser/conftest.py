"""A real server and Chromium, and people who open it on a phone or a desktop.

def test_a_gm_starts_a_campaign(phone):
    gm = phone()
    campaign = gm.api.post("campaigns/", name="Caravan", ruleset="injury_points")
    gm.open(f"/c/{campaign['id']}/")
    gm.page.get_by_role("link", name="Invite").tap()
    assert gm.taps == 1
"""

import shutil
import sys
from contextlib import ExitStack, closing
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import play
from tests.browser.device import DESKTOP, PATIENCE_MS, PHONE, Device
from tests.browser.relay import Relay
from tests.server.process import ROOT, free_port, running_server

# Not localhost, which browsers trust: a phone on the LAN gets no secure context, and neither may the tests.
HOST = "table.test"
# The shell takes half the processor time of a whole browser.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
# In another zone, the history reloads itself on a first visit. A waiting button's motion takes a core.
SURROUNDINGS = {"timezone_id": "UTC", "reduced_motion": "reduce"}

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """Not for the session: Playwright keeps an event loop running, and Django refuses queries inside one."""
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("The browser tests need Chromium on PATH. On Debian or Ubuntu: apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path,
            args=[
                f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
                "--disable-gpu",
                "--enable-bfcache",
            ],
            ignore_default_args=["--disable-back-forward-cache"],
        )


@pytest.fixture(scope="package")
def server(browser):
    port = free_port()
    env = {"WOUNDBOOK_URL": f"http://{HOST}:{port}", "PYTHONPATH": str(ROOT)}
    program = (sys.executable, "-m", "tests.browser.woundbook")
    with running_server(port=port, env=env, program=program) as server:
        yield server


@pytest.fixture
def device(browser, server):
    """Opens devices, and fails the test if any of them logged an error."""
    devices = []

    def open_device(screen, name=None, *, account=None, signed_in=True, relayed=False, **options):
        """For a new account by default. `options` go to Playwright, such as `color_scheme="dark"`.

        A relayed one has a `link` that the test can spoil.
        """
        link = contexts.enter_context(closing(Relay(server.port))) if relayed else None
        url = f"http://{HOST}:{(link or server).port}"
        if signed_in and account is None:
            account = server.account(name)
        context = contexts.enter_context(
            browser.new_context(base_url=url, **{**SURROUNDINGS, **screen, **options})
        )
        devices.append(Device(context, url, account, link))
        return devices[-1]

    with ExitStack() as contexts:
        yield open_device
    assert [error for opened in devices for error in opened.errors] == []


@pytest.fixture
def phone(device):
    return partial(device, PHONE)


@pytest.fixture
def desktop(device):
    return partial(device, DESKTOP)


@pytest.fixture
def gm(phone):
    return phone()


@pytest.fixture
def campaign(gm):
    return play.seat(gm)


@pytest.fixture
def barney(gm, campaign):
    return play.add(gm, campaign, "Barney", npc=False, armor={"torso": "2/3"})
