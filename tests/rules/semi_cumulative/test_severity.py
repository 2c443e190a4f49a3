import pytest

from tests.rules.semi_cumulative.patients import Patient

FINER = {"finer_wounds": True}


@pytest.mark.parametrize(
    ("hp", "starts"),
    [(32, [2, 4, 8, 16, 32, 64, 128, 256]), (33, [3, 5, 9, 17, 33, 66, 132, 264])],
)
def test_each_severity_starts_at_its_fraction_of_hp(hp, starts):
    names = ["scratch", "minor", "moderate", "major", "critical", "massive", "gawdawful", "destruction"]
    below = []
    for name, start in zip(names, starts, strict=True):
        assert Patient(hp=hp).hit(f"{start - 1} burn").levels == below
        assert Patient(hp=hp).hit(f"{start} burn").levels == [name]
        assert Patient(hp=hp).hit(f"{start + 1} burn").levels == [name]
        below = [name]


def test_injury_is_what_gets_through_times_the_multiplier():
    patient = Patient(armor={"torso": "2/3"}).hit("9 cut")
    assert (patient.wound.level, patient.wound.points, patient.landed.result) == ("major", 6, "Major wound")
    assert patient.case.log.facts[0].working == (
        "9 cut",
        "DR 5 lets 4 through",
        "4 × 1.5 = 6",
        "6 against HP 10: Major wound",
    )


def test_an_armor_divisor_divides_the_sum():
    assert Patient(armor={"torso": "3/3"}).hit("7(2) pi").wound.points == 4


def test_a_blow_that_armor_stops_does_nothing():
    patient = Patient(armor={"all": 5}).hit("5 cut")
    assert (patient.landed.result, patient.wounds, patient.conditions) == ("No injury", [], set())


def test_injury_to_a_limb_has_no_cap():
    assert Patient().hit("25 pi", "left_hand").wound.points == 25


@pytest.mark.parametrize(("points", "shock"), [(1, -1), (2, -2), (3, -2)])
def test_a_slight_crushing_blow_shocks_but_is_not_recorded(points, shock):
    patient = Patient(hp=16).hit(f"{points} cr")
    assert (patient.wounds, patient.penalties) == ([], [shock])


def test_an_unrecorded_blow_to_the_head_still_staggers():
    assert Patient(hp=16).hit("2 cr", "face").owed == ["stun", "knockdown"]


def test_a_moderate_crushing_blow_and_any_bite_are_recorded():
    patient = Patient(hp=16).hit("4 cr").hit("1 cr", bite=True).hit("2 cr", bite=True)
    assert patient.levels == ["moderate", "scratch", "minor"]


@pytest.mark.parametrize(
    ("injuries", "level", "count"),
    [
        ([1], "scratch", 1),
        ([2], "minor", 1),
        ([3], "moderate", 1),
        ([4], "moderate", 3),
        ([5, 6], "major", 1),
        ([7], "major", 2),
        ([8], "major", 3),
        ([9], "major", 4),
        ([10, 12], "critical", 1),
        ([13, 14], "critical", 2),
        ([15, 17], "critical", 3),
        ([18, 19], "critical", 4),
        ([80, 159], "destruction", 1),
    ],
)
def test_finer_wounds_at_hp_10(injuries, level, count):
    for injury in injuries:
        assert Patient(settings=FINER).hit(f"{injury} burn").levels == [level] * count


def test_finer_wounds_roll_once_but_each_bleeds_and_counts_toward_crippling():
    patient = Patient(settings=FINER).hit("7 pi", "left_arm")
    assert patient.landed.result == "Two Major wounds"
    assert patient.owed == ["stun", "knockdown", "impairment"]
    assert len(patient.rates) == 2
    assert "crippled" in patient.conditions


def test_the_chart_has_ten_parts_and_this_characters_thresholds():
    chart = Patient(hp=11).hits(2, "3 pi", "left_elbow").hit("3 pi", "neck").hit("1 pi", "vitals").chart
    assert chart.columns == [
        *("Severity", "HP", "Head", "Torso", "Right arm", "Right hand"),
        *("Left arm", "Left hand", "Right leg", "Right foot", "Left leg", "Left foot"),
    ]
    assert [row[1] for row in chart.rows] == ["1", "2", "3", "6", "11", "22", "44", "88"]
    assert chart.rows[2] == ["Moderate", "3", "1", "1", "", "", "2", "", "", "", "", ""]


def test_the_finer_chart_has_four_thresholds_where_there_is_room():
    rows = Patient(settings=FINER).chart.rows
    assert [row[1:5] for row in rows[2:5]] == [
        ["3", "–", "4", "–"],
        ["5", "7", "8", "9"],
        ["10", "13", "15", "18"],
    ]


def test_other_bodies_have_a_column_for_each_limb():
    assert Patient(body="serpent").chart.columns[2:] == ["Head", "Torso", "Tail"]
    assert Patient(body="object").chart.columns[2:] == ["Torso"]
