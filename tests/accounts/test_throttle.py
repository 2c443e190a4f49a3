from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.accounts.throttle import Throttle, TooManyAttempts
from campaign.models import Attempt

TWICE = Throttle("test", attempts=2, period=timedelta(minutes=10))


@pytest.fixture
def used_up(rf, db):
    request = rf.get("/", REMOTE_ADDR="192.0.2.1")
    for _ in range(2):
        TWICE.check(request)
        TWICE.count(request)
    return request


def test_an_address_past_its_limit_is_told_how_long_to_wait(used_up):
    with pytest.raises(TooManyAttempts, match="Wait 10 minutes"):
        TWICE.check(used_up)


def test_other_addresses_and_other_limits_are_unaffected(rf, used_up):
    assert TWICE.check(rf.get("/", REMOTE_ADDR="192.0.2.2")) is None
    assert Throttle("other", TWICE.attempts, TWICE.period).check(used_up) is None


def test_old_attempts_stop_counting_and_are_cleared_away(used_up):
    Attempt.objects.update(expires=timezone.now())
    TWICE.check(used_up)
    TWICE.count(used_up)
    assert Attempt.objects.count() == 1
