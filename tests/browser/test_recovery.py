"""Injury Points from the shot to the last day of rest."""

from playwright.sync_api import expect

from tests.browser import play

MOST_STEPS = 20


def test_shot_bleeding_shock_first_aid_surgery_and_weeks_of_rest(phone):
    gm = phone()
    campaign = play.seat(gm, tech_level=8)
    # The clock waits for each roll, so that the story's dice are all typed in.
    gm.api.patch(f"campaigns/{campaign}/", halt="rolls")
    arnie = play.add(gm, campaign, "Arnie", npc=False)
    page = gm.open(f"/characters/{arnie}/")
    effects = page.locator("#urgent")

    def treat(treatment):
        play.follow(page, treatment)
        page.get_by_label("Skill", exact=True).fill("15")
        play.write(page, "Start")
        play.answer(page, treatment, 9)

    play.hit(page, "Arnie", "torso", "pi", 6)
    play.answer(page, "Fracture", 7)
    play.answer(page, "Internal bleeding", 11)
    play.answer(page, "Shock", 11)
    for trouble in ("Bleeding, torso", "Internal bleeding", "Shock"):
        expect(effects).to_contain_text(trouble)

    treat("Bandage")
    expect(effects).not_to_contain_text("Bleeding, torso")
    treat("Treat shock")
    treat("Surgery")
    expect(effects).not_to_contain_text("Internal bleeding")
    expect(page.locator("#body")).to_contain_text("Should be gone by day")

    for _ in range(MOST_STEPS):
        sheet = gm.api.get(f"characters/{arnie}/")
        if sheet["rolls"]:
            gm.api.post(f"rolls/{sheet['rolls'][0]['id']}/", total=5)
        elif "shock" in [each["kind"] for each in sheet["conditions"]]:
            gm.api.post(f"campaigns/{campaign}/clock/", seconds=3600)
    expect(effects).not_to_contain_text("Shock")

    play.follow(page, "Board")
    for week in (1, 2, 3):
        play.write(page, "+1 week")
        expect(page.locator("#clock")).to_contain_text(f"Day {7 * week + 1},")
    expect(page.locator(f"#card-{arnie}")).to_contain_text("Unhurt")
    play.follow(page, "Arnie")
    expect(page.locator("#body")).to_contain_text("No wounds or bruises")
