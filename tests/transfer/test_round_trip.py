"""Export then import gives an equal campaign, whatever was played."""

from random import Random

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaign.models import Campaign
from campaign.models.campaign import DICE
from injuries.rules import registry
from tests.transfer.files import bring_in, contents, export
from tests.transfer.playing import MOVES, play


@pytest.mark.parametrize("ruleset", registry.KEYS)
def test_export_then_import_is_equal(cast, ruleset, monkeypatch):
    table = cast.begin(ruleset=ruleset)

    @settings(max_examples=6, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.sampled_from(MOVES), min_size=15, max_size=30), st.integers(0, 10_000))
    def journey(moves, seed):
        monkeypatch.setattr(DICE, "_random", Random(seed))
        with transaction.atomic():
            play(table, moves, Random(seed))
            file = export(table.gm, table.id)
            copy = bring_in(table.outsider, file)["id"]

            assert contents(table.outsider, copy) == contents(table.gm, table.id)
            undo_the_last_change(table.gm, table.id)
            undo_the_last_change(table.outsider, copy)
            assert contents(table.outsider, copy)["sheets"] == contents(table.gm, table.id)["sheets"]
            transaction.set_rollback(True)

    journey()


def undo_the_last_change(person, campaign):
    entries = Campaign.objects.get(public_id=campaign).entries.filter(undone_by=None)
    last = entries.exclude(kind__in=["undo", "redo", "campaign", "people", "session"]).latest("number")
    person.post(f"entries/{last.public_id}/undo/")
