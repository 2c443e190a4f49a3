import pytest
from django.test import Client
from django.urls import reverse

from campaign.models import User
from tests.server.client import PASSWORD


@pytest.fixture
def ann(db):
    return User.objects.create_user("Ann", PASSWORD)


@pytest.fixture
def device(ann):
    """Makes browsers in which Ann has signed in."""

    def signed_in():
        client = Client()
        client.post(reverse("sign-in"), {"username": "Ann", "password": PASSWORD})
        return client

    return signed_in
