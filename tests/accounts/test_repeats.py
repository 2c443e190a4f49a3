"""Account forms that are sent a second time, by a browser that never heard the first reply."""

import re

import pytest
from django.test import Client

from campaign.models import ApiToken, Invite, OneTimeLink, User
from campaign.views.accounts.forms import SignUpForm

ANN = {"username": "Ann", "password": "roll three dice"}


def signed_in(browser):
    return (
        User.objects.filter(pk=browser.session.get("_auth_user_id"))
        .values_list("username", flat=True)
        .first()
    )


def secret(response):
    return re.search(r'<textarea id="secret"[^>]*>(.*?)<', response.text)[1]


@pytest.fixture
def invitation(table):
    return Invite.objects.get().get_absolute_url()


def test_joining_twice_signs_in_to_the_one_account(table, invitation):
    browsers = [Client(), Client()]
    replies = [browser.post(invitation, ANN) for browser in browsers]
    assert [reply.url for reply in replies] == [f"/c/{table.id}/welcome/"] * 2
    assert [signed_in(browser) for browser in browsers] == ["Ann", "Ann"]


def test_joining_twice_at_the_same_moment_signs_in_too(invitation, client, monkeypatch):
    is_valid = SignUpForm.is_valid

    def overtaken(form):
        valid = is_valid(form)
        User.objects.create_user(**ANN)
        return valid

    monkeypatch.setattr(SignUpForm, "is_valid", overtaken)
    client.post(invitation, ANN)
    assert signed_in(client) == "Ann"


def test_joining_under_a_taken_name_is_no_way_to_guess_its_password(invitation, client):
    User.objects.create_user(**ANN)
    replies = [client.post(invitation, ANN | {"password": f"wrong guess {n}"}) for n in range(5)]
    assert "That name is taken" in replies[0].text
    assert client.post(invitation, ANN).status_code == 429
    assert signed_in(client) is None


@pytest.mark.parametrize("first_owner", [False, True])
def test_a_password_link_sent_twice_signs_in(db, first_owner):
    link = OneTimeLink.issue(None if first_owner else User.objects.create_user("Ann"))
    first, second, stranger = Client(), Client(), Client()
    assert first.post(link, ANN).url == second.post(link, ANN).url == "/"
    assert signed_in(second) == "Ann"
    assert stranger.post(link, ANN | {"password": "another password"}).status_code == 404


def test_a_token_sent_for_twice_is_one_token(cast):
    def make(key):
        return secret(
            cast.gm.web.post("/accounts/tokens/", {"label": "Bot"}, headers={"Idempotency-Key": key})
        )

    token = make("one")
    assert make("one") == token != make("two")
    assert ApiToken.objects.filter(label="Bot").count() == 2
    assert Client().get("/api/v1/campaigns/", headers={"Authorization": f"Token {token}"}).status_code == 200


def test_a_password_link_asked_for_twice_is_the_same_live_link(cast):
    User.objects.filter(username="gm").update(is_superuser=True)
    first, second = (
        secret(cast.gm.web.post("/accounts/everyone/", {"name": "owner"}, headers={"Idempotency-Key": "one"}))
        for _ in range(2)
    )
    assert first == second
    assert Client().get(first).status_code == 200
