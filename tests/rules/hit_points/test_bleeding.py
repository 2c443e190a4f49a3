import pytest

from tests.rules.hit_points.patients import hp, hurt, patient

BLEEDS = {"bleeding": True}


def bleeding(points=2):
    return patient(settings=BLEEDS).hit(f"{points} pi").pass_all()


def test_bleeding_is_off_by_default():
    assert "bleeding" not in patient().hit("2 cut").conditions


@pytest.mark.parametrize(
    ("type", "bleeds"), [("cut", True), ("imp", True), ("pi-", True), ("cr", False), ("burn", False)]
)
def test_only_sharp_wounds_bleed(type, bleeds):
    assert ("bleeding" in patient(settings=BLEEDS).hit(f"2 {type}").conditions) == bleeds


def test_blunt_trauma_and_the_bloodless_do_not_bleed():
    assert "bleeding" not in patient(settings=BLEEDS).hit("10 cut", dr="10*").conditions
    assert "bleeding" not in patient(settings=BLEEDS, no_blood=True).hit("2 cut").conditions


@pytest.mark.parametrize(
    ("lost", "total", "bled"), [(4, 10, 0), (4, 11, 1), (5, 9, 0), (5, 10, 1), (4, 18, 3)]
)
def test_the_roll_each_minute(lost, total, bled):
    scene = bleeding(lost).wait(minutes=1, dice=[total])
    assert (scene.case.blood_lost, hp(scene)) == (bled, 10 - lost - bled)


def test_three_successes_running_stop_it():
    scene = bleeding().wait(minutes=5, dice=[9, 9, 11, 9, 9])
    assert "bleeding" in scene.conditions
    assert "bleeding" not in scene.wait(hours=1, dice=[9]).conditions


@pytest.mark.parametrize(
    ("points", "limit", "goes_on"), [(2, True, False), (3, True, True), (2, False, True)]
)
def test_a_scratch_stops_once_it_has_cost_as_much_again(points, limit, goes_on):
    scene = patient(settings={**BLEEDS, "limit_scratches": limit}).hit(f"{points} pi")
    scene.wait(minutes=points, dice=[11] * points)
    assert (scene.case.blood_lost, "bleeding" in scene.conditions) == (points, goes_on)


@pytest.mark.parametrize(("points", "healed", "goes_on"), [(2, 2, False), (4, 4, False), (4, 3, True)])
def test_it_ends_with_its_wound_though_blood_is_still_missing(points, healed, goes_on):
    scene = bleeding(points).wait(minutes=1, dice=[11]).do("heal", points=healed)
    assert (scene.case.blood_lost, "bleeding" in scene.conditions) == (1, goes_on)


def test_it_goes_on_while_any_of_its_wounds_is_open():
    scene = bleeding().hit("1 pi")
    assert "bleeding" in scene.do("heal", points=1, wound=scene.wounds[-1].number).conditions


def test_a_critical_success_stops_it():
    assert "bleeding" not in bleeding().wait(hours=1, dice=[4]).conditions


def test_a_bandage_stops_it():
    scene = bleeding().do("bandage").wait(hours=1)
    assert (scene.conditions, hp(scene)) == (set(), 9)


def test_first_aid_holds_it_and_stops_it_only_on_a_success():
    scene = bleeding().do("first_aid", skill=12).wait(minutes=11, dice=[13, 11])
    assert hp(scene) == 7
    assert scene.do("first_aid", skill=12).wait(hours=1, dice=[12]).conditions == set()
    assert hp(scene) == 8


def test_lost_blood_calls_for_death_rolls_and_heals_last():
    scene = hurt(19).do("add_condition", condition="bleeding").wait(minutes=1, dice=[12, 10])
    assert "survived reaching -1×HP" in scene.facts
    scene.do("heal", points=19)
    assert (scene.wounds, scene.bloodloss.points) == ([], 1)


def test_the_clock_halts_before_bleeding_kills():
    scene = hurt(57).do("add_condition", condition="bleeding").wait(days=1, halt="emergencies")
    assert scene.stop.reason == "is close to bleeding to death"
    assert scene.wait(days=1, dice=[18]).case.dead


def test_a_death_roll_that_bleeding_called_for_names_it():
    scene = patient(settings=BLEEDS).do("add_wound", points=18).hit("1 pi").do("keep_still")
    assert scene.wait(minutes=1, dice=[8, 13]).facts[-1] == "died of blood loss"


@pytest.mark.parametrize(("damage", "bleeds"), [("5 burn", False), ("6 burn", True), ("6 cor", True)])
def test_burns_bleed_only_as_major_wounds(damage, bleeds):
    assert ("bleeding" in patient(settings={"bleeding": True}).hit(damage).conditions) is bleeds
