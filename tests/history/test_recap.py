import re
from datetime import UTC, datetime
from html import unescape

import pytest

from campaign.models import Entry
from injuries.rules import registry
from injuries.rules.duration import DAY, HOUR, MINUTE
from tests.history.scenes import (
    answer,
    bleed_to_six,
    fight_scene,
    make_format_1,
    note,
    start_session,
    treat,
    wait,
)
from tests.views.setup.page import Page

ALWAYS = {"since": "2000-01-01"}


def recap(table, person, **period):
    return person.get(f"campaigns/{table.id}/recap/", period or ALWAYS)


def test_a_recap_says_who_was_hurt_and_how_badly(table):
    session = start_session(table, "The ford")
    table.hit(table.barney, "1 cut", "face", attacker=table.lurker)
    table.hit(table.arnie, "4 cut", attacker=table.orc)  # 6 IP on 10 HP
    table.hit(table.arnie, "1 cut", "left_arm", attacker=table.orc)
    table.undo(table.hit(table.barney, "30 imp"))
    made = recap(table, table.owner, session=session)
    assert [(each["name"], each["sentence"]) for each in made["hurt"]] == [
        ("Barney", "Hit once by someone."),
        ("Arnie", "Hit twice by Orc."),
    ]
    assert made["worst_wound"].startswith("Arnie: Serious wound")
    assert made["worst_wound"].endswith("torso, from Orc.")
    assert made["closest_call"].startswith("Arnie was left wounded")
    assert "Serious wound, torso" in made["still_open"][1]["matters"]


def test_a_scar_is_told_in_the_recap_of_the_session_that_left_it(table):
    first = start_session(table)
    table.hit(table.arnie, "1 cut", "face", attacker=table.orc)
    treat(table, table.arnie, "add_condition", condition="scar", location="face", note="A white seam.")
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    second = start_session(table)
    table.hit(table.arnie, "1 cut", attacker=table.orc)
    assert [recap(table, table.owner, session=each)["hurt"][0]["sentence"] for each in (first, second)] == [
        "Hit once by Orc. Marked for good: Scar, face (A white seam).",
        "Hit once by Orc.",
    ]


def test_lasting_harm_is_told_when_it_comes_even_if_its_blow_fell_earlier(table):
    first = start_session(table)
    table.gm.post(f"campaigns/{table.id}/fight/")
    table.hit(table.arnie, "5 cut", "left_arm")
    answer(table, table.arnie)
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    second = start_session(table)
    table.gm.post(f"campaigns/{table.id}/fight/end/")
    answer(table, table.arnie, lasting_harm=14)
    told = [recap(table, table.owner, session=each)["messages"][0] for each in (first, second)]
    assert ["Marked for good" in each for each in told] == [False, True]


def test_what_is_open_says_where(table):
    table.hit(table.arnie, "4 cut", "left_arm")
    assert "Crippled, left arm" in recap(table, table.gm)["still_open"][0]["matters"]


def test_what_is_open_is_as_the_fight_left_it(table):
    fight = table.gm.post(f"campaigns/{table.id}/fight/")["entry"]["id"]
    table.hit(table.arnie, "4 cut")
    table.gm.post(f"campaigns/{table.id}/fight/end/")
    before = recap(table, table.gm, fight=fight)
    table.gm.post(f"characters/{table.arnie}/treatments/", {"kind": "heal_fully"})
    table.hit(table.barney, "20 cut")
    note(table, table.gm, "Later")
    assert recap(table, table.gm, fight=fight) == before
    assert [each["name"] for each in before["still_open"]] == ["Arnie"]


def test_a_recap_needs_a_period_and_an_empty_one_says_so(table):
    table.gm.get(f"campaigns/{table.id}/recap/", status=400)
    assert recap(table, table.gm, until="2001-01-01")["title"] == "Nothing to recap"


def page(table, person):
    return Page(person, person.web.get(f"/c/{table.id}/recap/", ALWAYS))


def sentences(made):
    return {each["name"]: each["sentence"] for each in made["hurt"]}


def hero(made, name):
    return next(each for each in made["heroes"] if each["hurt"]["name"] == name)


def shares(amount):
    return {each["name"]: each["points"] for each in amount["by"]}


def states(made, name):
    [line] = [each for each in made["condition"]["lines"] if each["name"] == name]
    return [line["state"], *(each["state"] for each in line["changes"])]


# What stands out


def test_the_closest_call_is_the_worst_moment_inside_a_step(table):
    step = bleed_to_six(table)
    made = recap(table, table.owner)
    assert made["closest_call"].startswith("Arnie was left wounded on Day 1, 00:19")
    assert made["closest_call_entry"] == step


