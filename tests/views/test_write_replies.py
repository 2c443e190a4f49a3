"""What the server tells the script that sends every form."""

import pytest

from tests.routes import furnish, visit
from tests.test_access import ACCESS
from tests.views.table.browsing import preview, refused, send


def retry(person, path, form=None):
    """The reply to the second of two tries."""
    headers = {"HX-Request": "true", "Idempotency-Key": "one"}
    person.web.post(path, form, headers=headers)
    return person.web.post(path, form, headers=headers | {"X-Retry": "true"})


def test_a_redirect_is_left_for_the_script_to_follow_with_its_message(table):
    response = send(table.gm, f"/c/{table.id}/cast/", {"name": "Wolf"})
    assert (response.status_code, response["HX-Redirect"]) == (200, f"/c/{table.id}/cast/")
    assert "Added Wolf" in table.gm.web.get(response["HX-Redirect"]).text


def test_a_retry_that_is_no_longer_allowed_has_counted_all_the_same(table):
    _, form = preview(table.owner, table.barney, damage="9 cut", location="torso")
    path, headers = f"/characters/{table.barney}/hit/", {"HX-Request": "true", "Idempotency-Key": "one"}
    table.owner.web.post(path, form, headers=headers)
    table.gm.patch(f"campaigns/{table.id}/", {"players_hit": False})

    response = table.owner.web.post(path, form, headers=headers | {"X-Retry": "true"})

    assert (response.status_code, response["HX-Redirect"]) == (200, f"/c/{table.id}/")


def test_a_retry_of_what_was_refused_is_refused_with_the_reason(table):
    response = retry(table.other, f"/c/{table.id}/fight/next/")
    assert (response.status_code, refused(response)["message"]) == (403, "Only the GM can run a fight.")


@pytest.mark.parametrize("site", ["http://testserver", "http://elsewhere.test"])
def test_without_a_script_a_refusal_is_a_message_on_the_page_that_sent_it_or_at_home(table, site):
    page = f"{site}/c/{table.id}/clock/"

    response = table.gm.web.post(f"/c/{table.id}/clock/", {"seconds": "anon"}, headers={"Referer": page})

    assert response.url == (page if "testserver" in site else "/")
    assert "&quot;anon&quot;" in table.gm.web.get(response.url).text


@pytest.mark.parametrize("role", ["gm", "owner"])
@pytest.mark.usefixtures("brief_forecasts")
@pytest.mark.database_independent
def test_nothing_that_a_member_is_sent_may_be_cached(table, role):
    values = furnish(table)
    kept = [
        name
        for name, methods in ACCESS.items()
        if "get" in methods
        and visit(getattr(table, role), "get", name, values)["Cache-Control"] != "no-store"
    ]
    assert [name for name in kept if "portrait" not in name] == ["healthz", "manifest", "sign-in"]
