"""Only the GM's edit of a stat is a correction."""

import pytest


@pytest.mark.parametrize(("who", "dead"), [("gm", False), ("owner", True)])
def test_more_hit_points_bring_back_the_dead_only_at_the_gms_hand(cast, who, dead):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.barney, "70 cr", dr="0")
    getattr(table, who).patch(f"characters/{table.barney}/", {"stats": {"hp": 200}})
    assert (table.sheet(table.barney)["state"] == "dead") is dead
