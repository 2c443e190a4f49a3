import pytest

from campaign.models import Member, User
from tests.views.setup.page import Page


@pytest.fixture
def link(table):
    return f"/join/{table.gm.post(f'campaigns/{table.id}/invites/')['code']}/"


def test_a_newcomer_signs_up_and_claims_a_free_character(table, link):
    wick = table.add("Wick", npc=False)
    table.add("Stowaway", npc=False, hidden=True)
    page = Page.open(table.anonymous, link).send({"username": "Dee", "password": "roll three dice"})
    assert [path for path in page.forms if "claim" in path] == [f"/characters/{wick}/claim/"]
    assert page.send(to=f"/characters/{wick}/claim/").path == f"/characters/{wick}/"
    assert table.model(wick).owner_name == "Dee"


def test_a_name_that_is_taken_makes_no_account(table, link):
    page = Page.open(table.anonymous, link).send({"username": " OWNER ", "password": "roll three dice"})
    assert "That name is taken" in page.text
    assert User.objects.count() == 4


def test_opening_the_link_does_not_join_but_sending_it_does(table, link):
    page = Page.open(table.outsider, link)
    assert not Member.objects.filter(user=table.outsider.user).exists()
    assert page.send().path == f"/c/{table.id}/welcome/"


def test_a_member_with_a_character_goes_straight_to_the_board(table, link):
    assert Page.open(table.owner, link).path == f"/c/{table.id}/"


def test_a_dead_link_says_to_ask_for_another(table):
    page = Page.open(table.anonymous, "/join/nosuchcode/")
    assert page.status == 404
    assert "Ask the GM for a new one" in page.text


def test_the_slower_of_two_claims_is_told_so(table):
    wick = table.add("Wick", npc=False)
    first, second = (Page.open(each, f"/c/{table.id}/welcome/") for each in (table.owner, table.other))
    first.send(to=f"/characters/{wick}/claim/")
    assert "Wick is not free to claim" in second.send(to=f"/characters/{wick}/claim/").text
