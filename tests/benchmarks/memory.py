"""What the server takes when idle, and what 1,000 open pages add: `python -m tests.benchmarks.memory`.

It reads Linux's /proc, and measures on PostgreSQL when DATABASE_URL is set.
"""

import resource
import time
from dataclasses import dataclass
from pathlib import Path

from tests.server.process import running_server
from tests.server.table import Table

CAMPAIGNS = 100
PAGES_EACH = 10
MOST_IDLE_MEGABYTES = 110


@dataclass
class Usage:
    megabytes: float
    threads: int
    connections: int

    @classmethod
    def of(cls, server):
        process = Path(f"/proc/{server.process.pid}")
        status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
        if server.env["DATABASE_URL"]:
            others = "datname = current_database() AND pid <> pg_backend_pid()"
            [[connections]] = server.sql(f"SELECT count(*) FROM pg_stat_activity WHERE {others}")
        else:
            connections = sum(file.resolve() == server.sqlite_file for file in (process / "fd").iterdir())
        return cls(int(status["VmRSS"].split()[0]) * 1024 / 1e6, int(status["Threads"]), connections)

    def report(self, label):
        print(f"{label:<24}{self.megabytes:6.1f} MB{self.threads:4} threads{self.connections:4} connections")
        return self


def main():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with running_server() as server:
        Usage.of(server).report("Idle, just started")
        tables = [Table.set(server.account()) for _ in range(CAMPAIGNS)]
        for table in tables:
            table.hit().raise_for_status()
            table.gm.http.get(f"{server.url}/c/{table.campaign['id']}/").raise_for_status()
            table.gm.http.close()
        idle = Usage.of(server).report("Idle, after some play")
        missed = "  MISSED" if idle.megabytes > MOST_IDLE_MEGABYTES else ""
        print(f"The limit when idle is {MOST_IDLE_MEGABYTES} MB.{missed}")

        pages = [[table.gm.watch(table.campaign) for _ in range(PAGES_EACH)] for table in tables]
        assert {page.next() for group in pages for page in group} == {"changed"}
        started = time.perf_counter()
        for table, group in zip(tables, pages, strict=True):
            table.hit()
            assert {page.next() for page in group} == {"changed"}
        each = (time.perf_counter() - started) / CAMPAIGNS
        busy = Usage.of(server).report(f"{CAMPAIGNS * PAGES_EACH:,} pages open")
        print(f"The pages added {busy.megabytes - idle.megabytes:.1f} MB.")
        print(f"A hit reached its campaign's {PAGES_EACH} streams in {each * 1000:.1f} ms on average.")


if __name__ == "__main__":
    main()
