"""Every page is clean under axe-core in light and dark, and fits a screen 320 pixels wide."""

import pytest
from django.urls import reverse

from injuries.rules import registry
from tests.browser import play
from tests.routes import routes
from tests.test_access import ACCESS

# Downloads, fragments, and the pages that test_accounts.py reaches with the links that they need.
NOT_HERE = {
    "healthz",
    "live",
    "history-csv",
    "recap-markdown",
    "export",
    "portrait",
    "entry-parts",
    "passage",
}
NOT_HERE |= {"sign-in", "one-time-link", "accounts", "download-backup"}
NOT_HERE |= {"manifest", "screen-live"}
NOT_HERE |= {"try-rulesets", "try-other-rulesets", "try-house-rules"}
NOT_HERE |= {"hit-parts", "log"}
PAGES = [
    name for name, methods in ACCESS.items() if "get" in methods and ":" not in name and name not in NOT_HERE
]
BUILT_FROM_THE_RULESET = ["sheet", "hit", "edit-character", "settings"]


def furnished(gm, player, ruleset):
    """A campaign in mid-fight, and a function that gives the address of any page in it."""
    campaign = play.seat(gm, player, ruleset=ruleset)
    barney = play.add(gm, campaign, "Barnabas Winterbottom-Featherstonehaugh", owner=player.api.name)
    orc = play.add(gm, campaign, "Orc", hidden=False, attacks=[{"name": "Axe", "damage": "2d cut"}])
    gm.api.post(f"characters/{barney}/remedies/", preset="major_healing", doses=2)
    gm.api.post(f"campaigns/{campaign}/sessions/", name="The ford")
    gm.api.post(f"campaigns/{campaign}/fight/")
    gm.api.post(f"characters/{orc}/hits/", damage="5 cr")
    hit = gm.api.post(f"characters/{barney}/hits/", damage="7 cut", location="left_arm", attacker=orc)
    values = {
        "campaign_id": campaign,
        "character_id": barney,
        "entry_id": hit["entry"]["id"],
        "injury_id": hit["characters"][0]["wounds"][0]["id"],
        "code": gm.api.post(f"campaigns/{campaign}/invites/")["code"],
        "encounter_id": gm.api.post(
            f"campaigns/{campaign}/encounters/", name="Ford", members=[{"template": orc}]
        )["id"],
        "proposal_id": player.api.post(f"characters/{orc}/proposals/", damage="1d cut")["id"],
        "screen_key": gm.api.post(f"campaigns/{campaign}/displays/")["url"].split("/")[-2],
        "kind": "set_activity",
    }
    [current] = gm.api.get(f"campaigns/{campaign}/sessions/")["results"]

    def address(name):
        query = {"recap": {"session": current["id"]}, "use-remedy": {"remedy": "Major Healing"}}.get(name)
        return reverse(name, kwargs={each: values[each] for each in routes()[name]}, query=query)

    return address


def test_the_gms_pages(phone):
    gm = phone()
    address = furnished(gm, phone(), "injury_points")

    for name in PAGES:
        play.assert_accessible(gm.open(address(name)))


def test_the_pages_that_differ_for_a_player_or_a_stranger(phone):
    player = phone()
    address = furnished(phone(), player, "injury_points")

    for name in ("board", "sheet", "cast", "people", "settings", "history"):
        play.assert_accessible(player.open(address(name)))
    play.assert_accessible(phone(signed_in=False).open(address("join")))


@pytest.mark.parametrize("ruleset", registry.KEYS[1:])
def test_the_pages_that_are_built_from_the_ruleset(phone, ruleset):
    gm = phone()
    address = furnished(gm, phone(), ruleset)

    for name in BUILT_FROM_THE_RULESET:
        play.assert_accessible(gm.open(address(name)))