def test_at_worst_counts_a_state_that_came_and_went_inside_a_step(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.arnie, "1 cr", effect={"name": "Bane", "delay": 60, "damage": "7 tox"})
    step = wait(table, 60 * DAY)
    made = recap(table, table.owner)
    assert (states(made, "Arnie")[-1], made["closest_call_entry"]) == ("unhurt", step)
    assert made["closest_call"] == "Arnie was left wounded on Day 1, 00:01."
    assert "Arnie Wounded at worst" in page(table, table.owner).text


def test_an_old_step_claims_no_time_for_its_low(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.arnie, "1 cr", effect={"name": "Bane", "delay": 60, "damage": "7 tox"})
    wait(table, HOUR)
    make_format_1()
    assert recap(table, table.owner)["closest_call"] == "Arnie was left wounded by Day 1, 01:00."


def test_a_wound_is_its_own_attackers_however_late_its_roll(cast):
    table = cast.begin(ruleset="conditional")
    blow = table.hit(table.arnie, "2d cr", "left_leg", attacker=table.orc)["entry"]["id"]
    table.hit(table.arnie, "2 cr", "right_arm", attacker=table.add("Goblin", hidden=False))
    answer(table, table.arnie, damage=10)
    made = recap(table, table.owner)
    assert (made["worst_wound"].split(", ")[1:], made["worst_wound_entry"]) == (
        ["left leg", "from Orc."],
        blow,
    )
    make_format_1()
    assert recap(table, table.owner)["worst_wound"].endswith("left leg.")


@pytest.mark.parametrize(("given", "close"), [({"death": 10}, True), ({"death": 5}, False), ({}, False)])
def test_only_dice_that_barely_made_it_are_a_narrow_escape(cast, given, close):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.arnie, "20 cr")
    answer(table, table.arnie, **given)  # The GM rules the rest a pass.
    told = recap(table, table.owner)["closest_call"]
    assert (told.startswith("Arnie was"), "to spare" in told) == (True, close)


def test_a_roll_to_recover_is_no_narrow_escape(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.arnie, "7 cr")
    answer(table, table.arnie)
    wait(table, DAY, [10])
    made = recap(table, table.owner)
    assert shares(hero(made, "Arnie")["totals"]["healed"]) == {"rest": 1}
    assert made["closest_call"] == "Arnie was left wounded on Day 1, 00:00."


def test_heroes_come_before_goblins(cast):
    table = cast.begin(ruleset="hit_points")
    for number, damage in ((1, "9 cr"), (2, "1 cr")):
        table.hit(table.add(f"Goblin {number}", auto_roll=False), damage)
    table.hit(table.add("Cleo", npc=False), "5 cr")
    made = recap(table, table.gm)
    assert list(sentences(made)) == ["Cleo", "Goblin 1", "Goblin 2"]
    assert (made["worst_wound"][:4], made["closest_call"][:4]) == ("Cleo", "Cleo")
    assert [(each["name"], each["sentence"]) for each in made["npcs"]] == [("Goblin ×2", "Hit twice.")]


# Counts that agree


def test_a_hit_undone_after_the_session_leaves_nothing_in_its_recap(table):
    session = start_session(table)
    hit = table.hit(table.arnie, "4 cut")
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    table.undo(hit)
    made = recap(table, table.gm, session=session)
    assert (made["hurt"], made["still_open"], made["worst_wound"], made["closest_call"]) == ([], [], "", "")
    assert (states(made, "Arnie"), hero(made, "Arnie")["struck"]) == (["unhurt"], [])


def test_an_undone_wound_is_open_in_no_later_session_though_a_claim_outlasts_it(table):
    cleo = table.add("Cleo", npc=False)
    hit = table.hit(cleo, "3 burn")
    session = start_session(table)
    table.owner.post(f"characters/{cleo}/claim/")
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    table.undo(hit)
    made = recap(table, table.gm, session=session)
    assert (made["still_open"], states(made, "Cleo")) == ([], ["unhurt"])


def test_a_hit_that_is_redone_after_the_session_is_in_its_recap_again(table):
    session = start_session(table)
    hit = table.hit(table.arnie, "3 burn")
    table.undo(hit)
    table.gm.post(f"campaigns/{table.id}/sessions/end/")
    table.gm.post(f"entries/{hit['entry']['id']}/redo/")
    made = recap(table, table.gm, session=session)
    assert [each["name"] for each in (*made["hurt"], *made["still_open"])] == ["Arnie", "Arnie"]


