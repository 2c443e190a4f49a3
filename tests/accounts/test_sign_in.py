from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign.accounts.throttle import SIGN_INS
from campaign.models import User
from tests.server.client import PASSWORD

ACCOUNT = "/accounts/"
SIGN_IN = "/accounts/sign-in/"


def sign_in(name, password=PASSWORD, address="192.0.2.1", **fields):
    return Client(REMOTE_ADDR=address).post(SIGN_IN, {"username": name, "password": password, **fields})


def test_signing_in_leads_back_to_the_page_that_asked_for_it(client, ann):
    assert client.get("/accounts/tokens/").url == f"{SIGN_IN}?next=/accounts/tokens/"
    assert sign_in(" ANN ", next="/accounts/tokens/").url == "/accounts/tokens/"


def test_signing_in_never_leads_to_another_site(ann):
    assert sign_in("Ann", next="https://example.org/").url == reverse("home")


def test_a_signed_out_htmx_request_sends_the_whole_page_to_sign_in(client):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/c/abc/?tab=2"}
    response = client.post("/accounts/tokens/", headers=headers)
    assert (response.status_code, response["HX-Redirect"]) == (200, f"{SIGN_IN}?next=/c/abc/%3Ftab%3D2")


def test_a_signed_out_form_leads_back_to_its_page(client):
    response = client.post("/accounts/tokens/abc/revoke/", headers={"Referer": "http://testserver/accounts/"})
    assert response.url == f"{SIGN_IN}?next=/accounts/"


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(ann):
    wrong, unknown = sign_in("Ann", "guess"), sign_in("Nobody", "guess")
    assert wrong.context["form"].errors == unknown.context["form"].errors
    assert "do not match" in wrong.text


def test_five_wrong_passwords_lock_out_that_name_at_that_address_only(ann):
    User.objects.create_user("Bo", PASSWORD)
    for spelling in ["Ann", "ann", "ANN", "aNn", "anN"]:
        sign_in(spelling, "guess")
    locked = sign_in("Ann")
    assert (locked.status_code, locked["Retry-After"]) == (429, "300")
    assert "Wait 5 minutes" in locked.text
    assert sign_in("Bo").status_code == 302
    assert sign_in("Ann", address="192.0.2.2").status_code == 302


def test_signing_in_forgives_earlier_typos(ann):
    for _ in range(2):
        for _ in range(4):
            sign_in("Ann", "guess")
        assert sign_in("ann").status_code == 302


def test_one_address_cannot_try_a_password_on_name_after_name(ann):
    for number in range(SIGN_INS.attempts):
        assert sign_in(f"name{number}").status_code == 200
    assert sign_in("Ann").status_code == 429


def test_signing_out_makes_a_copied_cookie_useless(device):
    phone, thief = device(), Client()
    thief.cookies[settings.SESSION_COOKIE_NAME] = phone.cookies[settings.SESSION_COOKIE_NAME].value
    assert thief.get(ACCOUNT).status_code == 200
    phone.post(reverse("sign-out"))
    assert thief.get(ACCOUNT).status_code == 302


def test_an_expired_session_is_refused(device):
    phone = device()
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert phone.get(ACCOUNT).status_code == 302


def test_knowing_who_is_signed_in_takes_two_queries(device, django_assert_num_queries):
    phone = device()
    with django_assert_num_queries(2):
        phone.get(ACCOUNT)


def test_changing_the_password_signs_out_other_devices(device):
    phone, laptop = device(), device()
    phone.post(reverse("change-password"), {"current": PASSWORD, "password": "a new secret"})
    assert (phone.get(ACCOUNT).status_code, laptop.get(ACCOUNT).status_code) == (200, 302)
    assert (sign_in("Ann").status_code, sign_in("Ann", "a new secret").status_code) == (200, 302)


@pytest.mark.parametrize(
    ("current", "new", "advice"),
    [("guess", "a new secret", "not your current"), (PASSWORD, "x9", "too short")],
)
def test_a_refused_password_change_keeps_the_old_one(device, current, new, advice):
    response = device().post(reverse("change-password"), {"current": current, "password": new})
    assert advice in response.text
    assert sign_in("Ann").status_code == 302
