"""Causes, turning points and shares, which the engine keeps for a caller that numbers its changes."""

import pytest

from injuries.rules import RandomDice, pass_time, registry
from injuries.rules.causes import NOBODY, UNKNOWN_EFFECT, Agent, Cause
from injuries.rules.chronicle import reading_of
from injuries.rules.clock import Halt
from injuries.rules.duration import DAY, HOUR, MINUTE, YEAR
from injuries.rules.effects import sheet
from injuries.rules.facts import Log, Share
from injuries.rules.readings import MOST_READINGS, Reading, extend
from injuries.rules.rolls import Ruling
from injuries.rules.summary import State
from tests.rules.scene import Scene

every_ruleset = pytest.mark.parametrize("key", registry.KEYS)


def change(scene, number):
    scene.world.change, scene.case.log = number, Log()
    return scene


def play_out(scene, seconds, seed=0):
    scene.world.dice = RandomDice(seed)
    pass_time(scene.world, [scene.case], seconds, halt=Halt.NEVER)
    return scene.case.log


def points(scene):
    return sum(each.points for each in scene.wounds)


@every_ruleset
def test_nothing_is_kept_unless_changes_are_numbered(key):
    ann = Scene(key).hit("4 cut").pass_all()
    assert (ann.case.injuries.causes, ann.case.log.readings, ann.case.log.shares) == ({}, [], [])


@every_ruleset
def test_each_wound_knows_its_blow_until_it_is_gone(key):
    ann = change(Scene(key, hp=30), 7).hit("6 burn").pass_all()
    change(ann, 8).hit("5 burn", "left_arm").pass_all()
    assert [ann.case.cause_of(each.number) for each in ann.wounds] == [Cause(7, 0), Cause(8, 0)]
    [made] = ann.case.log.wounds
    assert (made.number, made.location, made.agent) == (ann.wounds[1].number, "left_arm", Agent(8))
    numbers = {str(each.number) for each in ann.wounds}
    play_out(change(ann, 9), YEAR)
    assert not numbers - {str(each.number) for each in ann.wounds} & ann.case.injuries.causes.keys()


def test_a_wound_that_waits_for_its_damage_roll_is_still_the_first_blows():
    ann = change(Scene("conditional"), 1).hit("2d cr", "left_leg")
    change(ann, 2).hit("2 cr", "right_arm")
    change(ann, 3).roll("damage", 10)
    assert {each.location: ann.case.cause_of(each.number).change for each in ann.wounds} == {
        "left_leg": 1,
        "right_arm": 2,
    }
    assert [each.agent for each in ann.case.log.shares] == [Agent(1)]
    assert {each.follows for each in [*ann.case.log.facts, *ann.case.log.rolls]} == {1}


def test_a_roll_follows_its_blow_however_late_but_a_later_one_does_not():
    ann = change(Scene("injury_points"), 1).hit("8 cut")
    assert ann.case.log.follows is None
    ann.world.now += 5
    log = play_out(change(ann, 2), 2 * MINUTE)
    assert {each.follows for each in log.rolls if each.at == 5} == {1}
    assert {each.follows for each in log.rolls if each.at > 5} == {None}


def test_a_bruise_is_the_latest_blows_that_renewed_it():
    ann = change(Scene("injury_points"), 1).hit("2 cr", lethality=5).pass_all()
    change(ann, 2).hit("5 cr", lethality=5).pass_all()
    [bruise] = ann.case.injuries.bruises
    assert ann.case.cause_of(bruise.number).change == 2


@every_ruleset
def test_a_poisons_wound_goes_back_to_its_start_and_keeps_its_name(key):
    ann = change(Scene(key, hp=40), 4).under(name="Wyvern venom", delay=HOUR, damage="6", physical=True)
    log = play_out(change(ann, 5), HOUR)
    assert log.shares == [Share(Agent(4, "Wyvern venom"), taken=points(ann))]
    assert not ann.effects
    assert "From Wyvern venom" in sheet.describe(ann.case, ann.wound, secrets=False).notes


