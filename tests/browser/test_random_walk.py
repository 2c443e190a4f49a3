"""A seeded walk through the real pages on a bad link. The history then holds exactly what was meant."""

import random
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.play import button
from tests.browser.relay import Fault

STEPS = 14
FAULTS = [None, None, Fault.LOSES_REQUESTS, Fault.LOSES_REPLIES]


class Walk:
    """Each move opens its page, and gives its last button and the kind of entry that that is to make."""

    def __init__(self, gm, player, seed):
        self.gm, self.player, self.chance = gm, player, random.Random(seed)
        self.campaign = play.seat(gm, player)
        self.barney = play.add(gm, self.campaign, "Barney", owner=player.api.name, stats={"hp": 40, "fp": 30})
        self.orc = play.add(gm, self.campaign, "Orc", hidden=False)
        gm.api.post(f"campaigns/{self.campaign}/fight/")
        self.meant = []

    def hit(self, device):
        page = device.open(f"/characters/{self.barney}/")
        play.open_hit(page, "Barney")
        for control in (button(page, "Groin"), page.locator("[name=type][value=cut]"), button(page, "4")):
            if control.is_visible():
                play.tap_twice(control, self.chance.choice([0.1, 0.3]))
        return play.await_preview(page), "hit"

    def roll(self, device):
        if not self.gm.api.get(f"characters/{self.barney}/")["rolls"]:
            return self.hit(device)
        return button(device.open(f"/characters/{self.barney}/"), "6"), "roll"

    def tire(self, device):
        return button(device.open(f"/characters/{self.barney}/"), "FP: one less"), "treatment"

    def note(self, device):
        page = device.open(f"/c/{self.campaign}/history/")
        play.tap_twice(page.get_by_text("Add a note"), 0.2)
        page.get_by_role("textbox", name="Note").fill("The same words every time.")
        return button(page, "Add note"), "note"

    def turn(self, device):
        return button(device.open(f"/c/{self.campaign}/"), "Next turn"), "turn"

    def copy(self, device):
        return button(device.open(f"/characters/{self.orc}/copy/"), "×1"), "character"

    def undo(self, device):
        if not self.meant or self.meant[-1][1] == "undo":
            return self.turn(device)
        return button(device.open(f"/c/{self.campaign}/"), "Undo"), "undo"

    def step(self):
        chance = self.chance
        device = chance.choice([self.gm, self.gm, self.player])
        moves = [self.hit, self.hit, self.roll, self.tire, self.note]
        if device is self.gm:
            moves += [self.turn, self.turn, self.copy, self.undo]
        control, kind = chance.choice(moves)(device)
        self.meant.append((device.api.name, kind))
        fault, delay = chance.choice(FAULTS), chance.choice([0, 0, 0.5])
        spot = play.center(control)
        device.link.delay = delay
        with device.link.failing(fault) if fault else nullcontext():
            play.tap_twice(control, chance.uniform(0.1, 2 if fault else 0.3 + 1.8 * delay), at=spot)
            if fault:
                expect(device.page.locator("#toasts")).to_contain_text("Not sent yet")
                chance.choice([device.page.reload, device.page.go_back, lambda: None])()
        if fault:
            expect(device.page.locator("#toasts")).to_contain_text("Counted")
        play.settle(device.page)
        device.link.delay = 0

    def recorded(self):
        entries = self.gm.api.get(f"campaigns/{self.campaign}/history/")["results"]
        done = [(entry["author"], entry["kind"]) for entry in reversed(entries)]
        return done[done.index((self.gm.api.name, "fight")) + 1 :]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_history_holds_exactly_the_writes_that_were_meant(phone, seed):
    walk = Walk(phone(relayed=True), phone(relayed=True), seed)
    for device in (walk.gm, walk.player):
        device.open(f"/c/{walk.campaign}/people/")
    watching = phone(account=walk.player.api).open(f"/characters/{walk.barney}/")

    for _ in range(STEPS):
        walk.step()
        assert walk.recorded() == walk.meant

    sheet = walk.gm.api.get(f"characters/{walk.barney}/")
    expect(watching.locator("#body li.injury")).to_have_count(len(sheet["wounds"]) + len(sheet["bruises"]))
    assert len({*walk.gm.link.keys, *walk.player.link.keys}) == STEPS
