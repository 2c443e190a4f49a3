import csv
import re
from pathlib import Path

from playwright.sync_api import expect

from campaign.history.story.reading import PAGE_SIZE
from tests.browser.play import go, write

HOLD = """(key) => {
  for (const repeat of [false, true, true, true]) {
    const press = new KeyboardEvent("keydown", { key, repeat, bubbles: true, cancelable: true });
    document.body.dispatchEvent(press);
  }
}"""


class Evening:
    """A session with a fight in it, played through the API."""

    def __init__(self, gm, player):
        self.api = api = gm.api
        self.id = api.post("campaigns/", name="The Salt Road", ruleset="injury_points")["id"]
        self.history = f"/c/{self.id}/history/"
        player.api.post(f"invites/{self.post('invites/')['code']}/accept/")
        self.barney = self.post("characters/", name="Barney", npc=False, armor={"torso": "2/3"})["id"]
        self.orc = self.post("characters/", name="Orc", hidden=False)["id"]
        self.lurker = self.post("characters/", name="Zyxwold")["id"]
        self.session = self.post("sessions/", name="The ford")["session"]
        self.post("fight/")
        self.first_hit = self.hit(self.barney, "9 cut", "torso", attacker=self.orc, attack="Axe")
        self.hit(self.orc, "5 imp", "right_leg", attacker=self.barney)
        self.hit(self.barney, "2 burn", "left_arm", attacker=self.lurker)
        self.post("fight/end/")
        self.post("notes/", text="The ferryman is a spy", secret=True)

    def post(self, path, **data):
        return self.api.post(f"campaigns/{self.id}/{path}", **data)

    def hit(self, character, damage, location, **more):
        return self.api.post(f"characters/{character}/hits/", damage=damage, location=location, **more)[
            "entry"
        ]["id"]


def entry(page, text):
    return page.locator(".entry").filter(has_text=text).first


def test_a_gm_reviews_undoes_and_recaps_a_session(phone):
    gm = phone(timezone_id="Pacific/Kiritimati")
    page = gm.open(Evening(gm, phone()).history)
    expect(page.locator("script[data-zone='Pacific/Kiritimati']")).to_be_attached()
    page.wait_for_load_state()

    hit = entry(page, "Zyxwold left Barney with")
    hit.locator("summary").tap()
    expect(hit.locator(".working")).to_contain_text("2 burn")

    page.get_by_text("Add a note").tap()
    page.get_by_label("Note", exact=True).fill("We keep the axe")
    go(page.get_by_role("button", name="Add note"))
    entry(page, "We keep the axe").locator("summary").tap()
    write(page, "Undo")
    expect(page.locator(".undone .entry-note")).to_have_css("text-decoration-line", "line-through")
    write(page, "Redo")
    expect(page.locator(".undone")).to_have_count(0)

    go(page.get_by_role("button", name="End session"))
    expect(page.get_by_role("heading", level=1)).to_have_text("The ford")
    expect(page.get_by_role("main")).to_contain_text("someone")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").tap()
    markdown = Path(download.value.path()).read_text(encoding="utf-8")
    assert "We keep the axe" in markdown
    assert "ferryman" not in markdown
    expect(page.locator("#share [aria-busy]")).to_have_count(0)


def test_a_player_filters_the_story_and_steps_through_a_sheet(phone):
    player = phone()
    evening = Evening(phone(), player)
    page = player.open(evening.history)
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("Zyxwold|ferryman"))
    go(page.get_by_role("link", name="Every entry"))
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("Zyxwold|ferryman"))

    page.get_by_text("Filters").tap()
    page.get_by_label("Character").select_option(label="Barney")
    page.get_by_label("Kind").select_option(label="Hit")
    go(page.get_by_role("button", name="Filter"))
    expect(page).to_have_url(re.compile(f"character={evening.barney}&kind=hit"))
    expect(page.locator(".entry")).to_have_count(2)

    entry(page, "Someone attacked").locator("summary").tap()
    page.get_by_role("link", name="Barney’s sheet then").tap()
    expect(page.get_by_label("The moment shown")).to_contain_text("Someone left Barney")
    page.get_by_role("link", name="Back", exact=True).tap()
    expect(page.get_by_label("The moment shown")).to_contain_text("Orc's axe left Barney")
    expect(page.get_by_role("main").locator("form")).to_have_count(0)
    for top in (0, 300):
        page.evaluate("(top) => scrollTo(0, top)", top)
        expect(page.get_by_label("The moment shown")).to_be_in_viewport(ratio=1)


