"""The story: what makes a passage, and that it stays whole."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.actions.triage import treat_everyone
from campaign.actions.write import Submission
from campaign.history.story import gathering, reading
from injuries.rules import registry
from injuries.rules.duration import DAY
from tests.history.scenes import (
    DiceThenLow,
    answer,
    fight_scene,
    make_format_1,
    note,
    start_session,
    story,
    treat,
    wait,
)

BROKEN_ARM = (
    "Orc's axe left Arnie with a Serious wound to the left arm, crippling it. "
    "Arnie began to bleed and suffered a simple fracture."
)


def told(table, person=None, **filters):
    passages = story(table, person or table.gm, **filters)
    return [" ".join(filter(None, [each["opening"], *each["lines"], each["note"]])) for each in passages]


def axe(table):
    """6 IP to an arm, with rolls owed."""
    return table.hit(table.arnie, "4 cut", "left_arm", attacker=table.orc, attack="Axe")["entry"]["id"]


def break_the_arm(table):
    """The roll for a fracture is missed by 1."""
    while (roll := table.sheet(table.arnie)["rolls"][0])["kind"] != "fracture":
        table.gm.post(f"rolls/{roll['id']}/", {"ruling": "pass"})
    return answer(table, table.arnie, fracture=roll["target"] + 1)["fracture"]


def fight(table, action=""):
    return table.gm.post(f"campaigns/{table.id}/fight/{action}")


def test_a_new_campaign_has_no_story_and_says_so(table):
    assert told(table) == []
    assert "Nothing has happened to anybody yet" in table.gm.web.get(f"/c/{table.id}/history/").text


def test_a_blow_and_its_late_rolls_are_one_passage(table):
    blow = axe(table)
    note(table, table.gm, "Pizza")
    roll = break_the_arm(table)
    assert told(table) == [BROKEN_ARM, "Pizza"]
    passage = story(table, table.gm)[0]
    assert (passage["id"], passage["may_undo"]) == (blow, True)
    assert roll in passage["entries"]


def test_one_roll_all_is_shared_among_the_blows_that_it_answers(table, monkeypatch):
    table.hit(table.arnie, "4 cut", "left_arm")
    table.hit(table.arnie, "4 cut", "right_arm")
    rolls = table.gm.post(f"campaigns/{table.id}/rolls/")["entry"]["id"]
    whole = story(table, table.gm)
    assert [each["entries"][1:] for each in whole if each["kind"] == "hit"] == [[rolls], [rolls]]
    monkeypatch.setattr(reading, "ENTRIES_READ", 1)
    assert story(table, table.gm) == whole


def test_a_roll_that_is_undone_leaves_its_passage(table):
    axe(table)
    table.gm.post(f"entries/{break_the_arm(table)}/undo/", {"cascade": True})
    note(table, table.gm, "Pizza")
    assert told(table) == [BROKEN_ARM.replace(" and suffered a simple fracture", ""), "Pizza"]


def test_what_was_just_undone_stays_until_play_goes_on(table):
    table.undo(table.hit(table.arnie, "1 cut"))
    [passage] = story(table, table.gm)
    assert (passage["undone"], passage["may_undo"], passage["may_redo"]) == (True, False, True)
    note(table, table.gm, "Pizza")
    assert told(table) == ["Pizza"]


def test_a_roll_made_long_after_its_blow_is_told_where_it_was_made(table, monkeypatch):
    monkeypatch.setattr(gathering, "LONGEST_OWED", 1)
    axe(table)
    note(table, table.gm, "Pizza")
    break_the_arm(table)
    assert told(table)[1:] == ["Pizza", "Arnie suffered a simple fracture of the left arm."]


@pytest.mark.parametrize("read", [1, 2, 3, 5])
def test_a_passage_is_whole_and_told_once_wherever_pages_end(table, monkeypatch, read):
    axe(table)
    note(table, table.gm, "Pizza")
    break_the_arm(table)
    monkeypatch.setattr(reading, "ENTRIES_READ", read)
    assert told(table) == [BROKEN_ARM, "Pizza"]


def test_a_page_ends_before_a_run_of_steps_and_not_within_it(table, monkeypatch):
    for _ in range(3):
        wait(table, DAY)
    for text in "ab":
        note(table, table.gm, text)
    monkeypatch.setattr(reading, "ENTRIES_READ", 4)
    assert told(table) == ["3 days passed.", "a", "b"]


def test_a_page_ends_early_when_its_entries_are_about_many(table, monkeypatch):
    for _ in range(3):
        table.hit(table.barney, "1 cut", hits=[{}, {"character": table.arnie}])
    whole = told(table)
    monkeypatch.setattr(gathering, "MOST_PARTS", 3)
    assert told(table) == whole


def test_filters_keep_passages_whole(table):
    session = start_session(table)
    start = fight(table)["entry"]["id"]
    axe(table)
    fight(table, "end/")
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    break_the_arm(table)
    for filters in ({"session": session}, {"fight": start}, {"character": table.arnie}):
        assert BROKEN_ARM in told(table, **filters)
    for filters in ({"kind": "hit"}, {"kind": "roll"}, {"q": "simple"}, {"q": "broken arm"}):
        assert told(table, **filters) == [BROKEN_ARM]


def test_asking_for_time_leaves_out_the_blows_whose_rolls_a_step_made(table):
    axe(table)
    step = wait(table, 1)
    assert step in story(table, table.gm)[0]["entries"]
    assert told(table, kind="clock") == ["1 second passed."]


def test_a_search_shows_what_the_story_passes_over(table):
    assert told(table, q="Barney") == ["gm changed the cast. Barney was added."]


def test_a_fight_reads_by_rounds_without_its_turns(table):
    fight(table)
    table.hit(table.arnie, "1 cut", attacker=table.orc)
    for _ in range(8):
        fight(table, "next/")
    table.hit(table.orc, "1 cut", attacker=table.arnie)
    fight(table, "end/")
    assert [each["round"] for each in story(table, table.gm)] == [None, 1, 3, None]
    assert told(table, table.owner) == [
        "Barney, Arnie and Orc came to blows.",
        "Orc left Arnie with a Trivial wound to the torso.",
        "Arnie left Orc scratched.",
        "The fight ended after 3 rounds.",
    ]
    page = table.owner.web.get(f"/c/{table.id}/history/").text
    assert [page.count(f"<h4>Round {number}</h4>") for number in (1, 2, 3)] == [1, 0, 1]


def test_nobody_is_well_again_until_their_limb_has_mended(cast):
    table = cast.begin(ruleset="conditional")
    table.hit(table.arnie, "6 cr", "left_leg")
    wait(table, 200 * DAY)
    [line] = story(table, table.gm)[-1]["lines"]
    assert line == "Arnie regained the use of the left leg and was well again on day 15."


@pytest.mark.parametrize("steps", [1, 7])
def test_a_week_is_a_line_for_each_character_and_the_party_is_first(table, steps):
    late = table.add("Zed", owner="owner")
    for each in (table.orc, late):
        treat(table, each, "add_wound", points=1, location="torso")
    for _ in range(steps):
        wait(table, 7 * DAY // steps)
    *_, week = story(table, table.gm)
    assert week["opening"] == "A week passed."
    assert week["lines"] == [
        f"{name} healed 1 IP of wounds and was well again on day 3." for name in ("Zed", "Orc")
    ]
    assert len(week["entries"]) == steps


def test_a_run_of_steps_ends_with_its_session(table):
    wait(table, DAY)
    start_session(table)
    wait(table, DAY)
    assert told(table) == ["A day passed.", "A day passed."]


def test_a_treatment_and_its_roll_are_one_passage(table):
    table.hit(table.arnie, "2 cut")
    answer(table, table.arnie)
    treat(table, table.arnie, "first_aid", healer=table.barney, skill=12, wait=True)
    assert told(table)[1:] == ["Barney tended Arnie. Arnie was being treated (Bandage)."]
    answer(table, table.arnie)
    assert told(table)[1:] == ["Barney tended Arnie. Arnie was bandaged and stopped bleeding."]


def test_a_triage_names_the_healers_whom_the_reader_can_see(table):
    table.hit(table.arnie, "2 cut")
    answer(table, table.arnie)
    table.gm.patch(f"characters/{table.lurker}/", {"skills": {"first_aid": 14}})
    orders = Submission({"healers": [table.lurker], "characters": [table.arnie]}, dice=DiceThenLow(()))
    treat_everyone(table.viewer(table.gm), orders)
    lurker = table.sheet(table.lurker)["name"]
    assert story(table, table.gm)[-1]["opening"].startswith(f"{lurker} treated the wounded, which took")
    assert story(table, table.owner)[-1]["opening"].startswith("The wounded were treated, which took")


def test_a_hits_dice_are_not_said_to_be_the_apps(table):
    blow = table.hit(table.arnie, "1d cr", rolled=1)["entry"]["id"]
    page = table.gm.web.get(f"/entries/{blow}/").text
    assert "rolled 1 on 1d" in page
    assert "The app’s dice" not in page


def test_a_healer_is_not_said_to_tend_those_who_only_waited(table):
    table.hit(table.arnie, "2 cut")
    answer(table, table.arnie)
    table.gm.post(f"characters/{table.orc}/effects/", {"name": "Itch", "penalty": -1, "lasts": 10})
    treat(table, table.arnie, "first_aid", healer=table.barney, skill=12, wait=True)
    assert story(table, table.gm)[-1]["opening"] == "Barney tended Arnie."


@pytest.mark.parametrize("ruleset", [each.key for each in registry.rulesets()])
def test_every_rulesets_blow_is_told_with_its_attacker_place_and_harm(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    table.hit(table.arnie, "3 cut", "left_leg", attacker=table.orc, attack="Axe")
    harm = {
        "injury_points": "left Arnie with a Medium wound to the left leg.",
        "semi_cumulative": "left Arnie with a Moderate wound to the left leg.",
        "conditional": "left Arnie with a Major Wound to the left leg",
        "hit_points": "left Arnie with a 4 HP wound to the left leg.",
        "endless_horizons": "hit Arnie in the left leg for ",
    }
    assert told(table)[0].startswith(f"Orc's axe {harm[ruleset]}")


def test_entries_of_format_1_are_told_each_by_itself(table):
    axe(table)
    break_the_arm(table)
    make_format_1()
    assert told(table)[1:] == ["Arnie suffered a simple fracture of the left arm."]


def test_what_is_hidden_does_not_shape_a_players_story(table, monkeypatch):
    monkeypatch.setattr(reading, "ENTRIES_READ", 4)
    wait(table, DAY)
    treat(table, table.lurker, "add_wound", points=1, location="torso")
    note(table, table.gm, "Hush", secret=True)
    table.gm.post(
        f"characters/{table.barney}/effects/",
        {"name": "Curse", "penalty": -1, "delay": 9 * DAY, "secret": True},
    )
    wait(table, DAY)
    table.hit(
        table.arnie, "1 cut", attacker=table.lurker, attack="Claw", hits=[{}, {"character": table.lurker}]
    )
    before = story(table, table.owner)
    table.undo(table.hit(table.lurker, "1 cut"))
    assert story(table, table.owner) == before
    assert told(table, table.owner) == [
        "2 days passed.",
        "Someone left Arnie with a Trivial wound to the torso.",
    ]


def test_a_roll_does_not_lead_a_player_to_a_cause_that_is_hidden(table):
    table.gm.patch(f"characters/{table.orc}/", {"auto_roll": False})
    dose = {"name": "Dart", "damage": "40 tox", "resist": "HT"}
    cause = table.gm.post(f"characters/{table.orc}/effects/", dose)["entry"]["id"]
    table.gm.post(f"rolls/{table.sheet(table.orc)['rolls'][0]['id']}/", {"ruling": "fail"})
    assert [each["id"] for each in story(table, table.gm)] == [cause]
    [passage] = story(table, table.owner)
    assert story(table, table.owner, kind="roll") == [passage]
    assert cause not in str(passage) + table.owner.web.get(f"/entries/{passage['id']}/").text


def test_a_passage_unfolds_to_its_working_sheets_and_undo(table):
    blow = axe(table)
    roll = break_the_arm(table)
    last = story(table, table.gm)[0]["entries"][-1]
    for path in (f"{blow}/passage/", f"{blow}/", f"{roll}/"):
        page = table.gm.web.get(f"/entries/{path}").text
        for part in (
            "4 cut",
            "missed by 1",
            f"{blow}/undo/",
            f"{blow}/board/",
            f"{last}/characters/{table.arnie}/",
        ):
            assert part in page
    assert "/undo/" not in table.owner.web.get(f"/entries/{blow}/passage/").text


def test_a_run_unfolds_to_each_of_its_entries(table):
    steps = [wait(table, DAY) for _ in range(3)]
    page = table.gm.web.get(f"/entries/{steps[0]}/?through={steps[-1]}").text
    assert "3 days passed." in page
    assert all(f"{each}/undo/" in page for each in steps)


def test_a_passage_refuses_hidden_ids_like_made_up_ones(table):
    step, secret = wait(table, DAY), note(table, table.gm, "Hush", secret=True)
    for query in (f"through={secret}", "through=nothing", f"character={table.lurker}"):
        assert table.owner.web.get(f"/entries/{step}/passage/?{query}").status_code == 404


def test_saving_an_effect_for_later_is_no_passage(table):
    before = story(table, table.gm)
    table.gm.post(f"campaigns/{table.id}/presets/", {"preset": "hunger", "name": "Famine"})
    assert story(table, table.gm) == before
    [found] = story(table, table.gm, kind="effect")
    assert "Famine" in found["opening"]


@pytest.mark.parametrize("who", ["gm", "owner"])
def test_a_longer_story_takes_no_more_queries(table, who):
    def queries():
        with CaptureQueriesContext(connection) as made:
            getattr(table, who).web.get(f"/c/{table.id}/history/")
        return len(made)

    fight_scene(table)
    few = queries()
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    fight_scene(table)
    assert queries() == few
