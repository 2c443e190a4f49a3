import pytest

from campaign.live.hub import Page, catch_up, signed_out
from campaign.models import Campaign, User


@pytest.fixture
def open_page(table):
    def open_page(person):
        campaign = table.viewer(person).campaign
        return Page(
            person.user, campaign.pk, campaign.public_id, campaign.version, person.web.session.session_key
        )

    return open_page


def test_a_page_is_woken_once_for_any_number_of_changes(table, open_page):
    page = open_page(table.owner)
    assert catch_up([page]) == []
    table.hit(table.barney, "2 cut")
    table.hit(table.barney, "2 cut")
    assert catch_up([page]) == [page]
    assert page.allowed
    assert catch_up([page]) == []


def test_a_change_in_another_campaign_wakes_nothing(table, open_page):
    page = open_page(table.gm)
    table.begin().hit(table.barney, "2 cut")
    assert catch_up([page]) == []


def test_the_pages_of_a_deleted_campaign_are_sent_away(table, open_page):
    page = open_page(table.gm)
    table.gm.post(f"campaigns/{table.id}/delete/", {"name": Campaign.objects.get().name})
    assert catch_up([page]) == [page]
    assert not page.allowed


def test_access_is_checked_once_for_each_user_not_each_page(table, open_page, django_assert_num_queries):
    pages = [open_page(person) for person in [table.gm, table.owner] * 10]
    table.hit(table.barney, "2 cut")
    with django_assert_num_queries(3):
        assert catch_up(pages) == pages


@pytest.mark.parametrize("how", ["signs out", "changes password"])
def test_a_page_is_sent_away_when_its_session_ends(table, open_page, how):
    pages = [open_page(table.gm), open_page(table.owner)]
    assert signed_out(pages) == []
    if how == "signs out":
        table.owner.web.logout()
    else:
        User.objects.filter(username="owner").update(password="another")
    assert signed_out(pages) == pages[1:]
    assert [page.allowed for page in pages] == [True, False]
