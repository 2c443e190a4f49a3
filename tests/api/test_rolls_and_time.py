def treat(person, character, status=200, **data):
    return person.post(f"characters/{character}/treatments/", data, status=status)


def test_whoever_answers_first_settles_a_roll(table):
    roll = table.hit(table.barney, "9 cut")["characters"][0]["rolls"][0]

    table.other.post(f"rolls/{roll['id']}/", status=403)
    answered = table.owner.post(f"rolls/{roll['id']}/", {"total": 7})
    table.gm.post(f"rolls/{roll['id']}/", status=409)

    assert [(each["total"], each["by"]) for each in answered["entry"]["parts"][0]["rolls"]] == [(7, "table")]


def test_a_roll_is_asked_again_when_its_target_has_changed(table):
    roll = table.hit(table.barney, "9 cut")["characters"][0]["rolls"][0]
    table.gm.patch(f"characters/{table.barney}/", {"stats": {"ht": 12}})

    refusal = table.owner.post(f"rolls/{roll['id']}/", {"total": 7, "target": roll["target"]}, status=409)

    assert "changed to 12" in refusal["detail"]


def test_only_the_gm_makes_rulings(table):
    roll = table.hit(table.barney, "9 cut")["characters"][0]["rolls"][0]

    table.owner.post(f"rolls/{roll['id']}/", {"ruling": "pass"}, status=403)
    ruled = table.gm.post(f"rolls/{roll['id']}/", {"ruling": "waive"})

    assert ruled["entry"]["parts"][0]["rolls"][0]["text"] == "waived by the GM"


def test_roll_all_is_for_a_players_own_characters(table):
    table.hit(table.barney, "9 cut", hits=[{}, {"character": table.arnie}])

    table.owner.post(f"campaigns/{table.id}/rolls/")

    assert (table.sheet(table.barney)["rolls"], bool(table.sheet(table.arnie)["rolls"])) == ([], True)
    table.owner.post(f"campaigns/{table.id}/rolls/", status=409)


def test_a_roll_is_withdrawn_with_its_wound(table):
    [barney] = table.hit(table.barney, "9 cut")["characters"]

    removed = treat(table.gm, table.barney, kind="remove_injury", wound=barney["wounds"][0]["id"])

    assert (removed["entry"]["kind"], removed["characters"][0]["rolls"]) == ("by_hand", [])
    treat(table.owner, table.barney, 403, kind="heal_fully")


def test_nobody_dies_because_the_gm_passed_a_day(table):
    treat(table.gm, table.barney, kind="add_condition", condition="cardiac_arrest")

    step = table.wait("1d")

    assert step["halted"].startswith("Barney ")
    assert step["clock"] + step["remaining"] == 86400
    assert step["characters"][0]["state"] == "dying"
    assert table.wait("1d", halt="never")["characters"][0]["state"] == "dead"


def test_an_npcs_emergency_does_not_halt_the_clock(table):
    treat(table.gm, table.orc, kind="add_condition", condition="cardiac_arrest")

    assert table.wait("1d")["halted"] is None


def test_the_clock_can_halt_at_every_roll(table):
    table.hit(table.arnie, "2 cut")

    step = table.wait("1h", halt="rolls")

    assert (step["clock"], len(step["characters"][0]["rolls"])) == (60, 1)


def test_until_something_happens_goes_no_further_than_there_is_anything_to_wait_for(table):
    treat(table.gm, table.arnie, kind="spend_fatigue", points=2)

    assert table.gm.post(f"campaigns/{table.id}/clock/", {"until_news": True})["clock"] == 1200


def test_a_player_treats_anothers_character_with_their_own_healer(table):
    table.gm.patch(f"characters/{table.barney}/", {"skills": {"first_aid": 13}})
    table.hit(table.arnie, "2 cut")

    treat(table.other, table.arnie, 403, kind="first_aid", healer=table.barney)
    treat(table.owner, table.arnie, 403, kind="first_aid", healer=table.barney, wait=True)
    started = treat(table.owner, table.arnie, kind="first_aid", healer=table.barney)

    assert started["entry"]["headline"] == "Barney gave treatment"
    assert "first_aid" in [each["kind"] for each in started["characters"][0]["upcoming"]]


def test_the_gm_can_pass_a_treatments_time_in_the_same_entry_and_the_table_makes_the_roll(table):
    table.hit(table.arnie, "2 cut")

    change = treat(table.gm, table.arnie, kind="first_aid", skill=12, wait=True)

    roll = change["characters"][0]["rolls"][0]
    assert (change["clock"], roll["kind"], roll["target"]) == (60, "first_aid", 12)
    assert table.gm.post(f"rolls/{roll['id']}/", {"total": 10})["characters"][0]["conditions"] == []
