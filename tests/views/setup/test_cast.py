import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Character, Status
from tests.views.setup.page import Page


def cast_page(table, person=None, query=""):
    return Page.open(person or table.gm, f"/c/{table.id}/cast/{query}")


def test_a_name_and_hp_make_numbered_hidden_npcs(table):
    page = cast_page(table).send({"name": "Wolf", "stats.hp": "7", "count": "3"})
    assert "Added Wolf 1 to Wolf 3, hidden from players." in page.text
    wolves = Character.objects.filter(name__startswith="Wolf", npc=True, hidden=True)
    assert [each.patient.stats["hp"] for each in wolves] == [7, 7, 7]


def test_an_npc_with_no_hp_is_refused_and_the_name_kept(table):
    page = cast_page(table).send({"name": "Wolf", "stats.hp": "0"})
    assert (page.status, page.fields["name"]) == (422, "Wolf")
    assert "Give at least 1." in page.text


def test_eight_copies_go_on_from_the_original(table):
    assert (
        "Added Orc 2 to Orc 9, hidden from players."
        in Page.open(table.gm, f"/characters/{table.orc}/copy/").send({"count": 8}).text
    )


def test_a_template_is_kept_and_used(table):
    page = Page.open(table.gm, f"/characters/{table.orc}/copy/").send({"template": "true"})
    template = Character.objects.get(status=Status.TEMPLATE)
    page.send({"count": "2"}, to=f"/characters/{template.public_id}/copy/")
    assert Character.objects.active().filter(name__in=["Orc 2", "Orc 3"]).count() == 2


def test_revealing_shows_players_a_name_and_returns_to_the_page(table):
    assert table.LURKER not in cast_page(table, table.owner).html
    board = f"http://testserver/c/{table.id}/"
    reply = table.gm.web.post(f"/characters/{table.lurker}/reveal/", {"hidden": "false"}, HTTP_REFERER=board)
    assert reply.url == board
    assert table.LURKER in cast_page(table, table.owner).text


def test_a_character_is_archived_and_brought_back(table):
    to = f"/characters/{table.orc}/archive/"
    Page.open(table.gm, f"/characters/{table.orc}/copy/").send(to=to)
    assert table.orc not in cast_page(table).html
    cast_page(table, query="?status=archived").send(to=to)
    assert table.model(table.orc).is_active


def test_deleting_a_character_takes_its_name(table):
    page = Page.open(table.gm, f"/characters/{table.orc}/delete/").send({"name": "Ork"})
    assert 'Type "Orc" to confirm.' in page.text
    page.send({"name": "orc"})
    assert not Character.objects.filter(name="Orc").exists()


@pytest.mark.parametrize("page", ["cast", "people", "welcome"])
def test_more_characters_take_no_more_queries(table, page):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert table.gm.web.get(f"/c/{table.id}/{page}/").status_code == 200
        return len(captured)

    few = queries()
    table.add("Guard", count=5)
    table.add("Squire", count=5, owner="owner")
    table.add("Page", count=5, npc=False)
    assert queries() == few
