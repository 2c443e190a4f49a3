"""When an effect's cycles come, and how it ends."""

import pytest

from injuries.rules import play, registry
from injuries.rules.duration import DAY, HOUR, MINUTE
from injuries.rules.effect import Effect
from injuries.rules.effects import sheet
from injuries.rules.effects.course import MOST_EFFECTS
from injuries.rules.errors import RuleError
from injuries.rules.fields import build
from injuries.rules.rolls import Ruling
from tests.rules.scene import Scene

GURPS = [key for key in registry.KEYS if key != "endless_horizons"]


def patient(**sheet):
    return Scene("hit_points", **sheet)


def test_cobra_venom_waits_a_minute_and_then_bites_hourly_until_it_is_resisted():
    ann = patient(hp=20).under("snake_venom").wait(59)
    assert (ann.case.hp_left, ann.effects) == (20, ["Cobra venom"])
    ann.wait(1, dice=[8, 5])  # HT-3 is 7.
    assert ann.wait(HOUR - 1).case.hp_left == 15
    assert ann.wait(1, dice=[8, 4]).wound.points == 9
    assert ann.wait(hours=1, dice=[7]).effects == []
    assert ann.wait(hours=5).wound.points == 9


def test_it_ends_after_its_last_cycle():
    ann = patient().under(every=MINUTE, cycles=3, damage="1")
    assert (ann.wait(minutes=1).effects, ann.wound.points) == (["Venom"], 2)
    assert (ann.wait(minutes=30).effects, ann.wound.points) == ([], 3)


def test_a_success_that_does_not_end_it_spares_one_cycle():
    ann = patient().under("cold").wait(minutes=90, dice=[11, 10, 11])
    assert (ann.case.fp_lost, ann.effects) == (2, ["Cold"])


def test_a_waived_roll_spares_the_cycle_and_does_not_end_it():
    ann = patient().under(every=HOUR, resist="HT", damage="2").roll("resist", ruling=Ruling.WAIVE)
    assert (ann.wounds, ann.effects) == ([], ["Venom"])


@pytest.mark.parametrize(("total", "lost"), [(8, 0), (9, 1)])
def test_one_roll_or_lose_a_point_leaves_no_effect_behind(total, lost):
    ann = patient().under("roll", resist="ht - 2").roll("resist", total)
    assert (ann.case.fp_lost, ann.case.injuries.effects) == (lost, [])
    assert ann.wait(minutes=10).case.fp_lost == 0


def test_no_cycle_comes_at_the_moment_that_it_ends():
    assert patient().under(every=10, lasts=30, fatigue="1").wait(45).case.fp_lost == 3


def test_a_modifier_starts_with_the_first_cycle_that_is_not_resisted():
    ann = patient().under(delay=MINUTE, resist="HT", penalty=-2, lasts=HOUR)
    assert ann.overview.penalty == 0
    assert ann.wait(minutes=1, dice=[11]).overview.penalty == -2
    assert ann.wait(HOUR - 1).overview.penalty == -2
    assert (ann.wait(1).overview.penalty, ann.effects) == (0, [])


def test_a_modifier_with_no_time_set_stays_until_it_is_ended():
    ann = patient().under(penalty=1).wait(weeks=52)
    assert (ann.overview.penalty, ann.end_effect().overview.penalty) == (1, 0)


def test_a_modifier_counts_in_a_healers_roll_but_not_in_a_roll_to_survive():
    medic = patient(first_aid=12).under(penalty=-2)
    ann = patient().under(penalty=-2).hit("6 cr")
    assert ann.target("knockdown") == 10
    [due] = (
        ann.pass_all().do("first_aid", healer=medic).case.pending(ann.case.ruleset.action_kinds["first_aid"])
    )
    assert due.event.check(ann.case).target == 10


def test_hunger_twice_is_still_one_hunger_but_two_doses_of_venom_are_two():
    ann = patient().under("hunger").wait(hours=8).under("hunger").under("snake_venom").under("snake_venom")
    assert (ann.effects, ann.case.fp_held) == (["Hunger", "Cobra venom", "Cobra venom"], 1)


def test_the_roll_to_put_out_a_fire():
    ann = patient(dx=12).under("on_fire")
    assert ann.overview.penalty == 0
    play.try_to_end_effect(ann.case, ann.case.effects[0])
    with pytest.raises(RuleError, match="no roll to try"):
        play.try_to_end_effect(ann.case, ann.case.effects[0])
    assert ann.roll("end_effect", 13).wait(1, dice=[6]).penalties == [-2, -2]  # Shock, and the fire.
    play.try_to_end_effect(ann.case, ann.case.effects[0])
    assert (ann.roll("end_effect", 12).effects, ann.wait(minutes=1).wound.points) == ([], 2)


def rounds(scene, count):
    """The FP lost after each of their turns begins."""
    return [(scene.begin_turn().case.fp_lost, scene.end_round())[0] for _ in range(count)]


