"""The traits of monsters and things: worked cases, and how each ends in every ruleset."""

import pytest

from injuries.rules import play
from injuries.rules.clock import Halt, pass_time
from injuries.rules.damage import Damage
from injuries.rules.dice import HighestDice, RandomDice
from injuries.rules.duration import DAY, HOUR, MINUTE, WEEK, YEAR
from injuries.rules.effect import Effect
from injuries.rules.effects.presets import presets
from injuries.rules.errors import RuleError
from injuries.rules.fields import build
from injuries.rules.future import play_forward
from injuries.rules.hit import Hit
from injuries.rules.summary import State
from tests.rules.scene import Scene

GURPS = ["hit_points", "conditional", "semi_cumulative", "injury_points"]
everywhere = pytest.mark.parametrize("key", [*GURPS, "endless_horizons"])
in_gurps = pytest.mark.parametrize("key", GURPS)


class Monster(Scene):
    """It makes its own rolls."""

    def __init__(self, key, dice=None, **sheet):
        super().__init__(key, auto_roll=True, **{"hp": 10} | sheet)
        self.world.dice = dice or RandomDice(1)

    def take(self, damage, *switches, location=None):
        hit = Hit(damage=Damage.parse(damage), location=location, switches=frozenset(switches))
        play.apply_hit(self.case, hit)
        return self

    def by_hand(self, kind, **values):
        play.perform(self.case, build(self.case.ruleset.action_kinds[kind], values))
        return self

    def suffer(self, preset):
        play.start_effect(self.case, presets(type(self.case))[preset].effect)
        return self

    def rest(self, seconds, halt=Halt.NEVER):
        self.stop = pass_time(self.world, [self.case], seconds, halt=halt)
        return self

    @property
    def total(self):
        return self.case.ruleset.injury_total(self.case)

    @property
    def working(self):
        return "; ".join(step for fact in self.case.log.facts for step in fact.working)


@pytest.mark.parametrize(
    ("traits", "damage", "switches", "injury"),
    [
        ({"vulnerability": "cr x2, silver x4"}, "7 cr", [], 10),
        ({"vulnerability": "cr x2, silver x4"}, "7 cut", [], 7),
        ({"vulnerability": "cr x2, silver x4"}, "7 cut", ["silver"], 30),
        ({"vulnerability": "cr x2, silver x4"}, "7 cr", ["silver"], 20),
        ({"vulnerability": "Heat/Fire ×3"}, "7 burn", [], 15),
        ({"vulnerability": "fire, acid x2"}, "7 cor", [], 10),
        ({"damage_reduction": 2}, "7 cut", [], 4),
        ({"damage_reduction": 4}, "3 cr", [], 1),
        ({"damage_reduction": 4, "vulnerability": "imp x2"}, "7 imp", [], 5),
    ],
)
def test_worked_cases_against_dr_2(traits, damage, switches, injury):
    scene = Scene("hit_points", hp=40, armor={"all": 2}, **traits)
    assert scene.hit(damage, switches=frozenset(switches)).wound.points == injury


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("vulnerability", "silver"),
        ("vulnerability", "x2"),
        ("vulnerability", "silver x0"),
        ("vulnerability", "silver x1.5"),
        ("immunity", "fire x2"),
        ("resistant", "poison"),
        ("resistant", "boredom +3"),
    ],
)
def test_a_list_that_cannot_be_read_is_refused(field, text):
    with pytest.raises(RuleError) as refusal:
        Scene("hit_points", **{field: text})
    assert refusal.value.field == field


@everywhere
def test_vulnerability_and_damage_reduction_show_in_the_working(key):
    plain = Monster(key, hp=100).take("20 tox").total
    weak = Monster(key, hp=100, vulnerability="silver x2").take("10 tox", "silver")
    tough = Monster(key, hp=100, damage_reduction=2).take("40 tox")
    assert weak.total == tough.total == plain
    assert "Vulnerability to silver" in weak.working
    assert "Damage Reduction" in tough.working
    assert weak.case.profile.switches == ["silver"]


@everywhere
def test_immunity_stops_blows_and_effects(key):
    demon = Monster(key, immunity="fire").take("50 burn").suffer("ablaze").rest(MINUTE)
    assert not demon.wounds
    assert "immune to fire" in demon.working
    assert demon.take("5 cut").wounds


def test_an_effect_meets_vulnerability():
    assert Scene("hit_points", vulnerability="fire x2").under(damage="2 burn").wound.points == 4


@everywhere
def test_resistant_and_doesnt_breathe(key):
    venom = {"resist": "12", "damage": "1 tox", "hazard": "poison"}
    plain, hardy = (Scene(key, resistant=text).under(**venom) for text in ("", "poison +3"))
    assert (
        hardy.due("resist").event.check(hardy.case).chance
        > plain.due("resist").event.check(plain.case).chance
    )
    assert not Scene(key, resistant="metabolic hazards immune").under(**venom).effects
    assert Monster(key).suffer("suffocation").rest(HOUR).case.dead
    assert Monster(key, doesnt_breathe=True).suffer("suffocation").rest(HOUR).overview.state is State.UNHURT


