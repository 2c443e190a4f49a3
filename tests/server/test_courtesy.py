import time

from campaign.config.courtesy import EVERYDAY_REQUESTS, Courtesy


def test_a_long_job_waits_for_everyday_requests_until_its_patience_ends():
    courtesy = Courtesy()
    courtesy.patience, courtesy.since = 0.05, 0
    started = time.monotonic()
    with EVERYDAY_REQUESTS.one_more():
        courtesy.give_way()
    assert time.monotonic() - started >= 0.05
    assert courtesy.patience <= 0
