"""The text's table of Injury Points, figure by figure."""

import pytest

from tests.rules.injury_points.patients import patient

# A row is the damage taken, and then the IP for HP 7 to 20.
PRINTED = """
  1      1   1   1   1   1   1   1   1   1   1   1   1   1   1
  2      3   3   2   2   2   2   2   1   1   1   1   1   1   1
  3      4   4   3   3   3   3   2   2   2   2   2   2   2   2
  4      6   5   4   4   4   3   3   3   3   3   2   2   2   2
  5      7   6   6   5   5   4   4   4   3   3   3   3   3   3
  6      9   8   7   6   5   5   5   4   4   4   4   3   3   3
  7     10   9   8   7   6   6   5   5   5   4   4   4   4   4
  8     11  10   9   8   7   7   6   6   5   5   5   4   4   4
  9     13  11  10   9   8   8   7   6   6   6   5   5   5   5
 10     14  13  11  10   9   8   8   7   7   6   6   6   5   5
 11     16  14  12  11  10   9   8   8   7   7   6   6   6   6
 12     17  15  13  12  11  10   9   9   8   8   7   7   6   6
 13     19  16  14  13  12  11  10   9   9   8   8   7   7   7
 14     20  18  16  14  13  12  11  10   9   9   8   8   7   7
 15     21  19  17  15  14  13  12  11  10   9   9   8   8   8
 16     23  20  18  16  15  13  12  11  11  10   9   9   8   8
 17     24  21  19  17  15  14  13  12  11  11  10   9   9   9
 18     26  23  20  18  16  15  14  13  12  11  11  10   9   9
 19     27  24  21  19  17  16  15  14  13  12  11  11  10  10
 20     29  25  22  20  18  17  15  14  13  13  12  11  11  10
"""
ROWS = {int(damage): list(map(int, row)) for damage, *row in map(str.split, PRINTED.strip().splitlines())}


def test_the_table_has_280_cells():
    assert sum(map(len, ROWS.values())) == 280


@pytest.mark.parametrize("damage", ROWS)
def test_a_row_of_the_table(damage):
    assert [patient(hp=hp).hit(f"{damage} pi").wound.points for hp in range(7, 21)] == ROWS[damage]


@pytest.mark.parametrize(("hp", "damage", "points"), [(4, 1, 3), (100, 25, 3), (100, 24, 2), (6, 30, 50)])
def test_off_the_table_halves_round_up(hp, damage, points):
    assert patient(hp=hp).hit(f"{damage} pi").wound.points == points


def test_under_half_a_point_leaves_no_injury():
    giant = patient(hp=21).hit("1 pi")
    assert (giant.wounds, giant.landed.result) == ([], "No injury")


@pytest.mark.parametrize(
    ("hp", "level", "points", "left", "in_kevlar"),
    [(15, "medium", 5, 3, 2), (10, "serious", 8, 5, 3)],
    ids=["Arnie", "Barney"],
)
def test_arnie_and_barney_are_shot_and_healed(hp, level, points, left, in_kevlar):
    victim = patient(hp=hp).hit("8 pi")
    assert (victim.wound.level, victim.wound.points) == (level, points)
    assert victim.do("heal", points=3, wound=victim.wound.number).wound.points == left
    assert patient(hp=hp, armor={"torso": 5}).hit("8 pi").wound.points == in_kevlar