@everywhere
def test_a_troll_gets_up_again_unless_burned(key):
    def troll(damage):
        scene = Monster(key, regeneration="very_fast", regeneration_bane="fire, acid", recovery=True)
        return scene.take(damage).rest(2 * MINUTE)

    cut = troll("9 cut")
    assert not cut.wounds
    assert cut.overview.state is State.UNHURT
    assert troll("9 burn").total >= 9
    assert "could not regenerate that wound (fire)" in troll("9 burn").facts
    assert troll("9 cor").total >= 9


@everywhere
def test_a_bane_that_is_a_switch_stays_with_its_wound(key):
    wolf = Monster(key, hp=20, regeneration="very_fast", regeneration_bane="silver")
    wolf.take("4 tox", "silver").take("9 tox").rest(MINUTE)
    assert wolf.total == Monster(key, hp=20).take("4 tox").rest(MINUTE).total


@pytest.mark.parametrize(("key", "mace"), [*zip(GURPS, [10, 10, 6, 20], strict=True)])
def test_a_skeleton_falls_to_a_mace_that_a_zombie_withstands(key, mace):
    undead = {"fragile": True, "injury_tolerance": "unliving", "no_blood": True}
    assert Monster(key, vulnerability="cr x2", **undead).take(f"{mace} cr", location="torso").case.dead
    assert not Monster(key, **undead).take(f"{mace} cr", location="torso").case.dead


@everywhere
def test_the_unkillable_outlive_the_worst_dice_with_no_warning_of_death(key):
    scene = Monster(key, HighestDice(), unkillable=1).take("40 tox").take("30 tox").suffer("suffocation")
    for _ in range(3):
        scene.rest(HOUR, Halt.EMERGENCIES)
        assert not (scene.stop and scene.stop.due)
    assert scene.overview.state < State.DYING
    assert scene.take("900 burn").case.dead
    assert not scene.by_hand("remove_injury", wound=scene.wounds[-1].number).case.dead


@everywhere
@pytest.mark.parametrize("level", [2, 3])
def test_the_unkillable_come_back(key, level):
    scene = Monster(key, unkillable=level, regeneration="fast").take("900 burn")
    assert "dormant" in scene.conditions
    assert not scene.penalties
    assert len(scene.take("900 burn").rest(99 * MINUTE).wounds) == 1
    scene.rest((1 if level == 2 else 11) * MINUTE)
    assert scene.overview.state < State.DOWN
    assert bool(scene.wounds) is (level == 2)


@everywhere
def test_removing_the_blow_gives_the_body_back(key):
    scene = Monster(key, unkillable=2).take("900 burn")
    assert scene.by_hand("remove_injury", wound=scene.wound.number).overview.state is State.UNHURT


@everywhere
@pytest.mark.parametrize(
    "traits",
    [
        {"unkillable": 3, "achilles_heel": "silver"},
        {"supernatural_durability": True, "durability_bane": "silver"},
    ],
)
def test_their_weakness_kills_them(key, traits):
    assert not Monster(key, HighestDice(), **traits).take("70 tox").rest(HOUR).case.dead
    slain = Monster(key, HighestDice(), **traits).take("900 tox", "silver")
    assert slain.case.dead
    assert not slain.by_hand("remove_injury", wound=slain.wound.number).case.dead


@in_gurps
def test_the_unkillable_get_up_in_the_end(key):
    scene = Monster(key, unkillable=1, hp=20, no_neck=True)
    for _ in range(6):
        scene.take("12 cut", location="torso")
    assert not scene.rest(52 * WEEK).case.out_cold


def test_a_scratch_from_the_heel_does_not_let_other_blows_kill():
    scene = Scene("hit_points", unkillable=1, achilles_heel="silver")
    scene.hit("1 cr", switches=frozenset({"silver"})).hit("25 cr")
    assert "death" not in scene.owed
    assert "death" in scene.hit("5 cr", switches=frozenset({"silver"})).owed


@everywhere
def test_supernatural_durability_stays_up_until_one_enormous_blow(key):
    scene = Monster(key, HighestDice(), supernatural_durability=True, hp=20)
    for _ in range(6):
        scene.take("45 tox")
    assert scene.rest(HOUR).overview.state < State.DOWN
    assert not scene.conditions & {"shock", "stunned", "prone"}
    assert scene.take("900 tox").case.dead


def test_supernatural_durability_is_crippled_only_below_0_hp():
    scene = Scene("hit_points", supernatural_durability=True).hit("7 cr", "left arm")
    assert not scene.conditions
    assert "crippled" in scene.hit("7 cr", "right arm").conditions


