"""The part of the contract that needs the database: rows hold the state exactly, and undo restores it."""

import msgspec
import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from rest_framework.exceptions import APIException

from campaign.actions import clock, effects, fights, hits, rolls, treatments, undo
from campaign.actions.write import Submission
from campaign.roster import open_cases
from injuries.rules import registry
from injuries.rules.damage import DamageType
from injuries.rules.dice import RandomDice
from injuries.rules.effects.presets import presets
from tests.rules.strategies import LENGTHS, values_for


def stored(table):
    viewer = table.viewer(table.gm)
    cases = open_cases(viewer.campaign, viewer.characters().with_owners())
    return viewer.campaign.clock, cases


def state(table):
    """Everything but the counters, which undo never winds back."""
    now, cases = stored(table)
    return now, [
        msgspec.structs.replace(case.injuries, counter=0, secret_counter=0) for case in cases.values()
    ]


def move(data, table, dice):
    """Play one random move through the write path. Gives None if it was refused."""
    character, case = data.draw(st.sampled_from(list(stored(table)[1].items())[1:3]))
    kind = data.draw(
        st.sampled_from([each for each in case.ruleset.action_kinds.values() if each.offered(case)])
    )
    hit = {
        "damage": data.draw(st.sampled_from(["2", "5", "9", "14", "3d"])),
        "type": data.draw(st.sampled_from(DamageType)).value,
        "location": "random",
        "effect": data.draw(st.sampled_from([None, "acid", "blade_venom"])),
        "ignites": True,
    }
    effect = {
        "preset": data.draw(st.sampled_from(list(presets(type(case))))),
        "secret": data.draw(st.booleans()),
    }
    running = [(effects.end_effect, {}, character, each.number) for each in case.effects[:1]]
    action, values, *target = data.draw(
        st.sampled_from(
            [
                (hits.apply_hit, hit, character),
                (hits.apply_hit, hit, character),
                (treatments.treat, {"kind": kind.key(), **data.draw(values_for(kind, case))}, character),
                (effects.start_effect, effect, character),
                *running,
                (clock.pass_time, {"seconds": data.draw(LENGTHS)}),
                (rolls.roll_all, {}),
                (fights.end_fight, {}),
            ]
        )
    )
    try:
        return action(table.viewer(table.gm), Submission(values, dice=dice), *target)
    except APIException:
        return None


@pytest.mark.parametrize("key", registry.KEYS)
def test_rows_hold_the_state_and_undo_and_redo_restore_it_exactly(cast, key):
    table = cast.begin(ruleset=key)

    @settings(
        max_examples=6,
        phases=[Phase.generate],
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data(), st.integers(0, 999))
    def check(data, seed):
        dice, trail = RandomDice(seed), []
        with transaction.atomic():
            for _ in range(8):
                before = state(table)
                if result := move(data, table, dice):
                    saved = stored(table)[1]
                    assert all(saved[each].injuries == case.injuries for each, case in result.cases.items())
                    trail.append((result.entry, before, state(table)))
                else:
                    assert state(table) == before
            for entry, before, _ in reversed(trail):
                undo.undo(table.viewer(table.gm), Submission(), entry)
                assert state(table) == before
            for entry, _, after in trail:
                undo.redo(table.viewer(table.gm), Submission(), entry)
                assert state(table) == after
            transaction.set_rollback(True)

    check()
