import gzip

import pytest
from django.test import Client

from campaign.config.limits import MEGABYTE

SIGN_IN = "/accounts/sign-in/"

pytestmark = pytest.mark.django_db


def test_pages_allow_no_inline_code_and_no_frames(client):
    policy = client.get(SIGN_IN)["Content-Security-Policy"]
    assert {"default-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy


def test_a_form_from_elsewhere_is_refused_with_advice():
    response = Client(enforce_csrf_checks=True).post(SIGN_IN, {"username": "Ann", "password": "guess"})
    assert response.status_code == 403
    assert "reload" in response.text


def test_pages_are_compressed(client):
    response = client.get(SIGN_IN, headers={"Accept-Encoding": "gzip"})
    assert b"Sign in" in gzip.decompress(response.content)


@pytest.mark.parametrize(
    ("path", "limit"),
    [("/api/v1/campaigns/", 1), ("/api/v1/campaigns/x/imports/", 25), ("/api/v1/campaigns/import/", 200)],
)
def test_a_body_past_its_limit_is_refused_unread(client, path, limit):
    assert client.post(path, CONTENT_LENGTH=limit * MEGABYTE).status_code != 400
    response = client.post(path, CONTENT_LENGTH=limit * MEGABYTE + 1)
    assert response.status_code == 400
    assert f"at most {limit} MB" in response.json()["detail"]


def test_a_page_explains_the_limit_too(client):
    assert "at most 1 MB" in client.post(SIGN_IN, {"username": "x" * MEGABYTE}).text


@pytest.mark.parametrize("path", ["/c/%00/", f"{SIGN_IN}?next=%00"])
def test_a_nul_in_an_address_reaches_no_query(client, path):
    assert client.get(path).status_code == 400


def test_an_unknown_host_name_is_refused_with_advice(client):
    response = client.get(SIGN_IN, HTTP_HOST="rebound.example.org")
    assert response.status_code == 400
    assert "WOUNDBOOK_URL" in response.text


def test_a_missing_address_gets_a_page_or_json_as_fits(client):
    page, api = client.get("/nowhere/"), client.get("/api/v1/nowhere/")
    assert (page.status_code, api.status_code) == (404, 404)
    assert api.json()["detail"] in page.text
