from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign.models import OneTimeLink, User
from tests.server.client import PASSWORD


def test_the_first_link_creates_and_signs_in_the_owner_once(client, db):
    link = OneTimeLink.issue(None)
    client.post(link, {"username": "Gwen", "password": PASSWORD})
    assert client.get(reverse("accounts")).status_code == 200
    again = Client().post(link, {"username": "Late", "password": PASSWORD})
    assert again.status_code == 404
    assert list(User.objects.values_list("username", "is_superuser")) == [("Gwen", True)]


def test_a_link_sets_a_password_once_and_signs_out_other_devices(ann, device):
    old_phone, link = device(), OneTimeLink.issue(ann)
    Client().post(link, {"password": "the first choice"})
    Client().post(link, {"password": "the second choice"})
    ann.refresh_from_db()
    assert ann.check_password("the first choice")
    assert old_phone.get(reverse("account")).status_code == 302


def test_neither_a_preview_nor_a_refused_password_spends_a_link(client, ann):
    link = OneTimeLink.issue(ann)
    assert client.get(link).status_code == 200
    assert "too short" in client.post(link, {"password": "x9"}).text
    assert client.post(link, {"password": "a new secret"}).status_code == 302


def test_only_one_of_two_requests_that_found_a_link_can_spend_it(ann):
    secret = OneTimeLink.issue(ann).split("/")[-2]
    first, second = OneTimeLink.find(secret), OneTimeLink.find(secret)
    assert (first.spend(), second.spend()) == (True, False)


def test_a_link_ends_when_replaced_or_expired(client, ann):
    replaced, newest = OneTimeLink.issue(ann), OneTimeLink.issue(ann)
    assert (client.get(replaced).status_code, client.get(newest).status_code) == (404, 200)
    OneTimeLink.objects.update(expires=timezone.now())
    assert client.get(newest).status_code == 404


def test_a_link_lifts_a_lockout(ann):
    for _ in range(5):
        Client().post(reverse("sign-in"), {"username": "Ann", "password": "guess"})
    Client().post(OneTimeLink.issue(ann), {"password": "a new secret"})
    assert (
        Client().post(reverse("sign-in"), {"username": "Ann", "password": "a new secret"}).status_code == 302
    )


def test_the_sites_owner_issues_a_reset_link(client, ann):
    client.force_login(User.objects.create_superuser("Gwen"))
    link = client.post(reverse("accounts"), {"name": "Ann"}).context["link"]
    assert Client().get(link).context["account"] == ann


def test_nobody_else_can(device):
    phone = device()
    assert phone.get(reverse("accounts")).status_code == 404
    assert phone.post(reverse("accounts"), {"name": "Ann"}).status_code == 404
    assert not OneTimeLink.objects.exists()
