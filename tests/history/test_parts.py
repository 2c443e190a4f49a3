"""Reading records in bulk, and crediting what they hold."""

import pytest

from campaign.history.credit import Cast
from campaign.history.overview import checkpoints
from campaign.history.parts import read_parts
from injuries.rules.duration import DAY
from tests.history.scenes import make_format_1, treat


def taken(table, person, *, healing=False):
    viewer = table.viewer(person)
    cast = Cast(viewer, viewer.campaign.characters.all())
    points = [
        (cast.credit(part, share.agent), share.healed if healing else share.taken)
        for part in read_parts(viewer.campaign, table.model(table.arnie).records.all())
        for share in part.log.shares
    ]
    return {each.name: each.points for each in cast.totals(points, healing=healing)}


def test_players_cannot_tell_hidden_attackers_apart(cast):
    table = cast.begin(ruleset="hit_points")
    for attacker in (table.orc, table.lurker, table.add("Wraith"), table.orc):
        table.hit(table.arnie, "1 cr", attacker=attacker)
    table.undo(table.hit(table.arnie, "1 cr", attacker=table.orc))
    assert taken(table, table.gm) == {"Orc": 2, table.LURKER: 1, "Wraith": 1}
    assert taken(table, table.owner) == {"Orc": 2, "someone": 2}


def test_poison_on_a_blade_is_the_attackers_doing_unless_it_is_secret(cast):
    table = cast.begin(ruleset="hit_points")
    poison = {"name": "Bane", "delay": 10, "damage": "2 tox"}
    table.hit(table.arnie, "1 cr", attacker=table.orc, effect=poison)
    table.hit(table.arnie, "1 cr", attacker=table.orc, effect=poison | {"secret": True})
    table.wait(60, halt="never")
    assert taken(table, table.gm) == {"Orc": 6}
    assert taken(table, table.owner) == {"Orc": 4, "an unknown cause": 2}


def test_healing_is_credited_to_the_healer_or_to_rest(cast):
    table = cast.begin(ruleset="hit_points")
    table.hit(table.arnie, "4 cr")
    table.gm.post(
        f"characters/{table.arnie}/treatments/", {"kind": "heal", "points": 1, "healer": table.barney}
    )
    table.wait(300 * DAY, halt="never")
    assert taken(table, table.owner, healing=True) == {"rest": 3, "Barney": 1}


def test_an_old_entry_claims_only_what_its_snapshots_prove(cast):
    table = cast.begin(ruleset="conditional")
    table.hit(table.arnie, "2d cr", "left_leg", attacker=table.orc)
    table.hit(table.arnie, "2 cr", "right_arm", attacker=table.lurker)
    [roll] = [each for each in table.sheet(table.arnie)["rolls"] if each["kind"] == "damage"]
    table.gm.post(f"rolls/{roll['id']}/", {"total": 10})
    assert taken(table, table.gm).keys() == {"Orc", table.LURKER}
    make_format_1()
    assert taken(table, table.gm).keys() == {"other causes", table.LURKER}


@pytest.mark.parametrize("old", [False, True])
def test_a_claim_that_outlasts_an_undo_keeps_neither_its_wound_nor_its_time(cast, old):
    table = cast.begin(ruleset="hit_points")
    cleo = table.add("Cleo", npc=False)
    treat(table, cleo, "add_condition", condition="unconscious")
    hit = table.hit(cleo, "3 burn")
    step = table.wait(60, halt="never")
    table.owner.post(f"characters/{cleo}/claim/")
    if old:
        make_format_1()
    table.undo(step)
    table.undo(hit)

    figures = table.gm.get(f"campaigns/{table.id}/overview/")["party"][-1]["figures"]
    assert (figures["taken"], figures["laid_up"], figures["line"][-1]["state"]) == (0, 0, "down")
    history = table.gm.get(f"characters/{cleo}/history/")
    assert (history["lives"], history["peaks"]) == ([], [])
    recap = table.gm.get(f"campaigns/{table.id}/recap/", {"since": "2000-01-01"})
    assert (recap["party"]["taken"]["points"], recap["worst_wound"]) == (0, "")


def test_what_happens_in_a_turn_that_an_archived_fighter_passes_on_is_kept(cast):
    table = cast.begin(ruleset="hit_points")
    table.gm.patch(f"campaigns/{table.id}/", {"halt": "never"})
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [table.arnie, table.orc]})
    table.gm.post(f"campaigns/{table.id}/fight/next/")
    table.gm.post(f"characters/{table.arnie}/effects/", {"name": "Bane", "delay": 1, "damage": "3 tox"})
    table.gm.patch(f"characters/{table.orc}/", {"status": "archived"})
    assert table.gm.get(f"characters/{table.arnie}/history/")["turning_points"][-1]["injury"] == 3


def test_a_checkpoint_just_before_such_a_claim_changes_nothing(cast, monkeypatch):
    monkeypatch.setattr(checkpoints, "LAG", 2)
    table = cast.begin(ruleset="hit_points")
    cleo = table.add("Cleo", npc=False)
    hit = table.hit(cleo, "3 burn")
    table.owner.post(f"characters/{cleo}/claim/")
    table.undo(hit)
    figures = table.gm.get(f"campaigns/{table.id}/overview/")["party"][-1]["figures"]
    assert [each["state"] for each in figures["line"]] == ["unhurt"]
