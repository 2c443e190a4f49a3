"""Healers working through many patients: the order, the end, and who lives."""

import pytest

from injuries.rules import play, registry
from injuries.rules.case import open_world
from injuries.rules.clock import TOO_MUCH, Halt, pass_time
from injuries.rules.damage import Damage
from injuries.rules.dice import RandomDice
from injuries.rules.duration import DAY, MINUTE
from injuries.rules.effect import Effect
from injuries.rules.effects.course import start
from injuries.rules.fields import build
from injuries.rules.healers import under_way
from injuries.rules.hit import Hit
from injuries.rules.party_care import CarePreset, PartyCare
from injuries.rules.profile import Profile
from injuries.rules.rolls import Answer, Ruling, owed
from injuries.rules.triage import TRIES_TO_MEND, Triage


class Always:
    def __init__(self, total):
        self.total = total

    def roll(self, count, sides=6):
        return min(self.total, count * sides)


class Ward:
    def __init__(self, key="injury_points", dice=None, **settings):
        self.world = open_world(registry.ruleset(key), dice or Always(9), settings=settings)
        self.cases = []

    def admit(self, **skills):
        self.cases.append(case := self.world.admit(Profile(skills=skills), number=len(self.cases) + 1))
        play.settle(case)
        return case

    def medic(self, level):
        return self.admit(**self.world.ruleset.healer_skills(level))

    def hurt(self, damage, location="torso", **totals):
        """Keywords are what the dice show for a roll. The GM passes the others."""
        play.apply_hit(case := self.admit(), Hit(damage=Damage.parse(damage), location=location))
        while rolls := owed(case):
            total = totals.get(rolls[0].event.key())
            play.answer_roll(case, rolls[0], Answer(total=total) if total else Answer(ruling=Ruling.PASS))
        return case

    def do(self, case, kind, healer=None, **values):
        play.perform(case, build(self.world.ruleset.action_kinds[kind], values), healer=healer)
        return case

    def triage(self, *healers, **options):
        return Triage(self.world, self.cases, self.cases, healers, **options)


def begun(*cases):
    """When each treatment began, and for whom."""
    facts = ((fact, case) for case in cases for fact in case.log.facts if "began treatment" in fact.text)
    return sorted((fact.at, case.number, fact.text.split("(")[1].split(",")[0]) for fact, case in facts)


def test_a_quick_rescue_of_the_second_patient_comes_before_a_long_one_of_the_first():
    ward = Ward()
    first, second = ward.hurt("5 cut", shock=11), ward.hurt("5 cut")
    assert ward.triage(ward.medic(14)).run(halt=Halt.NEVER) is None
    assert begun(first, second) == [(0, 2, "Bandage"), (60, 1, "Treat shock")]
    assert (ward.world.now, first.has("bleeding")) == (11 * MINUTE, False)


def test_two_healers_work_at_once_and_the_better_takes_the_worse_case():
    ward = Ward()
    scratched, gashed = ward.hurt("2 cut"), ward.hurt("5 cut")
    poor, good = ward.medic(12), ward.medic(15)
    ward.triage(poor, good, by_hand={poor.number, good.number}).run(halt=Halt.NEVER)
    assert [due.healer for case in (scratched, gashed) for due in under_way(case)] == [3, 4]


def test_a_healer_leaves_long_work_to_revive_somebody():
    ward = Ward()
    shocked, doc = ward.hurt("8 cr", shock=11), ward.medic(14)
    ward.do(shocked, "treat_shock", doc)
    stopped = ward.do(ward.admit(), "add_condition", condition="cardiac_arrest")
    ward.triage(doc).run(halt=Halt.NEVER)
    assert [name for _, _, name in begun(stopped)][:2] == ["CPR", "Resuscitate"]
    assert "had a treatment stopped (Treat shock)" in map(str, shocked.log.facts)
    assert not stopped.dying


def test_an_open_roll_against_death_does_not_draw_the_healer_from_the_dying():
    ward = Ward("hit_points")
    play.apply_hit(beaten := ward.admit(), Hit(damage=Damage.parse("21 cr"), location="torso"))
    stopped = ward.do(ward.admit(), "add_condition", condition="heart_attack")
    ward.triage(ward.medic(14)).run()
    assert begun(beaten, stopped) == [(0, 2, "Resuscitate")]


def test_whoever_keeps_up_cpr_treats_nobody_else():
    ward = Ward()
    stopped, cut = ward.do(ward.admit(), "add_condition", condition="cardiac_arrest"), ward.hurt("5 cut")
    ward.triage(ward.admit(first_aid=14)).run(halt=Halt.NEVER)
    assert (stopped.has("cpr"), begun(cut)) == (True, [])


