"""The schedule and the pruning, on a small file that stands in for the database."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from campaign.backups import automatic, copying
from tests.server.process import wait_until
from tests.server.sqlite_files import names


@pytest.fixture
def live(tmp_path, settings, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(copying, "live_file", lambda: tmp_path / "live")
    with closing(sqlite3.connect(tmp_path / "live", isolation_level=None)) as live:
        live.execute("PRAGMA journal_mode=WAL")
        live.execute("CREATE TABLE django_migrations (name)")
        live.execute("CREATE TABLE campaign_user AS SELECT 1 AS id, 'Ann' AS username")
        yield live


def plant(name):
    copying.folder().mkdir(exist_ok=True)
    (copying.folder() / name).write_text(name)
    return copying.folder() / name


def test_a_server_that_never_stops_backs_up_each_change(live, monkeypatch):
    monkeypatch.setattr(automatic, "INTERVAL_SECONDS", 0.01)
    with automatic.backing_up():
        wait_until(automatic.backups)
        live.execute("INSERT INTO campaign_user VALUES (2, 'Bo')")
        wait_until(lambda: len(automatic.backups()) == 2)
    assert [names(file) for file in automatic.backups()] == [["Ann"], ["Ann", "Bo"]]


def test_a_site_with_no_accounts_pushes_out_no_backups(live):
    live.execute("DELETE FROM campaign_user")
    with automatic.backing_up():
        pass
    assert automatic.backups() == []


def test_the_last_of_ten_game_nights_and_the_newest_three_are_kept(live):
    nights = [date(2020, 1, 3) + timedelta(weeks=week) for week in range(12)]
    old = {
        (night, hour): plant(f"{night}-{hour}0000-000000-automatic.sqlite3")
        for night in nights
        for hour in (19, 22)
    }
    others = [plant("2019-01-01-000000-000000-before-restore.sqlite3"), plant("mine.sqlite3")]
    tonight = []
    for number in range(5):
        live.execute("UPDATE campaign_user SET id = ?", [number])
        tonight.append(automatic.up_to_date())
    assert automatic.backups() == [old[night, 22] for night in nights[-9:]] + tonight[-3:]
    assert all(file.exists() for file in others)


def test_a_backup_does_not_take_the_last_of_the_disk(live, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=copying.live_file().stat().st_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(copying.BackupError, match="Free some space"):
        automatic.up_to_date()
