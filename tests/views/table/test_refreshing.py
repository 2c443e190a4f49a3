"""What is spared when a page is drawn again, and that nobody can tell."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.views.table.browsing import send


def card(table, person, character):
    board = person.web.get(f"/c/{table.id}/").text
    return re.search(f'<li id="card-{character}".*?</li>', board, re.DOTALL)[0]


def queries(person, path):
    with CaptureQueriesContext(connection) as captured:
        assert person.web.get(path).status_code == 200
    return len(captured)


def test_a_card_drawn_for_the_gm_is_not_shown_to_a_player(table):
    table.hit(table.orc, "9 cut")
    for mark in ("wound, torso", "hurt grade-", "<progress", ">Hit<"):
        assert mark in card(table, table.gm, table.orc)
        assert mark not in card(table, table.owner, table.orc)


def test_a_card_follows_each_change_and_its_undo(table):
    seen = [card(table, table.gm, table.barney)]
    for change in (
        lambda: table.hit(table.barney, "9 cut"),
        lambda: table.gm.patch(f"characters/{table.barney}/", {"name": "<b>Bo"}),
        lambda: table.gm.patch(f"characters/{table.barney}/", {"armor": {"torso": "7"}}),
        lambda: send(table.gm, f"/c/{table.id}/fight/start/", {"characters[]": [table.barney]}),
    ):
        change()
        seen.append(card(table, table.gm, table.barney))
    assert len(set(seen)) == len(seen)
    assert "&lt;b&gt;Bo" in seen[-1]
    newest = table.gm.get(f"campaigns/{table.id}/history/")["results"][0]
    table.gm.post(f"entries/{newest['id']}/undo/", {})
    assert card(table, table.gm, table.barney) == seen[-2]


@pytest.mark.parametrize("page", ["/c/{0.id}/", "/characters/{0.barney}/"])
def test_a_live_refresh_has_every_live_region_and_no_styles_or_scripts(table, page):
    whole, live = (
        table.gm.web.get(page.format(table), headers=headers).text for headers in ({}, {"X-Live": "true"})
    )
    regions = re.compile(r"<[^>]* data-(?:live|reader)[^>]*>")
    assert regions.findall(live) == regions.findall(whole) != []
    assert "/static/" in whole
    assert "/static/" not in live


def test_the_latest_entry_costs_a_sheet_no_more_queries_for_having_an_attacker(table):
    def counts():
        return [queries(each, f"/characters/{table.barney}/") for each in (table.gm, table.owner)]

    table.hit(table.barney, "1 cr")
    without = counts()
    table.hit(table.barney, "1 cr", attacker=table.orc)
    assert counts() == without


def test_more_proposals_cost_the_board_no_more_queries(table):
    counts = []
    for _ in range(3):
        table.owner.post(f"characters/{table.orc}/proposals/", {"damage": "3 cut"})
        counts.append(queries(table.gm, f"/c/{table.id}/"))
    assert len(set(counts)) == 1
