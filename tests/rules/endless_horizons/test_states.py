from tests.rules.endless_horizons.patients import hurt, patient, totals


def knocked_out(**sheet):
    return hurt(33, **sheet).hit("6 cr", None).roll("wound", 10).roll("consciousness", 1)


def test_blindness_slows():
    assert patient().do("add_condition", condition="blinded").case.speed == 4
    assert patient(settings={"blinded_speed": 3}).do("add_condition", condition="blinded").case.speed == 2


def test_deafness_alone_has_no_number_and_with_blindness_is_minus_four():
    jack = patient().do("add_condition", condition="deafened")
    assert jack.penalties == [None]
    assert jack.do("add_condition", condition="blinded").penalties == [-4, -1]


def test_nausea():
    assert patient().do("add_condition", condition="nauseated").overview.penalty == -1


def test_stun_lasts_its_turns():
    jack = patient().do("stun", turns=2).begin_turn().end_round().begin_turn()
    assert jack.conditions == {"stunned"}
    assert jack.end_round().conditions == set()


def test_outside_a_fight_a_turn_is_a_second():
    jack = patient().do("stun", turns=3).wait(2)
    assert jack.conditions == {"stunned"}
    assert jack.wait(1).conditions == set()


def test_states_added_by_hand_stay():
    jack = patient().do("add_condition", condition="stunned").do("add_condition", condition="unconscious")
    assert jack.wait(weeks=1).conditions == {"stunned", "unconscious"}


def test_sickness_lowers_the_maximum_gets_worse_and_is_cured():
    jack = patient().do("sicken", penalty=1, wound_points=2)
    assert (totals(jack), jack.penalties) == ((33, 33), [-1])
    jack.do("sicken", penalty=2, wound_points=5)
    assert (totals(jack), jack.penalties) == ((30, 30), [-2])
    assert (totals(jack.do("cure_sickness")), jack.penalties) == ((30, 35), [])


def test_sickness_costs_no_hp_below_the_new_maximum():
    assert totals(hurt(10).do("sicken", wound_points=4)) == (25, 31)


def test_treating_wounds_does_not_cure_a_sickness():
    assert totals(patient().do("sicken", wound_points=2).do("medicine", skill=5).pass_all()) == (33, 33)


def test_sickness_can_kill():
    assert patient().do("sicken", wound_points=35).case.dead


def test_waking_takes_five_minutes_above_zero():
    jack = knocked_out().do("heal", points=4).wait(hours=1).do("heal", points=1).wait(299)
    assert jack.conditions == {"unconscious"}
    assert jack.wait(1).conditions == set()


def test_the_waking_time_is_a_setting():
    assert knocked_out(settings={"waking_time": 60}).do("heal", points=9).wait(60).conditions == set()


def test_a_sickness_added_by_hand_asks_for_its_numbers_and_keeps_them():
    jack = patient().do("add_condition", condition="sickened")
    sickness, explain = jack.case.condition("sickened"), jack.case.ruleset.explain
    assert explain(jack.case, sickness) == 'no effect until "Set a sickness" gives it one'
    jack.do("sicken", penalty=2, wound_points=0).do("add_condition", condition="sickened")
    assert explain(jack.case, sickness) == "-2 to related skills"