def test_a_new_entry_arrives_without_wiping_a_half_written_note(phone):
    player = phone()
    evening = Evening(phone(), player)
    page = player.open(evening.history)
    page.get_by_text("Add a note").tap()
    page.get_by_label("Note", exact=True).fill("Half a thou")
    evening.post("notes/", text="The river rises")
    expect(entry(page, "The river rises")).to_be_visible()
    expect(page.get_by_label("Note", exact=True)).to_have_value("Half a thou")


def test_a_fight_is_stepped_through_with_the_arrow_keys(desktop):
    gm = desktop(relayed=True)
    evening = Evening(gm, desktop())
    page = gm.open(evening.history)
    gm.open(f"/entries/{evening.first_hit}/board/")
    moment = page.get_by_label("The moment shown")

    gm.link.delay = 0.1
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".stepper [aria-busy]")).to_have_count(0)
    expect(moment).to_contain_text("Zyxwold left Barney")
    expect(page.locator("#announcer")).to_contain_text("Zyxwold left Barney")

    # A key that is held down stores up no steps.
    page.evaluate(HOLD, "ArrowLeft")
    expect(page.locator(".stepper [aria-busy]")).to_have_count(0)
    expect(moment).to_contain_text("Barney left Orc")

    gm.link.delay = 0
    page.reload()
    expect(moment).to_contain_text("Barney left Orc")
    page.go_back(wait_until="commit")
    expect(page).to_have_url(re.compile(f"{evening.history}$"))


def test_each_part_of_a_long_recap_is_copied_by_itself(phone):
    gm = phone()
    evening = Evening(gm, phone())
    for word in ("north", "south"):
        evening.post("notes/", text=f"{word} " * 250)
    page = gm.open(f"/c/{evening.id}/recap/?session={evening.session}")
    page.evaluate("addEventListener('copy', ({ target }) => { window.copied = target.value })")
    shared = gm.api.get(f"campaigns/{evening.id}/recap/?session={evening.session}&for_players=true")
    page.get_by_role("button", name="Copy part 2").tap()
    expect(page.locator("#share")).to_contain_text("Copied")
    assert page.evaluate("window.copied") == shared["messages"][1]
    page.evaluate("live.refresh()")
    expect(page.locator("#share")).to_contain_text("Copied")

    page.emulate_media(media="print")
    expect(page.locator("#share")).to_be_hidden()
    expect(page.locator(".fared")).to_be_visible()


def test_an_open_passage_takes_in_a_late_roll(phone):
    gm = phone()
    evening = Evening(gm, phone())
    page = gm.open(evening.history)
    blow = entry(page, "Orc's axe left Barney")
    blow.locator("summary").tap()
    expect(blow.get_by_role("link", name="1 entry")).to_be_visible()
    rolls = gm.api.get(f"characters/{evening.barney}/")["rolls"]
    gm.api.post(f"rolls/{rolls[0]['id']}/", ruling="pass")
    expect(blow.get_by_role("link", name="2 entries")).to_be_visible()
    expect(blow.locator(".working")).to_contain_text("The GM’s ruling")


def test_the_csv_holds_what_the_filters_beside_it_select(phone):
    gm = phone()
    page = gm.open(Evening(gm, phone()).history)

    def kinds_downloaded():
        with page.expect_download() as download:
            page.get_by_role("button", name="Download CSV").tap()
        with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
            return {row["Kind"] for row in csv.DictReader(file)}

    page.get_by_text("Filters").tap()
    page.get_by_label("Kind").select_option(label="Hit")
    assert kinds_downloaded() == {"Hit"}

    go(page.get_by_role("button", name="Filter"))
    page.get_by_text("Add a note").tap()
    page.get_by_label("Note", exact=True).fill("We keep the axe")
    go(page.get_by_role("button", name="Add note"))
    page.get_by_text("Filters").tap()
    assert kinds_downloaded() == {"Hit"}


def test_an_open_passage_keeps_its_place_as_play_goes_on(phone):
    gm = phone()
    evening = Evening(gm, phone())
    page = gm.open(evening.history)
    blow = entry(page, "Orc's axe left Barney")
    blow.locator("summary").tap()
    expect(blow.locator(".working")).to_be_visible()

    evening.post("sessions/end/")
    evening.post("sessions/", name="The mill")
    evening.post("notes/", text="The river rises")
    expect(entry(page, "The river rises")).to_be_attached()
    expect(blow.locator(".working")).to_be_in_viewport()

    for number in range(PAGE_SIZE):
        evening.post("notes/", text=str(number))
    expect(page.get_by_role("link", name="What came next")).to_be_attached()
    expect(blow.locator(".working")).to_be_in_viewport()