def test_a_recap_outlasts_a_change_of_body_and_of_ruleset(table):
    table.hit(table.arnie, "3 burn", "left_arm")
    treat(table, table.arnie, "heal_fully")
    table.gm.patch(f"characters/{table.arnie}/", {"body": {"locations": [{"label": "Mass"}]}})
    table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "hit_points"})
    table.hit(table.arnie, "1 cr", "mass")
    text = page(table, table.owner).text
    assert ("Left arm:" in text, "Took 4 points" in text) == (True, True)


def test_two_hits_in_one_entry_are_two_for_players_too(table):
    table.hit(table.orc, "1 cr", count=2, attacker=table.barney)
    assert sentences(recap(table, table.other)) == {"Orc": "Hit twice by Barney."}


def test_the_counts_agree_when_an_attacker_is_deleted(table):
    table.hit(table.arnie, "1 cr", attacker=table.orc)
    table.hit(table.arnie, "1 cr", attacker=table.lurker)
    table.gm.post(f"characters/{table.lurker}/delete/", {"name": table.LURKER})
    assert sentences(recap(table, table.gm)) == {"Arnie": "Hit twice, by Orc and something else."}


def test_several_attackers_are_counted_only_when_one_hit_again(table):
    table.hit(table.arnie, "1 cr", count=2, attacker=table.orc)
    table.hit(table.arnie, "1 cr", attacker=table.barney)
    assert sentences(recap(table, table.gm))["Arnie"] == "Hit 3 times, by Orc (twice) and Barney (once)."


def test_poison_is_not_told_as_a_wound_to_the_torso(table):
    table.gm.post(f"characters/{table.arnie}/effects/", {"name": "Bane", "damage": "2 tox"})
    struck = hero(recap(table, table.gm), "Arnie")["struck"]
    assert [(each["location"], each["label"]) for each in struck] == [(None, "No location")]
    assert "Torso:" not in page(table, table.owner).text


def test_totals_say_who_dealt_took_and_healed(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.arnie, "3 cr", "left_leg", attacker=table.orc)
    table.hit(table.arnie, "1 cr", "left_leg")
    table.hit(table.orc, "4 cr", attacker=table.arnie)
    treat(table, table.arnie, "heal", points=2, healer=table.barney)
    made = recap(table, table.gm)
    arnie, barney = (hero(made, name)["totals"] for name in ("Arnie", "Barney"))
    assert (arnie["dealt"], arnie["blows"], made["npcs"][0]["totals"]["dealt"], made["unit"]) == (
        4,
        1,
        3,
        "HP",
    )
    assert shares(arnie["taken"]) == shares(made["party"]["taken"]) == {"Orc": 3, "other blows": 1}
    assert (shares(arnie["healed"]), shares(arnie["treatments"])) == ({"Barney": 2}, {"Barney": 1})
    assert (barney["healing_given"], barney["treatments_given"]) == (2, 1)
    assert [(each["location"], each["hits"]) for each in hero(made, "Arnie")["struck"]] == [("left_leg", 2)]
    assert "- **Barney**: gave 1 treatment, 2 HP of healing\n" in made["messages"][0]
    assert "Took 4 HP from Orc (3) and other blows (1)" in page(table, table.owner).text


@pytest.mark.parametrize(("total", "worked"), [(12, 1), (13, 0)])
def test_a_treatment_counts_if_it_worked_though_it_healed_nothing(table, total, worked):
    table.hit(table.arnie, "4 cut")
    answer(table, table.arnie)
    treat(table, table.arnie, "first_aid", healer=table.barney, skill=12)
    wait(table, MINUTE, [total, total])  # The bandage and the bleeding, in either order.
    barney = hero(recap(table, table.owner), "Barney")["totals"]
    assert (barney["treatments_given"], barney["healing_given"]) == (worked, 0)


# What players may see


def test_players_have_no_numbers_for_npcs(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.orc, "4 cr", attacker=table.barney)
    treat(table, table.orc, "heal", points=2, healer=table.barney)
    made = recap(table, table.owner)
    barney, orc = hero(made, "Barney")["totals"], made["npcs"][0]["totals"]
    assert (barney["blows"], barney["dealt"], barney["healing_given"], barney["treatments_given"]) == (
        1,
        None,
        0,
        0,
    )
    assert [orc[each] for each in ("taken", "healed", "treatments", "dealt")] == [None] * 4


def test_nothing_in_a_players_recap_depends_on_what_befell_a_hidden_npc(table):
    table.hit(table.barney, "3 cut", attacker=table.lurker)
    before = recap(table, table.owner)
    table.hit(table.lurker, "30 cut", attacker=table.barney)
    table.hit(table.add("Orc 2"), "3 cut", attacker=table.orc)
    table.undo(table.hit(table.lurker, "1 cut"))
    assert recap(table, table.owner) == before


