import pytest

from injuries.rules.body import Kind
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
    assert worn(sheet) == {"hull": "5, pi- 7, pi 7, pi+ 7, pi++ 7, cut 7, fire 15"}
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
