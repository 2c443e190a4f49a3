from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from knox.crypto import hash_token

from campaign.models import ApiToken, User

pytestmark = pytest.mark.django_db


def last_line(*command):
    output = StringIO()
    call_command(*command, stdout=output)
    return output.getvalue().splitlines()[-1]


def test_adduser_prints_a_link_that_opens_the_account(client):
    link = last_line("adduser", " Ann ")
    assert link.startswith("http://127.0.0.1:8000/")
    assert not User.objects.get(username="Ann").has_usable_password()
    client.post(link, {"password": "a new secret"})
    assert User.objects.get().check_password("a new secret")


def test_adduser_links_to_the_public_address(settings):
    settings.SITE_URL = "https://wounds.example.org"
    assert last_line("adduser", "Ann").startswith("https://wounds.example.org/accounts/link/")


@pytest.mark.parametrize(("name", "advice"), [("ANN", "taken"), ("a/b", "Use letters"), (" ", "blank")])
def test_adduser_refuses_a_bad_name(name, advice):
    User.objects.create_user("Ann")
    with pytest.raises(CommandError, match=advice):
        call_command("adduser", name)
    assert User.objects.count() == 1


def test_token_prints_the_key_alone_on_the_last_line():
    ann = User.objects.create_user("Ann")
    assert ApiToken.objects.get(digest=hash_token(last_line("token", "ann"))).user == ann


def test_token_names_a_missing_account():
    with pytest.raises(CommandError, match='no account named "Ann"'):
        call_command("token", "Ann")
