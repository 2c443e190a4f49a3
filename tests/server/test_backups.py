"""Backing up and restoring beside a running server."""

import re
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest

from tests.server.postgres import INITDB, SEARCH_PATH, running_postgres
from tests.server.process import ROOT, Site, running_server, wait_until
from tests.server.sqlite_files import names, rows, zero_a_table, zero_the_header
from tests.server.table import Table

pytestmark = pytest.mark.database_independent


@pytest.fixture
def server():
    with running_server(database_url="") as server:
        yield server


def automatic(server):
    return sorted((server.data / "backups").glob("*-automatic.sqlite3"))


def entries(file):
    return {entry for [entry] in rows(file, "SELECT public_id FROM campaign_entry")}


def test_every_write_during_a_restore_is_in_the_kept_file_or_the_new_database(server, tmp_path):
    table = Table.set(server.account())
    # Large enough that many writes arrive while it is being kept.
    server.sql("CREATE TABLE ballast AS SELECT randomblob(30000000)")
    server.manage("backup", tmp_path / "backup")
    acknowledged, done = set(), threading.Event()

    def take_notes():
        while not done.wait(0.005):
            acknowledged.add(
                table.gm.post(f"campaigns/{table.campaign['id']}/notes/", text="Hm")["entry"]["id"]
            )

    with ThreadPoolExecutor() as pool:
        writer = pool.submit(take_notes)
        try:
            wait_until(lambda: acknowledged)
            restored = server.manage("restore", tmp_path / "backup")
            # The next may have been saved before the restore, and answered after it.
            so_far = len(acknowledged)
            wait_until(lambda: len(acknowledged) > so_far + 1 or writer.done())
        finally:
            done.set()
    writer.result()
    assert restored.returncode == 0
    [kept] = (server.data / "backups").glob("*-before-restore.sqlite3")
    assert acknowledged - entries(kept) - entries(server.sqlite_file) == set()
    assert acknowledged & entries(kept)
    assert acknowledged & entries(server.sqlite_file)


@pytest.mark.parametrize("ruin", [zero_the_header, Path.unlink])
def test_a_ruined_database_is_not_swapped_under_a_server(server, tmp_path, ruin):
    server.manage("adduser", "Ann")
    server.manage("backup", tmp_path / "backup")
    ruin(server.sqlite_file)
    refused = server.manage("restore", tmp_path / "backup")
    assert refused.returncode == 1
    assert "Stop Woundbook" in refused.stderr

    server.stop(signal.SIGKILL)
    assert server.manage("restore", tmp_path / "backup").returncode == 0
    assert names(server.sqlite_file) == ["Ann"]


def test_serve_backs_up_what_has_changed_when_it_stops_and_when_it_starts(server):
    assert automatic(server) == []
    server.manage("adduser", "Ann")
    server.sql("UPDATE campaign_user SET is_superuser = true")
    assert server.stop() == 0
    assert [names(file) for file in automatic(server)] == [["Ann"]]

    server.start()
    server.stop()
    assert len(automatic(server)) == 1

    server.manage("adduser", "Bo")
    server.start()
    wait_until(lambda: len(automatic(server)) == 2)
    assert names(automatic(server)[-1]) == ["Ann", "Bo"]


def test_the_owner_downloads_a_backup_that_restores_elsewhere(server, tmp_path):
    owner, player = server.account("Gwen"), server.account("Pat")
    server.sql("UPDATE campaign_user SET is_superuser = true WHERE username = 'Gwen'")
    assert "Download a backup" not in player.http.get(f"{server.url}/accounts/").text
    [path] = re.findall(r'href="(\S+)">Download a backup', owner.http.get(f"{server.url}/accounts/").text)
    assert player.http.get(server.url + path).status_code == 404

    download = owner.http.get(server.url + path)
    assert download.headers["Content-Disposition"].startswith('attachment; filename="woundbook-')
    assert "no-store" in download.headers["Cache-Control"]
    (tmp_path / "download").write_bytes(download.content)
    elsewhere = Site(tmp_path, {"DATABASE_URL": ""})
    assert elsewhere.manage("restore", tmp_path / "download").returncode == 0
    assert names(elsewhere.sqlite_file) == ["Gwen", "Pat"]

    sound = automatic(server)
    zero_a_table(server.sqlite_file)
    assert "The database is damaged" in owner.http.get(server.url + path).text
    server.stop()
    assert "The automatic backup failed. The database is damaged" in server.output
    assert automatic(server) == sound


@pytest.mark.skipif(
    not INITDB, reason="This test needs PostgreSQL. On Debian or Ubuntu: apt install postgresql"
)
def test_the_postgresql_recipes_work_across_an_upgrade(tmp_path):
    section = (ROOT / "docs/backup.md").read_text("utf-8").partition("## PostgreSQL")[2]
    back_up, restore = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    with running_postgres() as postgres:
        with psycopg.connect(postgres.url, autocommit=True) as admin:
            admin.execute(f"CREATE ROLE gm LOGIN PASSWORD '{postgres.password}'")
            admin.execute("CREATE DATABASE game OWNER gm")
        url = f"postgresql://gm:{postgres.password}@127.0.0.1:{postgres.port}/game"
        site = Site(tmp_path, {"DATABASE_URL": url, "PATH": SEARCH_PATH})

        def run(recipe):
            return subprocess.run(["sh", "-c", recipe], check=False, **site.surroundings()).returncode

        def accounts():
            return [name for [name] in site.sql("SELECT username FROM campaign_user ORDER BY id")]

        site.manage("adduser", "Ann")
        site.manage("migrate", "sessions", "zero")
        assert run(back_up) == 0
        # The upgrade adds two tables, one of which refers to an old one.
        site.manage("adduser", "Bo")
        site.sql("CREATE TABLE later (user_id bigint REFERENCES campaign_user)")

        dump = tmp_path / "friday.dump"
        whole = dump.read_bytes()
        dump.write_bytes(whole[:-200])
        assert run(restore) != 0
        assert accounts() == ["Ann", "Bo"]

        dump.write_bytes(whole)
        assert run(restore) == 0
        assert list(tmp_path.glob("before-restore-*.dump"))
        assert site.sql("SELECT to_regclass('later')") == [(None,)]
        assert site.manage("adduser", "Cy").returncode == 0
        assert accounts() == ["Ann", "Cy"]
        assert site.sql("SELECT * FROM django_session") == []

        assert run(back_up) == run(restore) == 0
        assert accounts() == ["Ann", "Cy"]
