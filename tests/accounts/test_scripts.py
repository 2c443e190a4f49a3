"""Names as phones type them, in any script."""

import pytest
from django.contrib.auth import authenticate

from campaign.models import User
from campaign.views.accounts.forms import SignUpForm
from tests.server.client import PASSWORD

pytestmark = pytest.mark.django_db


def sign_up(name):
    return SignUpForm({"username": name, "password": PASSWORD})


@pytest.mark.parametrize(
    "name", ["O’Neil", "राहुल", "ශ්\u200dරී", "علی\u200cرضا", "น้ำ", "ジョン・スミス", "Ann–Marie"]
)
def test_a_name_in_any_script_signs_up_and_in(rf, name):
    user = sign_up(name).save()
    assert authenticate(rf.post("/"), username=name, password=PASSWORD) == user


@pytest.mark.parametrize(("name", "typed"), [("O'Neil", "O’Neil"), ("O’Neil", "o'neil")])
def test_either_apostrophe_is_the_same_account(rf, name, typed):
    user = sign_up(name).save()
    assert user.username == name
    assert authenticate(rf.post("/"), username=typed, password=PASSWORD) == user
    assert "taken" in sign_up(typed).errors["username"][0]


@pytest.mark.parametrize(("name", "key"), [("Kaʼi", "kaʼi"), ("राम१", "राम१"), ("Ｓtraße-2", "strasse-2")])
def test_keys_that_are_stored_already_still_match(name, key):
    User.objects.bulk_create([User(username=name, name_key=key)])
    assert User.objects.named(name).exists()


@pytest.mark.parametrize("name", ["\u200d", "\u0301", "Ann\u202e", "“Ann”"])
def test_a_name_of_bare_marks_or_with_controls_is_refused(name):
    assert "Use letters" in sign_up(name).errors["username"][0]
