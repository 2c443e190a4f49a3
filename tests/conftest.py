import gc
import os

import pytest
from django.db import connection

from tests.forecasts import shorten_forecasts

pytest_plugins = ["tests.cast", "tests.stack_room"]
# The default, 700, spends a twentieth of the tests' time on collections that find next to nothing.
gc.set_threshold(20_000)


def pytest_collection_finish():
    """Spares each garbage collection a walk through all the code and all the tests."""
    gc.freeze()


@pytest.fixture
def brief_forecasts(monkeypatch, settings):
    """With a cache of their own, so that no other test is given one of their answers."""
    settings.CACHES = {"default": {**settings.CACHES["default"], "LOCATION": "brief"}}
    shorten_forecasts(monkeypatch.setattr)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """The handler's threads keep their connections, and PostgreSQL drops no database that has any."""
    yield
    if connection.vendor == "postgresql":
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE datname = current_database() AND starts_with(datname, 'test_')"
                " AND usename = current_user AND pid <> pg_backend_pid()"
            )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI everything is installed, so a skipped test means that something is broken."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[-1]}"
    return report
