"""From a wound, bruise or scar to the blow that made it."""

import pytest

from campaign.models import Entry
from injuries.rules import registry
from injuries.rules.duration import DAY, HOUR
from tests.history.scenes import answer, make_format_1, treat, wait
from tests.transfer.files import bring_in
from tests.transfer.test_released import FILES

SECRET_VENOM = {"name": "Bane", "damage": "2 tox", "secret": True}


def strike(table, damage, location="torso", **more):
    return table.hit(table.arnie, damage, location, **more)["entry"]["id"]


def cause(table, thing, person=None, **options):
    return (person or table.other).get(f"characters/{table.arnie}/injuries/{thing['id']}/cause/", options)


def conditions(table):
    return {each["kind"]: cause(table, each)["entry"] for each in table.sheet(table.arnie)["conditions"]}


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_one_tap_leads_from_each_wound_to_its_blow(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    blows = [strike(table, "2 burn", each, attacker=table.orc, attack="Torch") for each in ("torso", "face")]
    page = table.other.web.get(f"/characters/{table.arnie}/").text
    for wound, blow in zip(table.sheet(table.arnie)["wounds"], blows, strict=True):
        assert cause(table, wound) == {"entry": blow, "attacker": "Orc", "weapon": "Torch", "effect": ""}
        link = f"/characters/{table.arnie}/injuries/{wound['id']}/cause/"
        assert f'href="{link}"' in page
        assert table.other.web.get(link).url == f"/entries/{blow}/"


@pytest.mark.parametrize(
    ("ruleset", "damage", "totals", "kind"),
    [
        ("injury_points", "9 cut", {"amputation": 18}, "amputated"),
        ("injury_points", "9 cr", {"fracture": 14}, "fracture"),
        ("injury_points", "9 cr", {"lasting_harm": 14}, "permanent_injury"),
        ("hit_points", "12 cut", {}, "dismembered"),
        ("hit_points", "6 cr", {"crippling": 18}, "permanently_crippled"),
        ("conditional", "3d+9 cut", {"damage": 10}, "dismembered"),
        ("conditional", "2d cr", {"damage": 10}, "crippled"),
        ("semi_cumulative", "12 cr", {}, "crippled"),
    ],
)
def test_lasting_harm_goes_back_to_its_blow_though_it_is_rolled_later(cast, ruleset, damage, totals, kind):
    table = cast.begin(ruleset=ruleset)
    strike(table, "1 cr", "left_leg")
    blow = strike(table, damage, "left_arm", effect=SECRET_VENOM)
    strike(table, "1 cr", "right_leg")
    answer(table, table.arnie, **totals)
    table.gm.post(f"campaigns/{table.id}/fight/end/")
    answer(table, table.arnie, **totals)
    assert conditions(table)[kind] == blow


@pytest.mark.parametrize("ruleset", ["injury_points", "hit_points", "conditional"])
def test_a_limb_that_is_crippled_again_goes_back_to_the_newer_blow(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    _, second = (strike(table, "9 cr", "left_arm") for _ in range(2))
    assert conditions(table)["crippled"] == second


def test_wounds_that_combine_go_back_to_the_blow_that_filled_the_row(cast):
    table = cast.begin(ruleset="semi_cumulative")
    blows = [strike(table, "1 burn") for _ in range(6)]
    [merged] = table.sheet(table.arnie)["wounds"]
    assert cause(table, merged)["entry"] == blows[-1]


def test_a_scar_outlives_its_ruleset_with_its_cause(cast):
    table = cast.begin(ruleset="hit_points")
    blow = strike(table, "12 cut", "left_arm")
    answer(table, table.arnie)
    wait(table, 30 * DAY)
    table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "endless_horizons"})
    assert conditions(table) == {"scar": blow}


@pytest.mark.parametrize("old", [False, True])
def test_a_past_sheet_leads_to_the_blows_of_its_time(table, old):
    first = strike(table, "1 cr", lethality=5)
    cut = strike(table, "2 burn", "face")
    wait(table, HOUR)
    second = strike(table, "3 cr", lethality=5)
    scar = treat(table, table.arnie, "add_condition", condition="scar", location="face")
    if old:
        make_format_1()
    sheet = table.sheet(table.arnie)
    [bruise], [wound] = [each for each in sheet["bruises"] if each["location"] == "torso"], sheet["wounds"]
    assert (cause(table, bruise)["entry"], cause(table, bruise, at=cut)["entry"]) == (second, first)
    assert conditions(table)["scar"] == scar
    lives = {
        each["id"]: each["cause"]["entry"]
        for each in table.other.get(f"characters/{table.arnie}/history/")["lives"]
    }
    assert (lives[bruise["id"]], lives[wound["id"]]) == (second, cut)
    treat(table, table.arnie, "heal_fully")
    assert cause(table, wound)["entry"] == cut
    assert (
        f"{wound['id']}/cause/?at={cut}"
        in table.other.web.get(f"/entries/{cut}/characters/{table.arnie}/").text
    )


@pytest.mark.parametrize("delay", [0, 10])
def test_a_player_is_not_led_to_a_secret_effect(cast, delay):
    table = cast.begin(ruleset="hit_points")
    blow = strike(
        table, "1 cr", attacker=table.orc, effect=SECRET_VENOM | ({"delay": delay} if delay else {})
    )
    wait(table, 60)
    wound = table.sheet(table.arnie)["wounds"][-1]
    unknown = {"entry": None, "attacker": "", "weapon": "", "effect": "an unknown cause"}
    assert cause(table, wound, table.gm) == {"entry": blow, "attacker": "Orc", "weapon": "", "effect": "Bane"}
    assert cause(table, wound) == unknown
    assert table.other.get(f"characters/{table.arnie}/history/")["lives"][0]["cause"] == unknown
    page = table.other.web.get(f"/characters/{table.arnie}/injuries/{wound['id']}/cause/", follow=True)
    assert page.redirect_chain == [(f"/characters/{table.arnie}/history/", 302)]
    assert "What caused that is not known." in page.text


def test_only_what_was_on_a_sheet_that_the_viewer_sees_has_a_cause(table):
    hit = table.hit(table.arnie, "9 cut")["characters"][0]
    hidden = table.hit(table.lurker, "1 cut")["entry"]["id"]
    path = f"characters/{table.arnie}/injuries"
    for thing in (
        hit["rolls"][0]["id"],
        f"{table.arnie}-999",
        f"{table.barney}-1",
        f"{table.arnie}-{'9' * 40}",
        "0",
    ):
        table.other.get(f"{path}/{thing}/cause/", status=404)
    table.other.get(f"{path}/{hit['wounds'][0]['id']}/cause/", {"at": hidden}, status=404)
    [wound] = table.hit(table.orc, "2 burn")["characters"][0]["wounds"]
    table.other.get(f"characters/{table.orc}/injuries/{wound['id']}/cause/", status=403)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name.split(".")[0])
def test_a_released_files_wounds_lead_to_their_entries(cast, file):
    bring_in(cast.gm, file.read_bytes())
    blow = Entry.objects.filter(kind="hit").latest("number")
    barney = blow.records.get().character.public_id
    assert cast.gm.web.get(f"/characters/{barney}/history/").status_code == 200
    newest = cast.gm.get(f"characters/{barney}/")["wounds"][-1]
    assert cast.gm.get(f"characters/{barney}/injuries/{newest['id']}/cause/")["entry"] == blow.public_id
