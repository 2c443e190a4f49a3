"""The quick line, at a keyboard and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser import play


class Board:
    def __init__(self, gm):
        self.gm, self.campaign = gm, play.seat(gm)
        self.ann = play.add(gm, self.campaign, "Ann", npc=False)
        play.add(gm, self.campaign, "Goblin", count=3, attacks=[{"name": "Spear", "damage": "1d imp"}])
        self.page = gm.open(f"/c/{self.campaign}/")
        self.field, self.preview = self.page.get_by_label("Quick line"), self.page.locator("#line-preview")
        self.field.focus()

    def enter(self, *lines):
        """As fast as a script can, with no wait for any preview."""
        for line in lines:
            self.page.keyboard.insert_text(line)
            self.page.keyboard.press("Enter")

    def history(self):
        return self.gm.api.get(f"campaigns/{self.campaign}/history/")["results"]


@pytest.fixture
def board(phone):
    return Board(phone(relayed=True))


def test_enter_applies_the_dice_that_were_shown(board):
    expect(board.page.locator("#line-help")).to_be_visible()
    play.assert_accessible(board.page)
    board.field.fill("gob 9 cut")
    expect(board.preview).to_contain_text("Goblin 1, Goblin 2 or Goblin 3")
    board.field.fill("Goblin three twenty d crushing.")
    expect(board.preview).to_contain_text("Goblin 3: 20d cr, torso")
    shown = board.preview.inner_text()
    play.assert_accessible(board.page)

    board.field.press("Enter")
    board.field.press("Enter")

    expect(board.page.locator("#latest")).to_contain_text("Goblin 3 took")
    hit, earlier = board.history()[:2]
    assert f"rolled {hit['parts'][0]['hits'][0]['rolled']}" in shown
    assert earlier["kind"] != "hit"
    expect(board.field).to_have_value("")
    expect(board.field).to_be_focused()


def test_lines_typed_ahead_go_in_order_and_none_is_an_older_preview(board):
    board.field.fill("ann 2 cut")
    expect(board.preview).to_contain_text("Ann: 2 cut")
    board.gm.link.delay = 0.1
    board.field.fill("")

    board.enter("fight", "gob 1 2 cut", "next", "next")

    expect(board.page.locator("#turn")).to_contain_text("Round 2")
    assert [each["kind"] for each in board.history()[:4]] == ["turn", "turn", "hit", "fight"]
    assert play.wounds(board.gm, board.ann) == []


def test_time_waits_until_its_warnings_have_been_seen(board):
    board.enter("ann 6 cut")
    expect(board.page.locator("#rolls")).to_be_visible()

    board.enter("10 min")

    expect(board.preview).to_contain_text("Going ahead rolls for Ann")
    expect(board.field).to_have_value("10 min")
    assert board.history()[0]["kind"] == "hit"
    board.page.wait_for_timeout(700)
    board.field.press("Enter")
    expect(board.page.locator("#latest")).to_contain_text("passed")


def test_a_line_that_cannot_be_read_holds_back_those_behind_it(board):
    with play.holding_posts(board.page):
        board.enter("gob 2 cut", "fight")

    expect(board.page.locator("#line-held")).to_contain_text(
        "Not applied: “gob 2 cut”, “fight”. Goblin 2: say"
    )
    assert board.history()[0]["kind"] == "character"
    board.field.press("ArrowUp")
    expect(board.field).to_have_value("fight")
