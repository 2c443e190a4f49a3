import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import requests

from tests.server.postgres import INITDB, running_postgres
from tests.server.process import Server, running_server, wait_until
from tests.server.table import Table


def test_a_write_in_one_process_wakes_pages_in_every_other(shared_server):
    table = Table.set(shared_server.account())
    address = shared_server.data / "address"
    with closing(Server(shared_server.folder, shared_server.env)) as other_host:
        other_host.start()
        address.write_text(shared_server.url)  # Later tests' commands must not link to the other host.
        streams = [table.gm.watch(table.campaign, url) for url in [shared_server.url, other_host.url] * 3]
        assert {stream.next() for stream in streams} == {"changed"}
        for _ in range(3):
            table.hit()
            assert {stream.next() for stream in streams} == {"changed"}


def test_removing_a_member_ends_their_stream_and_api_access_at_once(shared_server):
    table, player = Table.set(shared_server.account()), shared_server.account()
    player.join(table.campaign, invited_by=table.gm)
    players_page, gms_page = player.watch(table.campaign), table.gm.watch(table.campaign)
    assert (players_page.next(), gms_page.next()) == ("changed", "changed")

    members = f"campaigns/{table.campaign['id']}/members/"
    [member] = [member for member in table.gm.get(members)["results"] if member["name"] == player.name]
    assert table.gm.request("DELETE", f"{members}{member['id']}/").ok

    assert [players_page.next(), players_page.next()] == ["gone", None]
    assert player.request("GET", f"campaigns/{table.campaign['id']}/characters/").status_code == 404
    assert gms_page.next() == "changed"


@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_exits_within_two_seconds_with_pages_open(workers):
    with running_server("--workers", workers) as server:
        table = Table.set(server.account())
        streams = [table.gm.watch(table.campaign) for _ in range(20)]
        assert {stream.next() for stream in streams} == {"changed"}
        said, pressed = server.output, time.monotonic()
        assert server.stop(signal.SIGINT) == 0
        assert time.monotonic() - pressed < 2
        assert {stream.next() for stream in streams} == {None}
        assert server.output == said


@pytest.mark.skipif(
    not INITDB, reason="This test needs PostgreSQL. On Debian or Ubuntu: apt install postgresql"
)
@pytest.mark.database_independent
def test_writes_and_open_pages_recover_when_postgresql_restarts():
    with running_postgres() as postgres, running_server(database_url=postgres.url) as server:
        table = Table.set(server.account())
        with ThreadPoolExecutor(8) as pool:  # So that there are many connections to lose.
            assert all(pool.map(table.hit, [None] * 16))
        stream = table.gm.watch(table.campaign)
        assert stream.next() == "changed"

        postgres.stop()
        assert requests.get(f"{server.url}/healthz").status_code == 503
        assert table.hit("during").status_code == 503
        wait_until(lambda: "waiting for the database" in server.output)
        postgres.start()

        assert table.hit("during").ok
        assert stream.next() == "changed"
        assert table.wounds() == 17
