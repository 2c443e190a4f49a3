import msgspec

from campaign.history.character_history import CharacterHistory
from campaign.views.history.charts import landmarks, plots
from injuries.rules.duration import DAY, MINUTE
from tests.history.scenes import answer, bleed_to_six, make_format_1, wait


def story(table, **options):
    return table.owner.get(f"characters/{table.arnie}/history/", options)


def test_a_wound_is_followed_from_blow_to_healed(table):
    table.hit(table.arnie, "2 burn", attacker=table.orc)  # 2 IP, and burns do not bleed
    table.wait(60 * DAY, halt="never")
    told = story(table)
    [wound] = [each for each in told["lives"] if not each["bruise"]]
    assert (wound["attacker"], wound["place"], wound["points"], wound["left"]) == ("Orc", "Torso", 2, 0)
    assert wound["began"] < wound["ended"] < wound["began"] + 60 * DAY
    assert [each["injury"] for each in told["readings"]] == [0, 2, 0]


def test_hits_are_counted_by_location_and_undone_ones_are_not(table):
    for location in ("left_arm", "torso", "left_arm"):
        table.hit(table.arnie, "1 cut", location)
    table.undo(table.hit(table.arnie, "1 cut", "face"))
    told = story(table)
    assert [(each["label"], each["hits"]) for each in told["struck"]] == [("Left arm", 2), ("Torso", 1)]
    assert "face" not in [each["location"] for each in told["lives"]]


def test_scars_are_listed(table):
    scar = {"kind": "add_condition", "condition": "scar", "location": "face", "note": "From the ford"}
    table.gm.post(f"characters/{table.arnie}/treatments/", scar)
    assert [(each["label"], each["place"], each["note"]) for each in story(table)["marks"]] == [
        ("Scar", "Face", "From the ford")
    ]


def test_a_long_story_says_that_it_is_cut_short(table, monkeypatch):
    monkeypatch.setattr("campaign.history.character_history.LATEST", 2)
    for _ in range(4):
        table.hit(table.arnie, "1 cut")
    assert (story(table)["complete"], story(table)["struck"][0]["hits"]) == (False, 2)
    assert (story(table, whole=True)["complete"], story(table, whole=True)["struck"][0]["hits"]) == (True, 4)


def page(table):
    return " ".join(table.owner.web.get(f"/characters/{table.arnie}/history/").text.split())


def drawn(table, now):
    return {each.peak.total: each for each in plots(msgspec.convert(story(table), CharacterHistory), now)}


def test_the_worst_moment_inside_a_step_is_kept(table):
    step = bleed_to_six(table)
    told = story(table)
    assert told["peaks"][1] == {
        "total": "bloodloss",
        "points": 6,
        "at": 19 * MINUTE,
        "entry": step,
        "exact": True,
    }
    assert told["readings"][-1]["bloodloss"] < 6
    assert "6 at worst on" in page(table)
    rows = landmarks(msgspec.convert(told, CharacterHistory).turning_points)
    assert next((each.at, each.bloodloss) for each in rows if each.entry == step) == (19 * MINUTE, 6)


def test_an_old_step_is_drawn_as_not_known(table):
    bleed_to_six(table)
    make_format_1()
    left = table.sheet(table.arnie)["bloodloss"]["points"]
    assert f"at least {left} on" in page(table)
    assert "at worst" not in page(table)
    assert "What happened in between is not known" in page(table)
    plot = drawn(table, 14 * MINUTE + 2 * DAY)["bloodloss"]
    assert plot.unknown.endswith(f"M0 {round(100 - 100 / left, 2):g}L100 0")
    assert plot.line.endswith("H0M100 0H100")


def test_blood_that_is_lost_and_regained_within_a_step_has_a_chart(table):
    table.hit(table.arnie, "3 cut")
    answer(table, table.arnie)
    wait(table, 7 * DAY, [12] * 4)
    plot = drawn(table, 7 * DAY)["bloodloss"]
    assert (plot.now, plot.peak.points, plot.peak.at) == (0, 4, 4 * MINUTE)
    # Four minutes of a week have no width, but the line still goes to the top, where there is a dot.
    assert ("H0.04V0H" in plot.line, plot.dot) == (True, "M0.04 0h.01")


def test_a_wound_is_gone_on_the_day_that_it_healed(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.arnie, "7 burn")
    answer(table, table.arnie)
    wait(table, 14 * DAY)  # 1 HP for each day's roll
    [wound] = story(table)["lives"]
    assert wound["ended"] == 7 * DAY
    assert drawn(table, 14 * DAY)["injury"].line.endswith("H50V100H100")


def test_a_wound_that_a_later_roll_makes_is_its_own_blows(cast):
    table = cast.begin(ruleset="conditional")
    ogre = table.hit(table.arnie, "2d cr", attacker=table.add("Ogre", hidden=False), attack="Club")
    table.hit(table.arnie, "1 cr", "left_leg", attacker=table.lurker, attack="Claw")
    answer(table, table.arnie, damage=10)
    lives = {each["location"]: each for each in story(table)["lives"]}
    club = {"entry": ogre["entry"]["id"], "attacker": "Ogre", "weapon": "Club", "effect": ""}
    assert (lives["torso"]["attacker"], lives["torso"]["cause"]) == ("Ogre", club)
    assert lives["torso"]["rolls"][0]["text"].startswith("Damage roll: ")
    assert (lives["left_leg"]["attacker"], lives["left_leg"]["cause"]["weapon"]) == ("someone", "")
    assert not any("Damage roll" in each["text"] for each in lives["left_leg"]["rolls"])
    assert "from Ogre, with Club" in page(table)


def test_a_wound_that_comes_and_goes_within_a_step_has_a_life(cast):
    table = cast.begin(ruleset="hit_points")
    table.gm.post(f"characters/{table.arnie}/effects/", {"name": "Bane", "delay": 60, "damage": "2 tox"})
    wait(table, 7 * DAY)
    [life] = story(table)["lives"]
    assert (life["points"], life["began"], life["left"], life["cause"]["effect"]) == (2, 60, 0, "Bane")


def test_a_wounds_rolls_keep_an_npcs_dice_from_players(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.arnie, "1d+5 cr", attacker=table.orc)
    answer(table, table.arnie)

    def labels(person):
        [life] = person.get(f"characters/{table.arnie}/history/")["lives"]
        return [each["text"].partition(":")[0] for each in life["rolls"]]

    assert labels(table.gm) == ["Damage", *labels(table.owner)]
    assert "Knockdown" in labels(table.owner)[0]