@everywhere
def test_the_unhealing_heal_only_by_magic_or_their_condition(key):
    scene = Monster(key, unhealing="partial", hp=20).by_hand("add_wound", points=4)
    before = scene.total
    assert scene.rest(30 * WEEK).total == before
    scene.by_hand("allow_healing")
    assert scene.rest(30 * WEEK).total < before
    total = Monster(key, unhealing="total", hp=20).take("4 tox")
    assert total.case.ruleset.heal(total.case, 20)
    assert total.total < before


@in_gurps
def test_a_brittle_limb_breaks_off(key):
    scene = Monster(key, brittle=True, no_blood=True).take("6 cut", location="left hand")
    assert scene.conditions & {"dismembered", "amputated"}
    assert not scene.by_hand("remove_injury", wound=scene.wounds[0].number).conditions


def test_the_brittle_shatter_on_any_failed_death_roll():
    assert "destroyed" in Scene("hit_points", brittle=True).hit("20 cr").roll("death", 11).conditions


@everywhere
def test_the_combustible_catch_fire(key):
    assert Monster(key, combustible=True, hp=100).take("10 burn").effects == ["Ablaze"]
    assert not Monster(key, combustible=True, hp=100).take("10 cut").effects
    assert Monster(key, combustible=True, hp=100).take("10 burn").rest(DAY).total


@everywhere
def test_removing_the_wound_takes_back_the_fire_that_it_lit(key):
    scene = Monster(key, combustible=True, hp=100).take("10 burn").rest(3)
    scene.by_hand("remove_injury", wound=scene.wounds[0].number)
    assert (scene.wounds, scene.effects) == ([], [])


def test_the_flammable_roll_for_any_major_wound():
    assert Scene("hit_points", flammable=True).hit("6 cr").target("ignition") == 10
    assert Scene("hit_points", flammable=True).hit("6 burn", "vitals").target("ignition") == 4
    assert "ignition" not in Scene("hit_points", flammable=True).hit("5 cr").owed


def test_the_explosive_blow_up():
    scene = Scene("hit_points", explosive=True, hp=30).hit("16 cr").roll("explosion", 18)
    assert "exploded, for 6d×3 cr ex to everything around" in scene.facts
    assert not scene.do("change_injury", wound=scene.wound.number, points=5).case.dead


def test_recovery_wakes_in_a_sixtieth_of_the_time():
    scene = Scene("hit_points", recovery=True).hit("6 cr").roll("knockdown", 16)
    assert "unconscious" in scene.wait(14).conditions
    assert "unconscious" not in scene.wait(1).conditions


def test_a_hemophiliac_loses_the_wound_again_every_minute():
    scene = Scene("hit_points", hemophilia=True).hit("2 cut").wait(minutes=2)
    assert scene.case.hp_left == 1


@in_gurps
def test_a_hemophiliac_bleeds_to_death_untreated(key):
    assert Monster(key, hemophilia=True).take("3 cut", location="torso").rest(WEEK).case.dead


def test_a_bandage_that_is_begun_at_a_halt_holds_off_a_hemophiliacs_last_drop():
    scene = Scene("injury_points", hemophilia=True).hit("2 cut", "left_arm").pass_all()
    scene.case.set_blood_lost(scene.world.settings.fatal_bloodloss - 1)
    assert scene.wait(minutes=5, halt="emergencies").stop.reason == "is about to bleed to death"

    scene.do("first_aid", skill=12).wait(minutes=1, dice=[9])

    assert not {"bleeding", "cardiac_arrest"} & set(scene.conditions)


@everywhere
def test_an_object_feels_nothing_never_heals_and_is_destroyed(key):
    door = Scene(key, body="object", hp=20).hit("11 cr", None).pass_all()
    assert not door.conditions
    assert not door.case.injuries.dues
    assert not door.offers("first_aid")
    door.hit("600 cr", None)
    assert door.overview.label == "Destroyed"
    assert "was destroyed" in door.facts


@everywhere
def test_small_doses_never_add_up_to_the_enormous_blow(key):
    scene = Monster(key, supernatural_durability=True)
    play.start_effect(scene.case, Effect(name="Acid", every=1, cycles=12, damage="20 cor"))
    assert not scene.rest(MINUTE).take("5 cut").case.dead


@everywhere
def test_damage_reduction_can_round_down_but_never_to_nothing(key):
    def injury(damage, **traits):
        return Monster(key, **traits).take(damage).wound.points

    rounded_down = {"damage_reduction": 4, "reduction_rounds_down": True}
    assert injury("11 tox", damage_reduction=4) == injury("3 tox")
    assert injury("11 tox", **rounded_down) == injury("2 tox")
    assert injury("3 tox", **rounded_down) == injury("1 tox")


def test_a_future_goes_on_after_the_unkillable_come_back():
    remains = Monster("hit_points", unkillable=2).take("200 cr").case
    assert remains.dormant

    assert not play_forward(remains, YEAR, RandomDice(1)).wounds
