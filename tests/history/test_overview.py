"""The campaign at a glance."""

import pytest

from campaign.history.overview import checkpoints
from campaign.history.overview.career import MOST_STEPS, Career, CareerWriter
from campaign.history.parts import Origin, Part
from campaign.models import Checkpoint
from injuries.rules.duration import DAY, HOUR, MINUTE
from injuries.rules.facts import Log
from injuries.rules.readings import Reading
from injuries.rules.summary import State


@pytest.fixture
def table(cast):
    return cast.begin(ruleset="hit_points")


def overview(table, person=None):
    return (person or table.gm).get(f"campaigns/{table.id}/overview/")


def figures(table, character, person=None):
    read = overview(table, person)
    return next(each["figures"] for each in read["party"] + read["fallen"] if each["id"] == character)


def treat(table, character, kind, **values):
    return table.gm.post(f"characters/{character}/treatments/", {"kind": kind, **values})


def answer(table, character, kind, **answer):
    roll = next(each for each in table.sheet(character)["rolls"] if each["kind"] == kind)
    return table.gm.post(f"rolls/{roll['id']}/", answer)


def amounts(totals):
    return {each["name"]: each["points"] for each in totals}


def test_it_says_who_hurt_them_most_and_who_patched_them_up(table):
    table.hit(table.arnie, "1 cr", attacker=table.lurker)
    worst = table.hit(table.arnie, "3 cr", "left_leg", attacker=table.orc)["entry"]["id"]
    table.hit(table.arnie, "1 cr")
    treat(table, table.arnie, "heal", points=2, healer=table.barney)
    told = figures(table, table.arnie, table.owner)
    assert (told["hits"], told["taken"], amounts(told["hurt_by"])) == (3, 5, {"Orc": 3, "someone": 1})
    assert told["healed_by"] == [{"name": "Barney", "character": table.barney, "treatments": 1, "points": 2}]
    assert (told["worst_wound"]["entry"], told["worst_wound"]["text"].split(", ")[1:]) == (
        worst,
        ["left leg", "from Orc"],
    )
    page = table.owner.web.get(f"/c/{table.id}/overview/").text
    assert "Patched up by" in page
    assert table.LURKER not in page


def test_a_narrow_roll_against_death_is_a_close_call_and_a_failed_one_is_the_end(table):
    for character, total in ((table.arnie, 10), (table.add("Cleo", npc=False), 16)):
        table.hit(character, "20 cr", attacker=table.orc)
        answer(table, character, "death", total=total)
    [call] = figures(table, table.arnie)["close_calls"]
    assert "with nothing to spare" in call["text"]
    [fallen] = overview(table)["fallen"]
    assert (fallen["name"], fallen["figures"]["close_call_count"]) == ("Cleo", 0)
    assert fallen["figures"]["death"]["text"].startswith("Died")
    assert fallen["figures"]["death"]["text"].endswith("Orc")


def test_a_secret_effect_has_no_name_for_players(table):
    table.hit(
        table.arnie,
        "1 cr",
        attacker=table.orc,
        effect={"name": "Bane", "delay": 9, "damage": "3 tox", "secret": True},
    )
    step = table.wait(10, halt="never")["entry"]["id"]
    told = figures(table, table.arnie, table.other)
    assert amounts(told["hurt_by"]) == {"an unknown cause": 3, "Orc": 1}
    assert (told["worst_wound"]["entry"], "Orc" in told["worst_wound"]["text"]) == (step, False)
    assert amounts(figures(table, table.arnie)["hurt_by"]) == {"Orc": 4}


def test_a_death_does_not_tell_players_that_a_secret_poison_came_on_a_blade(table):
    bane = {"name": "Bane", "delay": 9, "damage": "70 tox", "secret": True}
    table.hit(table.arnie, "1 cr", attacker=table.orc, effect=bane)
    table.wait(10, halt="never")
    assert figures(table, table.arnie)["death"]["text"].endswith("struck down by Orc")
    assert "struck down" not in figures(table, table.arnie, table.other)["death"]["text"]


def test_somebody_known_only_in_a_word_has_no_figures(table):
    table.hit(table.arnie, "3 cr", attacker=table.orc)
    table.gm.patch(f"campaigns/{table.id}/", {"players_see_party": False})
    assert figures(table, table.arnie, table.owner) is None
    assert overview(table, table.owner)["hurt_by"] == []


def test_it_counts_sessions_and_fights_and_names_no_unit_after_a_change_of_ruleset(table):
    table.gm.post(f"campaigns/{table.id}/sessions/")
    table.gm.post(f"campaigns/{table.id}/fight/")
    table.gm.post(f"campaigns/{table.id}/fight/end/")
    read = overview(table)
    assert (read["sessions"], read["fights"], read["unit"]) == (1, 1, "HP")
    table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "injury_points"})
    assert overview(table)["unit"] == "points"


def test_a_checkpoint_changes_nothing_even_after_an_undo_reaches_behind_it(table, monkeypatch):
    monkeypatch.setattr(checkpoints, "LAG", 2)
    first = table.hit(table.arnie, "3 cr", attacker=table.orc)
    for _ in range(4):
        table.hit(table.barney, "6 cr", "left_arm", attacker=table.orc)
    before = overview(table)
    assert Checkpoint.objects.count() == 2
    assert overview(table) == before
    undo = table.undo(first)
    assert figures(table, table.arnie)["taken"] == 0
    for _ in range(4):
        table.gm.post(f"campaigns/{table.id}/notes/", {"text": "Later"})
    overview(table)
    table.gm.post(f"entries/{undo['entry']['id']}/redo/")
    assert overview(table) == before


def career_of(*parts):
    writer = CareerWriter(Career(), None)
    for each in parts:
        writer.add(each)
    return writer.career()


def part(clock, state, *within, elapsed=0, exact=True, status=None):
    log = Log(readings=[Reading(at, was, 0, 0, 0) for at, was in within])
    entry, end = Origin(1, "id", "clock", None, ""), Reading(clock, state, 0, 0, 0)
    return Part(1, entry, clock, elapsed, None, exact, True, status, log, end, {})


def test_days_laid_up_end_when_they_did_inside_a_step():
    week = part(7 * DAY, State.UNHURT, (HOUR, State.DYING), (2 * HOUR, State.WOUNDED), (3 * DAY, State.HURT))
    career = career_of(part(0, State.WOUNDED), week)
    assert (career.laid_up_by(9 * DAY), career.close_call_count) == (3 * DAY, 1)
    assert career.close_calls[0].low.at == HOUR


@pytest.mark.parametrize(("state", "days"), [(State.HURT, 0), (State.WOUNDED, 7)])
def test_an_old_step_counts_as_laid_up_only_if_it_ended_so(state, days):
    career = career_of(part(0, State.WOUNDED), part(7 * DAY, state, elapsed=7 * DAY, exact=False))
    assert career.laid_up == days * DAY


def test_time_archived_or_dead_is_not_time_laid_up():
    away = [part(DAY, State.WOUNDED, status="archived"), part(50 * DAY, State.WOUNDED, status="active")]
    career = career_of(part(0, State.WOUNDED), *away, part(51 * DAY, State.DEAD))
    assert career.laid_up_by(99 * DAY) == 2 * DAY


def test_a_long_line_is_bounded_and_keeps_a_minute_of_dying():
    days = [part(day * DAY, State(day % 3)) for day in range(3000)]
    days[700:700] = [part(700 * DAY - MINUTE, State.DYING)]
    steps = career_of(*days).steps
    assert len(steps) <= MOST_STEPS
    assert [each.at for each in steps if each.state is State.DYING] == [700 * DAY - MINUTE]