@pytest.mark.parametrize("turn_has_passed", [False, True])
@pytest.mark.parametrize(("every", "lost"), [(1, [1, 2, 3, 4, 5, 6]), (3, [0, 0, 1, 1, 1, 2])])
def test_in_a_fight_cycles_count_the_victims_own_turns(turn_has_passed, every, lost):
    ann = patient()
    if turn_has_passed:
        ann.begin_turn().under(delay=every, every=every, fatigue="1").end_round()
    else:
        ann.under(delay=every, every=every, fatigue="1")
    assert rounds(ann, 6) == lost


@pytest.mark.parametrize("turn_has_passed", [False, True])
def test_three_seconds_cover_three_of_their_turns(turn_has_passed):
    ann = patient()
    ann.begin_turn().under(penalty=-1, lasts=3).end_round() if turn_has_passed else ann.under(
        penalty=-1, lasts=3
    )
    assert [(ann.begin_turn().overview.penalty, ann.end_round())[0] for _ in range(4)] == [-1, -1, -1, 0]


@pytest.mark.parametrize("watched", [False, True])
def test_in_a_fight_a_watched_patient_has_their_turn_before_a_cycle_that_kills(watched):
    ann = patient().under(delay=1, damage="60").begin_turn(watched=watched)
    assert ann.case.dead != watched
    assert ann.end_round().case.dead


@pytest.mark.parametrize("key", registry.KEYS)
def test_the_clock_halts_before_a_cycle_that_kills(key):
    ann = Scene(key, settings={"fatal_wound": 50} if key == "injury_points" else None)
    ann.under(delay=HOUR, damage="500 burn").wait(days=1, halt="emergencies")
    assert (ann.stop.reason, ann.case.now, ann.wounds) == ("may die of Venom", HOUR, [])
    assert ann.wait(days=1, halt="emergencies").case.dead
    assert ann.case.injuries.effects == []


def test_an_archived_patients_effect_waits_for_them():
    ann = patient().under("hunger").wait(hours=4)
    ann.world.now += DAY
    play.thaw(ann.case, DAY)
    assert [ann.wait(hours=4).case.fp_lost for _ in range(3)] == [1, 1, 2]


def test_a_secret_effect_tells_players_only_what_it_does():
    ann = patient().under("fever", secret=True, penalty=-1)
    assert all(each.secret for each in (*ann.case.log.facts, *ann.case.injuries.dues))
    assert (ann.overview.badges, ann.penalties, ann.overview.state.key) == ([], [], "unhurt")
    ann.wait(days=1, dice=[9])
    seen = [each for each in (*ann.case.log.facts, *ann.case.log.rolls) if not each.secret]
    assert "took 1 HP of injury from an unknown cause" in map(str, seen)
    assert "Fever" not in repr([seen, ann.overview, sheet.describe(ann.case, ann.wound, secrets=False)])


def test_the_rolls_that_follow_from_a_secret_effect_are_the_patients_own():
    ann = patient().under(secret=True, resist="HT", damage="6")
    assert ann.due("resist").secret
    assert not ann.roll("resist", 11).due("knockdown").secret


@pytest.mark.parametrize(
    ("fields", "field", "message"),
    [
        ({"name": " "}, "name", "Give the effect a name"),
        ({"cycles": 3}, "every", "how often"),
        ({"every": 0}, None, ">= 1"),
        ({"every": 1, "cycles": 1_000_000}, None, "<= 10000"),
        ({"damage": "2d+"}, "damage", "Cannot read"),
        ({"damage": "2d cr ex"}, "damage", "plain damage"),
        ({"fatigue": "2 cut"}, "fatigue", "Give a number"),
        ({"resist": "HT--3"}, "resist", "Cannot read"),
    ],
)
def test_bad_definitions_are_refused(fields, field, message):
    with pytest.raises(RuleError, match=message) as refusal:
        build(Effect, {"name": "Venom"} | fields)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("key", "stat", "stats"), [("hit_points", "IQ", "HT, DX or Will"), ("endless_horizons", "HT", "STR, DEX")]
)
def test_a_stat_that_the_ruleset_lacks_is_refused(key, stat, stats):
    with pytest.raises(RuleError, match=f'keep no "{stat}". Use {stats}'):
        Scene(key).under(resist=f"{stat}-1")


@pytest.mark.parametrize("key", GURPS)
def test_rolls_use_the_patients_own_stats(key):
    ann = Scene(key, ht=12, dx=14, fit=True)
    assert ann.under(resist="HT-3").target("resist") == 10
    assert ann.pass_all().under(resist="dx+1").target("resist") == 15
    assert ann.pass_all().under(resist="Will").target("resist") == 10
    assert ann.pass_all().under(resist="7").target("resist") == 7


def test_endless_horizons_rolls_constitution_where_a_preset_says_ht():
    jack = Scene("endless_horizons", con=7).under("rattlesnake_venom")
    assert jack.due("resist").event.check(jack.case).instruction == "Roll 8 or more on a d10"  # 6, +4, -2


def test_a_sheet_holds_only_so_many():
    ann = patient()
    for _ in range(MOST_EFFECTS):
        ann.under(penalty=-1)
    with pytest.raises(RuleError, match=f"at most {MOST_EFFECTS} effects"):
        ann.under(penalty=-1)
