"""Changes by hand, across saving and loading."""

import pytest


@pytest.fixture
def ogre(cast):
    cast.begin(ruleset="hit_points")
    return cast.add("Ogre", auto_roll=False)


def kinds(table, character):
    return {condition["kind"] for condition in table.sheet(character)["conditions"]}


def test_a_corrected_wound_takes_its_death_along_and_undo_brings_it_back(cast, ogre):
    cast.hit(ogre, "99 cr")
    [wound] = cast.sheet(ogre)["wounds"]

    # At -1×HP he would have had a roll, where 99 gave him none.
    change = cast.gm.post(
        f"characters/{ogre}/treatments/", {"kind": "change_injury", "wound": wound["id"], "points": 20}
    )

    assert kinds(cast, ogre) == {"keeping_still"}
    cast.undo(change)
    assert kinds(cast, ogre) == {"dead"}


def test_correcting_hp_takes_along_what_the_wounds_could_not_have_done(cast, ogre):
    cast.hit(ogre, "6 cr", "left_arm")
    cast.hit(ogre, "60 cr")
    assert kinds(cast, ogre) == {"crippled", "dead"}

    cast.gm.patch(f"characters/{ogre}/", {"stats": {"ht": 12}})
    assert kinds(cast, ogre) == {"crippled", "dead"}

    cast.gm.patch(f"characters/{ogre}/", {"stats": {"hp": 100}})
    assert kinds(cast, ogre) == set()
