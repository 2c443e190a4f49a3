from tests.rules.semi_cumulative.patients import Patient


def test_five_wounds_stay_and_the_sixth_makes_one_worse():
    patient = Patient().hits(5, "3 pi").pass_all()
    assert patient.levels == ["moderate"] * 5
    assert patient.overview.summary.warnings == ["One more Moderate wound to the torso makes a Major wound."]
    patient.hit("3 pi")
    assert (patient.wound.level, patient.wound.points) == ("major", 5)
    assert patient.landed.result == "Moderate wound, making a Major wound"


def test_the_combined_wound_has_its_own_effects_and_bleeds_afresh():
    patient = Patient().hits(5, "3 pi").pass_all().do("stop_bleeding").hit("3 pi")
    assert patient.owed == ["stun", "knockdown", "impairment"]
    assert patient.penalties == [-4]
    assert patient.rates == ["1 FP every 10 minutes"]


def test_wounds_on_different_parts_do_not_combine():
    assert Patient().hits(5, "2 pi", "left_arm").hit("2 pi", "left_hand").levels == ["minor"] * 6


def test_the_head_and_the_torso_are_each_one_part():
    patient = Patient()
    for location in ("skull", "eye", "face", "neck", "face", "neck"):
        patient.give(2, location=location)
    for location in ("torso", "vitals", "groin", "spine", None, "torso"):
        patient.give(2, location=location)
    assert [(wound.level, wound.location) for wound in patient.wounds] == [
        ("moderate", "neck"),
        ("moderate", "torso"),
    ]


def test_full_rows_cascade():
    patient = Patient().hits(5, "3 pi").hits(5, "2 pi").hits(5, "1 pi")
    assert len(patient.wounds) == 15
    assert patient.hit("1 pi").levels == ["major"]


def test_wounds_beyond_the_sixth_stay():
    patient = Patient(settings={"finer_wounds": True}).hits(5, "3 pi").hit("4 pi")
    assert patient.levels == ["moderate", "moderate", "major"]


def test_a_combined_critical_wound_is_not_a_single_blow():
    patient = Patient().hits(5, "2 pi", "vitals").pass_all().hit("2 pi", "vitals")
    assert patient.levels == ["critical"]
    assert patient.owed == ["stun", "knockdown", "impairment"]


def test_six_gawdawful_wounds_destroy():
    patient = Patient().hits(5, "40 burn")
    assert not patient.case.dead
    assert patient.hit("40 burn").case.dead


def test_a_row_filled_by_healing_waits_for_its_next_hit():
    patient = Patient().hits(5, "2 pi").hit("3 pi").pass_all()
    patient.do("heal", points=1, wound=patient.wounds[-1].number).hit("1 pi")
    assert patient.levels == ["minor"] * 6 + ["scratch"]
    assert patient.hit("2 pi").levels == ["scratch", "minor", "moderate"]


def test_combining_escapes_neither_an_owed_roll_nor_a_hemorrhage():
    patient = Patient().hit("4 pi", "vitals").roll("vital_wound", 11).roll("paralysis_or_hemorrhage", 1)
    patient.hit("4 pi", "vitals").hits(4, "10 pi")
    assert patient.levels == ["massive"]
    assert patient.value("hemorrhage") == 2
    assert patient.due("vital_wound").event.wound == patient.wound.number