def test_players_learn_neither_a_secret_effects_name_nor_its_start():
    ann = change(Scene("hit_points"), 4).under(name="Plague", delay=HOUR, damage="3", secret=True)
    known = play_out(change(ann, 5), HOUR).without_secrets()
    assert known.shares == [Share(UNKNOWN_EFFECT, taken=3)]
    assert [each.agent for each in known.wounds] == [UNKNOWN_EFFECT]
    assert "Plague" not in str(sheet.describe(ann.case, ann.wound, secrets=False))


def test_healing_is_the_healers_or_else_times():
    ann, doc = change(Scene("hit_points", hp=15), 1).hit("6 cr").pass_all(), Scene("hit_points")
    doc.case.number = 9
    change(ann, 2).do("heal", healer=doc, points=2)
    assert ann.case.log.shares == [Share(Agent(treatment=True, healer=9), healed=2, treatments=1)]
    assert play_out(change(ann, 3), YEAR).shares == [Share(NOBODY, healed=4)]


@every_ruleset
@pytest.mark.parametrize("seed", range(4))
def test_a_long_step_keeps_the_worst_that_short_ones_see(key, seed):
    def casualty():
        ann = change(Scene(key, hp=14), 1).hit("5 cut").pass_all().hit("3 imp", "left_leg").pass_all()
        ann.world.dice = RandomDice(seed)
        return change(ann, 2)

    stepped, seen = casualty(), []
    while stepped.case.injuries.dues and stepped.world.now < 60 * DAY:
        soonest = min(each.at for each in stepped.case.injuries.dues)
        pass_time(stepped.world, [stepped.case], max(soonest - stepped.world.now, 0), halt=Halt.NEVER)
        seen.append(reading_of(stepped.case))
    whole = casualty()
    start, before = reading_of(whole.case), points(whole)
    pass_time(whole.world, [whole.case], stepped.world.now, halt=Halt.NEVER)
    log = whole.case.log
    assert len(log.readings) <= MOST_READINGS
    for total in ("state", "injury", "bloodloss", "fatigue"):
        kept, real = (
            max([start, *run], key=lambda each: getattr(each, total)) for run in (log.readings, seen)
        )
        assert (getattr(kept, total), kept.at) == (getattr(real, total), real.at)
    assert [start, *log.readings][-1].values == seen[-1].values
    assert sum(each.taken - each.healed for each in log.shares) == points(whole) - before


def test_turning_points_outlast_a_flood_of_small_changes():
    run = [Reading(at, State.HURT, 5, 0, at % 3) for at in range(0, 9000, 10)]
    run[300] = peak = Reading(3000, State.DYING, 5, 9, 0)
    run[600:] = [Reading(each.at, State.UNHURT, 0, 0, each.fatigue) for each in run[600:]]
    kept = []
    for each in run:
        extend(kept, each)
    assert len(kept) == MOST_READINGS
    assert {run[0], peak, run[301], run[600], run[-1]} <= set(kept)


@pytest.mark.parametrize(
    ("answer", "close"),
    [({"total": 10}, True), ({"total": 8}, True), ({"total": 7}, False), ({"ruling": Ruling.PASS}, False)],
)
def test_a_roll_against_death_is_close_if_the_dice_made_it_by_two_or_less(answer, close):
    ann = change(Scene("hit_points"), 1).hit("20 cr").roll("death", **answer)
    assert bool(ann.case.log.narrowest) is close


def test_a_roll_that_cannot_kill_is_never_close():
    ann = change(Scene("hit_points"), 1).hit("2 cr").wait(days=1, dice=[10])
    assert [(each.kind, each.margin, each.close) for each in ann.case.log.rolls] == [("recovery", 0, False)]


@pytest.mark.parametrize(("ruling", "count"), [(Ruling.PASS, 1), (Ruling.FAIL, 0)])
def test_a_treatment_that_heals_nothing_counts_for_its_healer_if_it_works(ruling, count):
    ann, doc = change(Scene("injury_points"), 1).hit("3 cut").pass_all(), Scene("injury_points")
    doc.case.number = 9
    change(ann, 2).do("first_aid", healer=doc, skill=12)
    ann.world.now = max(each.at for each in ann.case.injuries.dues if each.healer)
    change(ann, 3).roll("first_aid", ruling=ruling)
    assert ann.case.log.shares == [Share(Agent(treatment=True, healer=9), treatments=1)] * count
