import pytest

from injuries.rules.body import Kind
from injuries.rules.profile import Profile
from injuries.sheets import SheetError
from tests.sheets.samples import gcs, one, row, says, with_body, worn


def table(sheet):
    return {each.key: each.rolls for each in sheet.body.locations}


def test_the_table_is_trusted_over_the_name_and_nothing_is_invented():
    body = {"name": "Humanoid", "roll": "0", "locations": [row("Swarm Body", "0-1", id="torso")]}
    assert table(one(gcs(settings={"body_type": body}))) == {"swarm_body": ()}


def test_a_humanoid_with_another_table_is_its_own_body():
    file = gcs()
    file["settings"]["body_type"]["locations"][2]["calc"]["roll_range"] = "-"
    sheet = one(file)
    assert table(sheet)["face"] == ()
    assert says(sheet.assumed, "nothing for 5, which hits the torso")


def test_one_row_stands_for_both_sides_and_two_for_one_each():
    sheet = with_body(row("Foreleg", "7-8", 2), row("Arm", "9"), row("Arm", "12"), row("Tail", "17"))
    assert table(sheet) == {
        "right_foreleg": (7, 8),
        "left_foreleg": (7, 8),
        "right_arm": (9,),
        "left_arm": (12,),
        "tail": (17,),
    }
    assert worn(sheet) == {"right_foreleg": "2", "left_foreleg": "2"}
    assert sheet.body["left_foreleg"].kind is Kind.LEG


def test_rows_of_one_name_are_one_location_unless_their_dr_differs():
    sheet = with_body(row("Torso", "9", 3), row("Torso", "17-18", 3), row("Torso", "4", 5))
    assert table(sheet) == {"torso": (9, 17, 18), "torso_2": (4,)}


@pytest.mark.parametrize(
    ("total", "own", "natural", "armor"),
    [(6, 2, 2, {"skull": "4"}), (4, 1, 1, {"skull": "3"}), (2, 4, 2, {}), (0, 2, 0, {})],
)
def test_the_skulls_own_dr_is_not_counted_twice(total, own, natural, armor):
    sheet = with_body(row("Brain", "3-4", total, dr_bonus=own))
    assert (sheet.body["skull"].natural, worn(sheet)) == (natural, armor)


def test_differences_become_dr_by_type_or_switches():
    sheet = with_body(row("Hull", "3-18", {"all": 5, "Piercing/cutting": 2, "Fire": 10, "frontal": 0}))
    assert worn(sheet) == {"hull": "5, cut 7, pi 7, fire 15"}
    assert sheet.armor["hull"].switches == ["fire"]


def test_bare_vitals_under_an_armored_torso_stay_bare():
    assert worn(with_body(row("Torso", "9", 3), row("Vitals"))) == {"torso": "3", "vitals": "0"}


def test_a_finer_table_gives_only_the_parts_that_rules_know():
    parts = {"locations": [row("R. Shin", "1-3"), row("R. Knee", "4", 2)]}
    sheet = with_body(row("Right Leg", "6-7", sub_table=parts))
    assert table(sheet) == {"right_leg": (6, 7), "right_knee": ()}
    assert (sheet.body["right_knee"].parent, worn(sheet)) == ("right_leg", {"right_knee": "2"})
    assert says(sheet.skipped, "finer tables")


def test_odd_names_still_make_keys():
    assert list(table(with_body(row("All"), row("?"), row("Хвост")))) == ["all_1", "part_1", "хвост"]


def test_a_table_on_other_dice():
    assert with_body(row("Core", "1-6"), roll="1d").body.dice == 1


def test_no_table_means_a_humanoid_with_a_note():
    sheet = one(gcs(settings={}))
    assert (sheet.body, sheet.armor) == ("humanoid", {})
    assert says(sheet.assumed, "no hit table")


def test_too_many_locations():
    assert len(table(with_body(*(row(f"Segment {n}") for n in range(100))))) == 100
    with pytest.raises(SheetError, match="100 hit locations"):
        with_body(*(row(f"Segment {n}") for n in range(101)))


@pytest.mark.parametrize(
    ("dr", "armor"),
    [
        ({"all": 2, "non-crushing": 4}, "6, cr 2"),
        ({"all": 2, "cutting": 1, "piercing and cutting": 6}, "2, cut 9, pi 8"),
        ({"all": 1, "piercing": 3, "small piercing": 1}, "1, pi- 5, pi 4"),
        ({"all": 1, "burning, acid": 3}, "1, burn 4, acid 4"),
    ],
)
def test_differences_are_read_as_typed_armor_is_and_add_up(dr, armor):
    assert worn(with_body(row("Hull", "3-18", dr))) == {"hull": armor}


def test_dr_against_something_with_no_name_is_a_reminder():
    sheet = with_body(row("Hull", "3-18", {"all": 1, "¼": 3}))
    assert (worn(sheet), says(sheet.reminders, 'DR +3 against "¼"')) == ({"hull": "1"}, True)


def test_a_head_that_can_be_hit_lends_the_face_nothing():
    sheet = with_body(row("Head", "3-5", 3), row("Face"))
    assert Profile(body=sheet.body, armor=sheet.armor).worn(sheet.body["face"]).dr.total == 0


def test_a_head_that_only_groups_skull_and_face_is_no_location():
    parts = [row("Skull", "1-3", 5), row("Face", "4-6")]
    assert table(with_body(row("Head", "3-5", 3, sub_table={"locations": parts}))) == {
        "skull": (3, 4, 5),
        "face": (3, 4, 5),
    }
    assert list(table(with_body(row("Head", dr=3), *parts))) == ["skull", "face"]


@pytest.mark.parametrize(("left", "right"), [("Left Arm", "Right Arm"), ("Left", "R.")])
def test_sides_in_a_finer_table_keep_their_own_dr(left, right):
    sheet = with_body(row("Arms", "12", sub_table={"locations": [row(left, "1-3", 4), row(right, "4-6")]}))
    assert (table(sheet), worn(sheet)) == ({"left_arm": (12,), "right_arm": (12,)}, {"left_arm": "4"})


def test_dr_on_a_part_that_is_no_location_is_a_reminder():
    sheet = with_body(row("Right Leg", "6-7", sub_table={"locations": [row("Shin", "1-3", 4)]}))
    assert says(sheet.reminders, "DR 4 on the shin within the right leg")


def test_the_review_counts_the_skulls_own_dr():
    assert "Armor on the skull: DR 5 in all: 3, on top of its own 2." in one(gcs()).read
