"""Spells, powers, potions and kits, and the energy that pays for them."""

import pytest
from msgspec.structs import replace

from injuries.rules import play, registry
from injuries.rules.clock import Halt, pass_time
from injuries.rules.dice import RandomDice
from injuries.rules.duration import DAY, MINUTE
from injuries.rules.errors import RuleError
from injuries.rules.gurps.death import MORTAL
from injuries.rules.overview import is_bleeding
from injuries.rules.profile import Profile
from injuries.rules.remedies.presets import PRESETS
from tests.rules.scene import Scene

everywhere = pytest.mark.parametrize("key", registry.KEYS)
ROLL = "remedy_roll"


class Bedside(Scene):
    """A patient with one wound, and a healer who has one remedy."""

    def __init__(self, preset, key="hit_points", *, wound=9, stats=None, traits=None, **changes):
        super().__init__(key)
        self.case.number = 1
        remedies = (replace(PRESETS[preset], **changes),)
        self.healer = self.world.admit(Profile(stats or {}, traits or {}, remedies=remedies), number=2)
        if wound:
            self.do("add_wound", points=wound, location="torso")

    def use(self, total=None, *, dice=(), on=None, healer=None, **options):
        patient, healer = on or self.case, healer or self.healer
        with self.dice(dice):
            play.use_remedy(patient, healer.profile.remedies[0], healer=healer, **options)
            if total:
                play.answer_roll(patient, self.due(ROLL), play.Answer(total=total))
                play.collect_charges(patient, [healer])
        return self

    def pass_time(self, seconds, dice=()):
        with self.dice(dice):
            pass_time(self.world, [self.case, self.healer], seconds, halt=Halt.NEVER)

    @property
    def missing(self):
        return self.world.ruleset.hp_missing(self.case)


@everywhere
def test_major_healing_heals_two_hp_for_each_energy_by_the_rulesets_own_healing(key):
    bedside = Bedside("major_healing", key, skill=14).use(10, energy=3)
    plain = Bedside("major_healing", key).do("heal", points=6)
    assert bedside.missing == plain.missing < Bedside("major_healing", key).missing
    assert bedside.healer.fp_lost == 3


@pytest.mark.parametrize(("skill", "cost"), [(14, 4), (15, 3), (19, 3), (20, 2), (25, 1), (30, 0), (40, 0)])
def test_skill_makes_a_spell_cheaper(skill, cost):
    bedside = Bedside("major_healing", skill=skill).use(10, energy=4)
    assert (bedside.missing, bedside.healer.fp_lost) == (1, cost)


@pytest.mark.parametrize(("total", "missing", "cost"), [(4, 1, 0), (12, 1, 4), (13, 9, 1), (17, 9, 4)])
def test_what_a_spell_costs_depends_on_the_roll(total, missing, cost):
    bedside = Bedside("major_healing", skill=12).use(total, energy=4)
    assert (bedside.missing, bedside.healer.fp_lost) == (missing, cost)


def test_a_spell_that_would_have_been_free_is_free_to_fail():
    assert Bedside("minor_healing", skill=15).use(16, energy=1).healer.fp_lost == 0


def test_fitness_does_not_cheapen_a_spell():
    healer = Bedside("major_healing", traits={"fit": "very_fit"}).use(10, energy=4).healer
    assert healer.fp_lost == healer.track.spent_on_spells == 4


def test_repeats_count_for_one_caster_and_one_spell_for_a_day():
    bedside = Bedside("minor_healing", wound=5, skill=14).use(16, energy=1).use(16, energy=1)
    other = bedside.world.admit(bedside.healer.profile, number=3)
    major = bedside.world.admit(Profile(remedies=(PRESETS["major_healing"],)), number=2)

    def target(healer):
        found = bedside.use(healer=healer).target(ROLL)
        play.stop_treatment(bedside.case, bedside.due(ROLL))
        return found

    assert [target(each) for each in (bedside.healer, other, major)] == [8, 14, 12]
    bedside.pass_time(DAY - 1)
    assert target(bedside.healer) == 8
    bedside.pass_time(1, dice=[18])
    assert target(bedside.healer) == 14


def test_nothing_below_three_can_be_tried():
    bedside = Bedside("minor_healing", skill=5).use(10)
    with pytest.raises(RuleError, match="against 2"):
        bedside.use()


@pytest.mark.parametrize("key", ["hit_points", "injury_points", "semi_cumulative", "endless_horizons"])
def test_healing_oneself_is_harder_by_the_hp_missing(key):
    bedside = Bedside("major_healing", key, wound=4, skill=16)
    bedside.case.profile = bedside.healer.profile
    check = bedside.use(healer=bedside.case, energy=2).due(ROLL).event.check(bedside.case)
    assert (-4, "the healer's own missing HP") in check.modifiers
    bedside.roll(ROLL, 8)
    assert (bedside.missing, bedside.case.fp_lost) == (0, 1)


@everywhere
def test_great_healing_heals_everything_after_a_minute_and_once_a_day(key):
    bedside = Bedside("great_healing", key, wound=4, stats={"energy_reserve": 40})
    bedside.do("add_wound", points=3, location="torso").use()
    assert not bedside.owed
    bedside.world.dice = RandomDice(1)
    bedside.world.now += MINUTE
    play.answer_roll(bedside.case, bedside.due(ROLL), play.Answer(total=10))
    play.collect_charges(bedside.case, [bedside.healer])
    assert (bedside.missing, bedside.healer.injuries.reserve_spent) == (0, 20)
    with pytest.raises(RuleError, match="again in 1 day"):
        bedside.use()


