from campaign.history.character_history import CharacterHistory, Reading
from campaign.views.history.charts import plots
from injuries.rules.duration import DAY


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


def test_a_chart_jumps_at_a_hit_and_slopes_while_time_passes():
    readings = [Reading("a", 100, 100, "hurt", 4, 0, 0), Reading("b", 150, 175, "hurt", 1, 0, 0)]
    [plot] = plots(CharacterHistory(True, "IP", readings, [], [], []), now=200)
    assert plot.line == "M0 100L0.0 0.0H50.0L75.0 75.0H100"
    assert (plot.peak, plot.peak_at, plot.now) == (4, 100, 1)
