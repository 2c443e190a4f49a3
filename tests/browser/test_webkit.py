"""The main story in WebKit, the engine of every iPhone browser, through WebKitGTK's own WebDriver."""

import shutil
import subprocess
from contextlib import closing

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.relay import Fault, Relay
from tests.server.client import PASSWORD


class Screen:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, path):
        self.driver.get(self.url + path)

    def until(self, condition):
        return WebDriverWait(self.driver, 20, 0.05, [WebDriverException]).until(lambda _: condition())

    def find(self, selector, text=""):
        def shown():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if text in each.text), None)

        return self.until(shown)

    def tap_twice(self, selector, text=""):
        self.find(selector, text)
        # The quick line's button stays locked for as long as the line is empty.
        held = "#shield, .answer[aria-busy], [aria-disabled]:not(#line *)"
        self.until(lambda: not self.driver.find_elements(By.CSS_SELECTOR, held))
        control = self.find(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        ActionChains(self.driver, duration=0).click(control).pause(0.2).click().perform()

    def sign_in(self, account, path):
        self.open(path)
        self.find("[name=username]").send_keys(account.name)
        self.find("[name=password]").send_keys(PASSWORD)
        self.tap_twice("button", "Sign in")


@pytest.fixture
def link(server):
    with closing(Relay(server.port)) as relay:
        yield relay


@pytest.fixture
def webkit(link, tmp_path):
    path = shutil.which("WebKitWebDriver")
    if not (path and shutil.which("Xvfb")):
        pytest.skip("This needs WebKitGTK's driver and Xvfb. On Debian: apt install webkit2gtk-driver xvfb")
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as screen:
        env = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(tmp_path), "NO_AT_BRIDGE": "1"}
        try:
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(path, env=env)) as driver:
                driver.set_window_size(480, 760)
                yield Screen(driver, f"http://127.0.0.1:{link.port}")
        finally:
            screen.terminate()


def test_a_gm_who_taps_everything_twice_hits_rolls_and_undoes(server, webkit, link):
    gm = server.account()
    campaign = gm.post("campaigns/", name="Caravan", ruleset="injury_points")["id"]
    barney = gm.post(f"campaigns/{campaign}/characters/", name="Barney", npc=False, armor={"torso": "2/3"})
    webkit.sign_in(gm, f"/c/{campaign}/")

    webkit.tap_twice("a.button", "Hit")
    webkit.tap_twice("path[data-location=torso]:not(.margin)")
    webkit.tap_twice("label.chip", "cut")
    webkit.tap_twice("[data-amount='9']")
    with link.failing(Fault.LOSES_REPLIES):
        webkit.tap_twice(".apply", "Apply: Serious wound")
        webkit.find("#toasts", "Not sent yet")
    webkit.find("#latest", "Barney took a Serious wound")
    webkit.find("#toasts", "Counted")

    webkit.tap_twice(".patient h3 a", "Barney")
    webkit.tap_twice(".pad button", "8")
    webkit.find("#latest", "rolled 8 against 10")
    webkit.tap_twice("#latest button", "Undo")
    webkit.find("#latest", "Undone")

    gm.post(f"characters/{barney['id']}/hits/", damage="1 cut", location="left_leg")
    webkit.find("#body", "left leg")
    webkit.driver.back()
    webkit.find(".patient", "Serious wound")
    webkit.find("#latest", "left leg")

    entries = gm.get(f"campaigns/{campaign}/history/")["results"]
    assert [entry["kind"] for entry in entries][:5] == ["hit", "undo", "roll", "hit", "character"]
