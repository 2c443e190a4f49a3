"""Backups are of SQLite files, so these run the real commands on one, whatever database the suite uses."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from campaign.backups import copying, restoring
from tests.server.process import Site, wait_until
from tests.server.sqlite_files import names, zero_a_table, zero_the_header

pytestmark = pytest.mark.database_independent


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Ann is in saved.sqlite3, and Bo came after it."""
    site = Site(tmp_path_factory.mktemp("site"), {"DATABASE_URL": ""})
    site.manage("adduser", "Ann")
    site.manage("backup", site.folder / "saved.sqlite3")
    site.manage("adduser", "Bo")
    return site


@pytest.fixture
def site(original, tmp_path):
    return Site(shutil.copytree(original.folder, tmp_path / "é #1?"), original.env)


@pytest.fixture
def saved(site):
    return site.folder / "saved.sqlite3"


def test_restoring_brings_back_the_backup_and_keeps_what_it_replaces(site, saved):
    result = site.manage("restore", saved)
    [kept] = (site.data / "backups").iterdir()
    assert (names(site.sqlite_file), names(kept)) == (["Ann"], ["Ann", "Bo"])
    assert str(kept) in result.stdout


def test_a_backup_restores_on_a_new_computer(site, saved):
    shutil.rmtree(site.data)
    assert site.manage("restore", saved).returncode == 0
    assert names(site.sqlite_file) == ["Ann"]


def test_a_backup_restores_over_a_ruined_database_which_is_kept(site, saved):
    site.sqlite_file.write_bytes(b"ruined" * 1000)
    assert site.manage("restore", saved).returncode == 0
    assert names(site.sqlite_file) == ["Ann"]
    assert b"ruined" * 1000 in [kept.read_bytes() for kept in (site.data / "backups").iterdir()]


def cut_short(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


@pytest.mark.parametrize("spoil", [zero_a_table, zero_the_header, cut_short])
def test_a_damaged_database_replaces_no_backup_and_can_be_restored_over(site, saved, spoil):
    good = saved.read_bytes()
    spoil(site.sqlite_file)
    result = site.manage("backup", saved, "--overwrite")
    assert (result.returncode, saved.read_bytes()) == (1, good)
    assert result.stderr.startswith("The database is damaged")
    assert {file.name for file in site.folder.iterdir()} == {"data", saved.name}

    assert site.manage("restore", saved).returncode == 0
    assert names(site.sqlite_file) == ["Ann"]
    assert len(list((site.data / "backups").glob("*-before-restore.sqlite3"))) == 1


def test_an_emptied_database_replaces_no_backup(site, saved):
    site.sqlite_file.write_bytes(b"")
    assert "none of Woundbook's data" in site.manage("backup", saved, "--overwrite").stderr
    assert names(saved) == ["Ann"]


def test_a_killed_backup_leaves_nothing_behind(site, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    with closing(sqlite3.connect(site.sqlite_file)) as database:
        database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")  # Holds the copy up.
        with subprocess.Popen([*site.program, "backup", elsewhere / "new"], **site.surroundings()) as backup:
            wait_until(lambda: list(elsewhere.glob("*/new")))
            backup.kill()
    wait_until(lambda: not list(elsewhere.iterdir()))


def test_restore_says_that_old_access_comes_back(site, saved):
    said = site.manage("restore", saved).stdout
    assert all(what in said for what in ("members removed since are back", "sign-ins", "invitations"))


def test_restore_changes_nothing_if_it_cannot_keep_what_it_replaces(site, saved):
    (site.data / "backups").write_text("In the way")
    assert site.manage("restore", saved).returncode == 1
    assert names(site.sqlite_file) == ["Ann", "Bo"]


def test_a_database_put_in_place_by_hand_can_be_restored_over(site, saved):
    shutil.copy(saved, site.sqlite_file)
    assert site.manage("restore", saved).returncode == 0


def test_restore_opens_a_file_on_a_windows_share(site, saved, settings, monkeypatch):
    """Its file: URI names a host, which SQLite refuses."""

    class OnShare(type(saved)):
        def as_uri(self):
            return PureWindowsPath(r"\\nas\games\saved.sqlite3").as_uri()

    settings.DATA_DIR = site.data
    monkeypatch.setattr(copying, "live_file", lambda: site.sqlite_file)
    restoring.restore(OnShare(saved))
    assert names(site.sqlite_file) == ["Ann"]


def from_the_future(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (999, 'campaign', '9999_later', '')")


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (cut_short, "damaged"),
        (from_the_future, "newer Woundbook"),
        (lambda file: file.write_text("Dear diary"), "is not a backup"),
        (lambda file: file.write_text(""), "not a Woundbook backup"),
        (lambda file: file.unlink(), "no file"),
    ],
)
def test_restore_checks_the_file_first(site, saved, spoil, advice):
    spoil(saved)
    result = site.manage("restore", saved)
    assert (result.returncode, names(site.sqlite_file)) == (1, ["Ann", "Bo"])
    assert advice in result.stderr


def test_backup_replaces_a_file_only_when_told_to(site, saved):
    assert "--overwrite" in site.manage("backup", saved).stderr
    assert names(saved) == ["Ann"]
    site.manage("backup", saved, "--overwrite")
    assert names(saved) == ["Ann", "Bo"]


def test_backup_refuses_places_that_cannot_hold_one(site):
    assert "database itself" in site.manage("backup", site.sqlite_file, "--overwrite").stderr
    assert "Cannot write" in site.manage("backup", site.folder / "missing" / "file").stderr


def test_backup_of_the_wrong_folder_is_an_error_not_an_empty_file(site):
    shutil.rmtree(site.data)
    assert "no database" in site.manage("backup", site.folder / "new").stderr


def test_postgresql_is_pointed_to_its_own_tools(tmp_path):
    site = Site(tmp_path, {"DATABASE_URL": "postgresql://127.0.0.1/woundbook"})
    assert "pg_dump" in site.manage("backup", tmp_path / "file").stderr


def test_every_migration_of_an_existing_database_is_preceded_by_a_backup(site):
    assert not (site.data / "backups").exists()
    site.manage("migrate", "sessions", "zero")
    site.manage("token", "Ann")  # Migrates forward again, as `serve` does.
    assert [names(copy) for copy in (site.data / "backups").iterdir()] == [["Ann", "Bo"]] * 2
