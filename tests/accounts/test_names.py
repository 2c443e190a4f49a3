import pytest
from django.db import IntegrityError

from campaign.models import User
from campaign.views.accounts.forms import SignUpForm
from tests.server.client import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Ann", " aNN "),
        ("Éowyn", "éOWYN"),
        ("Éowyn", "E\u0301owyn"),
        ("Mary Jo", "mary  jo"),
        ("Гимли", "гимли"),
    ],
)
def test_a_name_matches_however_it_is_typed(name, typed):
    user = User.objects.create_user(name)
    assert User.objects.named(typed).get() == user


def test_the_database_refuses_a_name_that_differs_only_in_case(ann):
    with pytest.raises(IntegrityError):
        User.objects.create_user("ANN")


def test_signing_up_keeps_the_name_as_written_and_grants_nothing():
    user = SignUpForm({"username": " Mary  Jo ", "password": PASSWORD, "is_superuser": "on"}).save()
    assert (user.username, user.is_superuser, user.check_password(PASSWORD)) == ("Mary Jo", False, True)


@pytest.mark.parametrize(
    ("name", "password", "field", "advice"),
    [
        ("ANN", PASSWORD, "username", "taken"),
        ("Ann", PASSWORD, "username", "taken"),
        ("  ", PASSWORD, "username", "required"),
        ("<b>", PASSWORD, "username", "Use letters"),
        ("x" * 41, PASSWORD, "username", "at most 40"),
        ("Bo", "x9!kq", "password", "too short"),
        ("Bo", "password", "password", "too common"),
        ("Bartholomew", "bartholomew", "password", "too similar"),
    ],
)
def test_signing_up_says_what_is_wrong_beside_the_field(ann, name, password, field, advice):
    errors = SignUpForm({"username": name, "password": password}).errors
    assert list(errors) == [field]
    assert len(errors[field]) == 1
    assert advice in errors[field][0]