def test_a_bystander_takes_over_cpr_so_that_the_healer_can_go_on():
    ward = Ward()
    stopped, cut = ward.do(ward.admit(), "add_condition", condition="cardiac_arrest"), ward.hurt("5 cut")
    medic, bystander = ward.admit(first_aid=14), ward.admit()
    ward.triage(medic, bystander).run(halt=Halt.NEVER)
    assert (stopped.condition("cpr").healer, begun(cut)) == (bystander.number, [(60, 2, "Bandage")])


def test_a_healer_who_keeps_failing_gives_up():
    ward = Ward("conditional", Always(15))
    patient = ward.hurt("4 cr")
    assert ward.triage(ward.medic(8)).run(halt=Halt.NEVER) is None
    assert len(begun(patient)) == TRIES_TO_MEND


def test_a_hopeless_healer_does_not_try():
    ward = Ward()
    patient = ward.hurt("5 cut")
    assert ward.triage(ward.medic(3)).run() is None
    assert (begun(patient), ward.world.now) == ([], 0)


@pytest.mark.parametrize("key", ["injury_points", "endless_horizons"])
def test_the_work_halts_for_a_roll_that_the_table_makes(key):
    ward = Ward(key)
    patient, doc = ward.hurt("4 cut"), ward.medic(14)
    stop = ward.triage(doc, by_hand={doc.number}).run(halt=Halt.NEVER)
    assert stop.reason.startswith("is waiting for the healer's roll")
    assert [due.healer for due in owed(patient) if due.healer] == [doc.number]


def test_the_work_does_not_halt_for_news_that_the_healers_are_seeing_to():
    for seed in range(5):
        ward = Ward(dice=RandomDice(seed))
        for _ in range(4):
            ward.hurt("8 pi", shock=14)
        triage, warned = ward.triage(ward.medic(14), ward.admit(first_aid=12)), set()
        while stop := triage.run():
            assert "about to" in stop.reason or (stop.case.dead and stop.case in warned)
            warned.add(stop.case)
        assert all(each in warned for each in ward.cases if each.dead)


def test_the_work_halts_for_news_of_somebody_who_is_left_out():
    ward = Ward(dice=Always(12))
    cut, _ = ward.hurt("5 cut", shock=11), ward.hurt("8 pi", shock=14)
    stop = Triage(ward.world, ward.cases, [cut], [ward.medic(14)]).run()
    assert stop.reason == "is semi-conscious, and a bad roll could stop their heart"


def test_the_work_is_bounded():
    ward = Ward()
    for _ in range(5):
        ward.hurt("5 cut")
    ward.world.most_work = ward.world.work + 10
    assert ward.triage(ward.medic(14)).run().reason == TOO_MUCH


def test_nobody_operates_in_an_ambulance():
    world = Ward().world
    levels = [
        PartyCare(each, 14).staff(world).skills.surgery
        for each in (CarePreset.AMBULANCE, CarePreset.HOSPITAL)
    ]
    assert levels == [None, 14]


def slashed(ward):
    case = ward.hurt("8 cut")
    for _ in range(2):
        play.apply_hit(case, Hit(damage=Damage.parse("8 cut"), location="torso"))
    return case


def fatally_wounded(ward):
    case = ward.do(ward.admit(), "add_wound", points=28, location="torso")
    return ward.do(case, "set_wound_points", wound=case.wounds[0].number, points=28)


GRAVE = {
    "injury_points": lambda ward: ward.hurt("8 pi", shock=14),
    "hit_points": lambda ward: ward.do(ward.hurt("21 cr"), "add_condition", condition="mortally_wounded"),
    "conditional": lambda ward: ward.hurt("20 cr"),
    "semi_cumulative": slashed,
    "endless_horizons": fatally_wounded,
}


def deaths(key, *, treated, runs=40):
    """Of two casualties in each run, beside one healer who sees to them daily for as long as they need it."""
    dead = 0
    for seed in range(runs):
        ward = Ward(key, RandomDice(seed))
        patients, doc = [GRAVE[key](ward) for _ in range(2)], ward.medic(16)
        for _ in range(10 if key == "endless_horizons" else 1):
            if treated:
                assert ward.triage(doc).run(halt=Halt.NEVER) is None
            pass_time(ward.world, ward.cases, DAY, halt=Halt.NEVER)
        dead += sum(each.dead for each in patients)
    return dead


@pytest.mark.parametrize("key", registry.KEYS)
def test_treating_everyone_saves_clearly_more_than_leaving_them(key):
    left, treated = deaths(key, treated=False), deaths(key, treated=True)
    assert treated <= 0.75 * left
    assert left >= 10


def test_a_secret_effect_does_not_change_who_is_treated_first():
    def treated(secret):
        ward = Ward("hit_points")
        medic, worse, better = ward.medic(12), ward.hurt("7 cr"), ward.hurt("2 cr")
        if secret:
            start(better, Effect(name="Pox", secret=True, delay=3 * DAY, every=DAY, damage="1d tox"))
        triage = Triage(ward.world, ward.cases, [worse, better], [medic])
        triage.run()
        return [each.number for each in triage.treated]

    assert treated(secret=True) == treated(secret=False)
