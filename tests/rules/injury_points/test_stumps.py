import pytest

from tests.rules.injury_points.patients import bandaged, broken, patient, treated


def mangled_arm():
    barney = bandaged(broken(11, "left_hand")).hit("2 burn", "left_elbow").hit("2 burn", "left_arm")
    return barney.hit("2 cr", "left_hand", lethality=5).hit("2 burn", "right_hand")


def places(scene):
    return {each.location for each in (*scene.wounds, *scene.bruises, *scene.case.injuries.conditions)}


@pytest.mark.parametrize(
    ("cut", "left"),
    [("left_arm", {"left_arm", "right_hand"}), ("left_elbow", {"left_arm", "left_elbow", "right_hand"})],
)
def test_a_severed_limb_takes_the_injuries_further_down_with_it(cut, left):
    barney = mangled_arm().hit("9 cut", cut).roll("amputation", 16)
    assert places(barney) == left
    assert barney.pass_all().end_fight().owed == []


def test_so_does_one_that_a_surgeon_removes():
    barney = mangled_arm().hit("6 burn", "left_elbow").pass_all().end_fight().pass_all()
    treated(barney, "amputate", 8, minutes=60, wound=barney.wounds[-1].number)
    assert "left_hand" not in places(barney)
    assert "had surgery to remove the left arm at the left elbow" in barney.facts


def test_so_does_one_marked_by_hand_and_its_bleeding_ends():
    barney = patient().hit("9 cut", "left_hand").roll("fingers", 17).roll("severe_bleeding", 11, dice=[1])
    barney.do("add_condition", condition="amputated", location="left_arm")
    assert (places(barney), barney.conditions, barney.dues) == ({"left_arm"}, {"amputated"}, [])


def test_a_quadruped_loses_only_the_foot_of_that_leg():
    horse = patient(body="quadruped").hit("2 burn", "left_forefoot").hit("2 burn", "left_hind_foot")
    horse.do("add_condition", condition="amputated", location="left_foreleg")
    assert places(horse) == {"left_foreleg", "left_hind_foot"}


def test_a_blow_to_a_part_that_is_gone_hits_the_stump():
    barney = patient().do("add_condition", condition="amputated", location="left_arm")
    barney.hit("4 burn", "left_hand")
    assert (barney.wound.location, barney.conditions, barney.owed) == ("left_arm", {"amputated"}, [])


def test_a_limb_that_is_lost_makes_no_fracture_roll_for_an_earlier_blow():
    barney = patient().hit("6 cr", "left_arm", lethality=1).hit("4 cut", "left_arm")
    assert "fracture" in barney.owed
    assert "fracture" not in barney.roll("amputation", 14).owed
