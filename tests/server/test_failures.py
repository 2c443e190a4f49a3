"""What people are told when the database or the disk fails."""

import os
import shutil
from dataclasses import replace

import pytest
import requests

from tests.server.postgres import INITDB, running_postgres
from tests.server.process import Site, free_port, running_server
from tests.server.sqlite_files import zero_the_header
from tests.server.table import Table

# Root may write anywhere, unless it gives that up.
UNPRIVILEGED = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()


def statuses(table):
    """Of every way in: reads and writes, pages and the API, signed in and not."""
    gm, campaign = table.gm, table.campaign["id"]
    replies = {
        "health": requests.get(f"{gm.url}/healthz"),
        "health with a cookie": gm.http.get(f"{gm.url}/healthz"),
        "hit": table.hit(),
        "read": gm.request("GET", "campaigns/"),
        "export": gm.request("GET", f"campaigns/{campaign}/export/"),
        "upload": gm.request("POST", "campaigns/import/", files={"file": b"{}"}),
        "page": gm.http.get(f"{gm.url}/c/{campaign}/"),
        "stream": gm.http.get(f"{gm.url}/c/{campaign}/live/"),
        "form": gm.http.post(f"{gm.url}/accounts/tokens/"),
        "upload from a page": gm.http.post(f"{gm.url}/import/", files={"file": b"{}"}),
        "invitation": requests.get(f"{gm.url}/accounts/link/secret/"),
    }
    assert all("database" in reply.text for reply in replies.values()), replies
    return {reply.status_code for reply in replies.values()}


@pytest.mark.skipif(
    not INITDB, reason="This test needs PostgreSQL. On Debian or Ubuntu: apt install postgresql"
)
@pytest.mark.database_independent
def test_with_postgresql_down_everything_is_a_503():
    with running_postgres() as postgres, running_server(database_url=postgres.url) as server:
        table = Table.set(server.account())
        postgres.stop()
        try:
            assert statuses(table) == {503}
            assert "PostgreSQL is running" in one_line(server.manage("adduser", "Ann"))
        finally:
            postgres.start()


@pytest.mark.database_independent
def test_with_sqlite_ruined_everything_is_a_503():
    with running_server(database_url="") as server:
        table = Table.set(server.account())
        server.sql("UPDATE campaign_user SET last_login = NULL")  # So that no connection trusts its cache.
        zero_the_header(server.sqlite_file)
        assert statuses(table) == {503}
        assert "Restore a backup" in one_line(server.manage("adduser", "Ann"))


def one_line(result):
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


def read_only(site):
    for path in [site.data, *site.data.rglob("*")]:
        path.chmod(0o500)
    return replace(site, program=(*UNPRIVILEGED, *site.program))


def full(site, kilobytes=0):
    """No file may grow past that size."""
    return replace(site, program=("bash", "-c", f'ulimit -f {kilobytes}; exec "$@"', "bash", *site.program))


@pytest.fixture(scope="module")
def used_data(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("used"), {"DATABASE_URL": ""})
    site.manage("adduser", "Ann")
    return site.data


@pytest.mark.parametrize("command", ["serve", "adduser"])
@pytest.mark.parametrize("spoil", [read_only, full])
@pytest.mark.parametrize("used", [False, True])
@pytest.mark.database_independent
def test_a_data_folder_that_cannot_be_written_is_one_line(tmp_path, used_data, used, spoil, command):
    site = Site(tmp_path, {"DATABASE_URL": ""})
    if used:
        shutil.copytree(used_data, site.data)
    site.data.mkdir(exist_ok=True)
    arguments = ["--port", free_port()] if command == "serve" else ["Bo"]
    assert str(site.data) in one_line(spoil(site).manage(command, *arguments))


@pytest.mark.database_independent
def test_a_disk_that_fills_while_static_files_are_collected_is_one_line(tmp_path, used_data):
    site = Site(tmp_path, {"DATABASE_URL": ""})
    shutil.copytree(used_data, site.data)
    assert "File too large" in one_line(full(site, 100).manage("serve", "--port", free_port()))


@pytest.mark.database_independent
def test_an_upload_that_the_disk_cannot_hold_is_a_503(own_server):
    gm = own_server.account()
    own_server.stop()
    own_server.program = full(own_server, 4000).program
    own_server.start()
    reply = gm.request("POST", "campaigns/import/", files={"file": bytes(8_000_000)})
    assert reply.status_code == 503
    assert "disk is full" in reply.json()["detail"]
    assert gm.post("campaigns/", name="Caravan", ruleset="injury_points")