def test_great_skill_halves_the_time():
    times = [replace(PRESETS["great_healing"], skill=each).seconds for each in (19, 20, 25, 30)]
    assert times == [60, 30, 15, 8]


def test_a_roll_that_the_clock_makes_is_paid_for_at_that_moment():
    bedside = Bedside("major_healing").use(energy=4)
    bedside.pass_time(20 * MINUTE, dice=[10])
    assert (bedside.missing, bedside.healer.fp_lost) == (1, 2)


@pytest.mark.parametrize("key", ["hit_points", "injury_points", "semi_cumulative"])
def test_stop_bleeding(key):
    bedside = Bedside("stop_bleeding", key, wound=4).do(
        "add_condition", condition="bleeding", location="torso"
    )
    assert is_bleeding(bedside.case)
    assert not is_bleeding(bedside.use(10).case)
    assert bedside.healer.fp_lost == 1


@pytest.mark.parametrize("key", ["hit_points", "conditional"])
def test_ten_energy_stabilizes_a_mortal_wound(key):
    bedside = Bedside("stop_mortal_bleeding", key, wound=25, stats={"fp": 12})
    assert MORTAL in bedside.do("add_condition", condition=MORTAL).conditions
    assert MORTAL not in bedside.use(10).conditions
    assert bedside.healer.fp_lost == 10


def test_lend_energy_has_no_discount_and_is_only_for_others():
    bedside = Bedside("lend_energy", skill=20).do("spend_fatigue", points=5).use(10, energy=3)
    assert (bedside.case.fp_lost, bedside.healer.fp_lost) == (2, 3)
    with pytest.raises(RuleError, match="only on others"):
        bedside.use(on=bedside.healer)


@pytest.mark.parametrize(
    ("total", "dice", "missing", "cost", "next_target"),
    [(10, [], 0, 2, 9), (13, [5], 4, 5, 12), (18, [2, 3], 6, 3, 12)],
)
def test_the_healing_advantage(total, dice, missing, cost, next_target):
    bedside = Bedside("healing", wound=4, skill=12).use(total, energy=2, dice=dice)
    assert (bedside.missing, bedside.healer.fp_lost) == (missing, cost)
    assert bedside.use().target(ROLL) == next_target


def test_the_healing_advantage_is_harder_on_the_unconscious():
    assert Bedside("healing", skill=12).do("add_condition", condition="unconscious").use().target(ROLL) == 10


def test_a_potion_needs_no_roll_and_runs_out():
    bedside = Bedside("major_healing_potion").use(dice=[7])
    assert (bedside.missing, bedside.healer.profile.remedies[0].doses) == (2, 0)
    with pytest.raises(RuleError, match="No doses"):
        bedside.use()


def test_healing_is_multiplied_from_20_hp():
    bedside = Bedside("minor_healing_potion")
    bedside.case = bedside.world.admit(Profile({"hp": 25}), bedside.case.injuries, number=1)
    assert bedside.use(dice=[3]).missing == 3


def test_paut_restores_only_what_magic_took():
    bedside = Bedside("paut", wound=0)
    bedside.case = bedside.world.admit(Profile({"energy_reserve": 5}), number=1)
    bedside.do("spend_fatigue", points=3).do("spend_fatigue", points=1, spell=True).do(
        "spend_reserve", points=5
    )
    bedside.use()
    assert (bedside.case.fp_lost, bedside.track.spent_on_spells, bedside.reserve_spent) == (3, 0, 2)


@everywhere
def test_the_reserve_pays_first_and_comes_back_a_point_in_ten_minutes(key):
    bedside = Bedside("major_healing", key, wound=4, stats={"energy_reserve": 3}).use(10, energy=4)
    healer = bedside.healer
    assert (healer.injuries.reserve_spent, healer.fp_lost) == (3, 1)
    pass_time(bedside.world, [healer], 30 * MINUTE - 1)
    assert healer.injuries.reserve_spent == 1


@everywhere
def test_only_those_with_a_reserve_see_one(key):
    plain, mage = Scene(key), Scene(key, energy_reserve=5)
    assert "reserve" not in [each.key for each in plain.overview.summary.gauges]
    assert not plain.offers("spend_reserve")
    assert mage.do("spend_reserve", points=5).overview.summary.gauges[-1].text == "0 of 5"
    assert (mage.overview.state.key, mage.penalties) == ("unhurt", [])


def test_going_below_zero_fp_must_be_chosen_and_costs_hp():
    bedside = Bedside("major_healing", stats={"fp": 3})
    with pytest.raises(RuleError, match="costs 4 energy, and the healer has 3"):
        bedside.use(energy=4)
    bedside.use(10, energy=4, overdraw=True)
    assert (bedside.healer.fp_left, bedside.healer.hp_lost) == (-1, 1)


def test_no_more_energy_goes_in_than_the_spell_takes():
    with pytest.raises(RuleError, match="at most 4"):
        Bedside("major_healing").use(energy=5)


def test_no_dose_goes_on_a_body_that_is_gone_until_it_is_back():
    bedside = Bedside("major_healing_potion", "conditional", wound=0)
    bedside.case = bedside.world.admit(Profile(traits={"unkillable": 2}), number=1)
    bedside.hit("500 cr")
    with pytest.raises(RuleError, match="until the body comes back"):
        bedside.use()
    assert bedside.healer.profile.remedies[0].doses == 1
    bedside.do("set_severity", severity=2)
    assert "improves" in [due.event.key() for due in bedside.dues]
