import pytest
from django.urls import reverse
from rest_framework.exceptions import AuthenticationFailed

from campaign.accounts.authentication import TokenAuthentication
from campaign.models import ApiToken, User


@pytest.fixture
def caller(rf):
    return lambda key: TokenAuthentication().authenticate(rf.get("/", HTTP_AUTHORIZATION=f"Token {key}"))[0]


def test_a_token_is_shown_once_and_works_until_revoked(ann, device, caller):
    phone = device()
    made = phone.post(reverse("tokens"), {"label": "Dice bot"})
    key = made.context["key"]
    assert key in made.text
    assert caller(key) == ann

    listed = phone.get(reverse("tokens"))
    assert "Dice bot" in listed.text
    assert key not in listed.text + str(ApiToken.objects.values().get())

    phone.post(reverse("revoke-token", args=[ApiToken.objects.get().token_key]))
    with pytest.raises(AuthenticationFailed):
        caller(key)


def test_others_tokens_can_be_neither_seen_nor_revoked(device, caller):
    bo = User.objects.create_user("Bo")
    token, key = ApiToken.objects.create(bo, label="Secret project")
    phone = device()
    assert "Secret project" not in phone.get(reverse("tokens")).text
    assert phone.post(reverse("revoke-token", args=[token.token_key])).status_code == 404
    assert caller(key) == bo


@pytest.mark.parametrize("key", ["wrong", "\xff\xfe", "two words", ""])
def test_a_malformed_token_is_refused(db, caller, key):
    with pytest.raises(AuthenticationFailed):
        caller(key)


def test_checking_a_token_takes_one_query(ann, caller, django_assert_num_queries):
    _, key = ApiToken.objects.create(ann)
    with django_assert_num_queries(1):
        caller(key)
