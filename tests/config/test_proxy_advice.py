import pytest
from django.test import Client

SIGN_IN = "/accounts/sign-in/"
TUNNEL = {"Host": "abc.tunnel.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.9"}
SET_IT = "set WOUNDBOOK_URL=https://abc.tunnel.example and restart"

pytestmark = pytest.mark.django_db


def test_a_tunnel_is_told_the_very_setting_and_nothing_of_lan(client):
    page = client.get(SIGN_IN, headers=TUNNEL).text
    assert SET_IT in page
    assert "--lan" not in page


def test_a_request_that_may_be_from_a_phone_or_a_proxy_is_told_of_both(client):
    page = client.get(SIGN_IN, headers={"Host": "abc.tunnel.example"}).text
    assert SET_IT in page
    assert "--lan" in page


def test_a_phone_on_the_lan_is_sent_to_the_public_address(client, settings):
    settings.LAN, settings.SITE_URL = True, "http://wounds.example.org"
    page = client.get(SIGN_IN, headers={"Host": "192.168.1.20:8000"}).text
    assert "Open http://wounds.example.org instead" in page
    assert "--lan" not in page


@pytest.mark.parametrize("host", ["abc.tunnel.example", "127.0.0.1:8000"])
def test_signing_in_through_a_tunnel_does_not_blame_cookies(settings, host):
    settings.ALLOWED_HOSTS = ["*"]
    headers = TUNNEL | {"Host": host, "Origin": "https://abc.tunnel.example", "Sec-Fetch-Site": "same-origin"}
    response = Client(enforce_csrf_checks=True).post(SIGN_IN, headers=headers)
    assert response.status_code == 403
    assert SET_IT in response.text
    assert "cookies" not in response.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example", "Sec-Fetch-Site": "cross-site"},
        {"Origin": "http://testserver"},
        {"Origin": "null"},
    ],
)
def test_other_refused_forms_get_no_advice_to_trust_anyone(headers):
    response = Client(enforce_csrf_checks=True).post(SIGN_IN, headers=headers)
    assert response.status_code == 403
    assert "WOUNDBOOK_URL" not in response.text


@pytest.mark.parametrize(
    ("headers", "status", "advice"),
    [
        ({"X-Forwarded-Proto": "https"}, 400, "WOUNDBOOK_PROXY=192.0.2.1"),
        ({"X-Forwarded-For": "192.0.2.9"}, 400, "send X-Forwarded-Proto"),
        ({"X-Forwarded-Proto": "http"}, 301, ""),
        ({}, 301, ""),
    ],
)
def test_a_redirect_that_would_never_end_is_explained(client, settings, headers, status, advice):
    settings.SECURE_SSL_REDIRECT, settings.SECURE_SSL_HOST = True, "localhost"
    response = client.get(SIGN_IN, headers={"Host": "localhost", **headers}, REMOTE_ADDR="192.0.2.1")
    assert response.status_code == status
    assert advice in response.text
