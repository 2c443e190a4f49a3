"""No acknowledged write is lost and none is applied twice, whatever happens to the server."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import requests

from tests.server.process import running_server, wait_until
from tests.server.table import Table

WRITERS = 20


@contextmanager
def steady_hits(table):
    """Hit until the block ends or the server dies. Yields each key sent, with its entry's id if answered."""
    entries, keys, done = {}, itertools.count(), threading.Event()

    def write():
        while not done.is_set():
            key = f"hit-{next(keys)}"
            entries[key] = None
            try:
                entries[key] = table.hit(key).json()["entry"]["id"]
            except requests.RequestException:
                return

    with ThreadPoolExecutor() as pool:
        writers = [pool.submit(write) for _ in range(4)]
        try:
            wait_until(lambda: len(entries) > 20)
            yield entries
        finally:
            done.set()
    for writer in writers:
        writer.result()


def test_twenty_writers_on_one_character_lose_and_double_nothing(shared_server):
    table = Table.set(shared_server.account())
    before = table.entries()
    with ThreadPoolExecutor(WRITERS) as pool:
        replies = list(pool.map(table.hit, [f"hit-{number}" for number in range(3 * WRITERS)]))
    assert [reply.text for reply in replies if not reply.ok] == []
    assert table.wounds() == 3 * WRITERS
    assert sorted(table.entries()) == sorted(before + [reply.json()["entry"]["id"] for reply in replies])


def test_twenty_copies_of_one_request_apply_once(shared_server):
    table = Table.set(shared_server.account())
    with ThreadPoolExecutor(WRITERS) as pool:
        replies = list(pool.map(table.hit, ["the-same-key"] * WRITERS))
    assert len({reply.json()["entry"]["id"] for reply in replies}) == 1
    assert table.wounds() == 1


def test_a_kill_under_load_loses_no_acknowledged_hit_and_retries_apply_once(own_server):
    table = Table.set(own_server.account())
    with steady_hits(table) as entries:
        own_server.process.kill()
        own_server.process.wait()
    own_server.start()
    assert set(filter(None, entries.values())) <= set(table.entries())

    for key, entry in entries.items():
        retried = table.hit(key).json()["entry"]["id"]
        assert entry in (None, retried)
    assert table.wounds() == len(entries)


def test_a_write_that_fails_midway_leaves_nothing_behind_and_says_so(own_server):
    table = Table.set(own_server.account())
    before = table.entries()
    if own_server.env["DATABASE_URL"]:
        fault = "ALTER TABLE campaign_record ADD CONSTRAINT fault CHECK (false) NOT VALID"
        repair = "ALTER TABLE campaign_record DROP CONSTRAINT fault"
    else:
        fault = "CREATE TRIGGER fault BEFORE INSERT ON campaign_record BEGIN SELECT RAISE(FAIL, 'full'); END"
        repair = "DROP TRIGGER fault"

    own_server.sql(fault)  # These rows are written last, after the wound and the entry.
    reply = table.hit("key")
    assert reply.status_code == 503
    assert "not saved" in reply.json()["detail"]
    assert (table.wounds(), table.entries()) == (0, before)

    own_server.sql(repair)
    assert table.hit("key").ok
    assert table.wounds() == 1


@pytest.mark.database_independent
def test_a_backup_taken_under_writes_restores_to_one_moment(tmp_path):
    with running_server(database_url="") as server:
        table = Table.set(server.account())
        before = table.entries()
        with steady_hits(table) as entries:
            acknowledged = set(filter(None, list(entries.values())))
            assert server.manage("backup", tmp_path / "backup").returncode == 0
        too_late = table.hit().json()["entry"]["id"]

        assert server.manage("restore", tmp_path / "backup").returncode == 0
        restored = table.entries()
        assert acknowledged <= set(restored)
        assert too_late not in restored
        assert table.wounds() == len(restored) - len(before)
        assert table.hit().ok