def test_hidden_attackers_are_one_someone_and_a_secret_poison_has_no_name(cast):
    table = cast.begin(ruleset="hit_points")
    poison = {"name": "Bane", "delay": 9, "damage": "3 tox", "secret": True}
    table.hit(table.arnie, "1 cr", attacker=table.orc, effect=poison)
    for attacker in (table.lurker, table.add("Wraith")):
        table.hit(table.arnie, "1 cr", attacker=attacker)
    wait(table, 10)
    made = recap(table, table.owner)
    assert shares(made["party"]["taken"]) == {"an unknown cause": 3, "someone": 2, "Orc": 1}
    assert not re.search("Bane|Wraith|Zyxwold", str(made))


def test_a_hero_known_only_in_a_word_has_no_figure_or_totals(table):
    table.gm.patch(f"campaigns/{table.id}/", {"players_see_party": False})
    table.hit(table.arnie, "4 cut", "left_leg")
    made = recap(table, table.owner)
    arnie = hero(made, "Arnie")
    assert (arnie["figure"], arnie["struck"], arnie["totals"]["taken"]) == (None, [], None)
    assert (made["party"]["taken"], made["worst_wound"], made["still_open"]) == (None, "", [])
    assert "leg" not in page(table, table.owner).text


# The chart


def test_the_chart_marks_each_fight_and_players_get_its_length_too(table):
    wait(table, HOUR)
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [table.barney, table.lurker]})
    for _ in range(4):
        table.gm.post(f"campaigns/{table.id}/fight/next/")
    table.hit(table.arnie, "3 burn")
    table.gm.post(f"campaigns/{table.id}/fight/end/")
    wait(table, MINUTE)
    for person in (table.gm, table.owner):
        chart = recap(table, person)["condition"]
        assert [(bool(each["fight"]), each["end"] - each["start"]) for each in chart["stretches"]] == [
            (False, HOUR),
            (True, 2),
            (False, MINUTE),
        ]
        assert [each["stretch"] for each in chart["lines"][1]["changes"]] == [1]


def test_an_undone_step_takes_no_time_though_a_note_outlasts_it(table):
    step = table.wait(DAY)
    session = start_session(table)
    note(table, table.gm, "Dawn")
    table.undo(step, data={"cascade": True})
    wait(table, HOUR)
    assert recap(table, table.gm, session=session)["when"].endswith("Day 1, 00:00 to 01:00.")


def test_a_long_line_is_bounded_and_keeps_its_worst(cast, monkeypatch):
    monkeypatch.setattr("campaign.history.recap.tally.MOST_TURNS", 6)
    table = cast.begin(ruleset="hit_points")
    for damage in (1, 8, 1, 1, 1):
        table.hit(table.arnie, f"{damage} cr")
        treat(table, table.arnie, "heal_fully")
    _, *changes = states(recap(table, table.gm), "Arnie")
    assert (len(changes) <= 6, "wounded" in changes, changes[-1]) == (True, True, "unhurt")


# The page


def test_a_recap_of_several_days_names_the_first_and_the_last(table):
    Entry.objects.update(created=datetime(2026, 3, 14, 20, tzinfo=UTC))
    Entry.objects.filter(public_id=note(table, table.gm, "Hi")).update(
        created=datetime(2026, 3, 21, tzinfo=UTC)
    )
    assert recap(table, table.gm)["title"] == "Saturday 14 March 2026 to Saturday 21 March 2026"


@pytest.mark.parametrize("ruleset", [each.key for each in registry.rulesets()])
def test_every_ruleset_has_a_figure_for_each_hero(cast, ruleset):
    table = cast.begin(ruleset=ruleset)
    table.hit(table.arnie, "6 cr", "left_leg", attacker=table.orc)
    shown = page(table, table.owner)
    assert shown.html.count('<svg class="figure') == 2
    assert re.search(r'<path [^>]*id="(\w+-left_leg)".*href="#\1" class="hurt', shown.html, re.S)


def test_every_link_opens_for_a_player(table):
    fight_scene(table)
    article = page(table, table.owner).html.partition("<article")[2].partition("</article>")[0]
    links = {unescape(each) for each in re.findall(r'<a [^>]*href="(/[^"]*)"', article)}
    assert any(each.endswith(f"/characters/{table.orc}/") for each in links)
    assert {table.owner.web.get(each).status_code for each in links} == {200}


def test_the_queries_do_not_grow_with_the_cast(table, django_assert_num_queries):
    fight_scene(table)
    for more in (0, 3):
        for number in range(more):
            table.hit(table.add(f"Hero {number}", npc=False), "3 cut", attacker=table.add("Imp"))
        with django_assert_num_queries(15):
            page(table, table.owner)
