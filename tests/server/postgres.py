"""A throwaway PostgreSQL. `python -m tests.server.postgres COMMAND...` runs a command against one."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.server.process import free_port

# Debian keeps the server's programs off PATH.
SEARCH_PATH = os.pathsep.join([os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))])
INITDB = shutil.which("initdb", path=SEARCH_PATH)
# PostgreSQL refuses to run as root.
OWNER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


@dataclass
class Cluster:
    folder: Path
    port: int
    password: str

    @property
    def url(self):
        return f"postgresql://woundbook:{self.password}@127.0.0.1:{self.port}/postgres"

    def create(self):
        (self.folder / "password").write_text(self.password)
        if OWNER:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, OWNER)
        self._run("initdb", "--no-sync", "-Uwoundbook", "-Ascram-sha-256", "--pwfile=password", "-EUTF8")

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off -c max_connections=200"
        self._run("pg_ctl", "start", "--log=log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def _run(self, program, *arguments):
        command = [Path(INITDB).with_name(program), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=OWNER, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory(prefix="woundbook-postgres-") as folder:
        cluster = Cluster(Path(folder), free_port(), secrets.token_hex(16))
        cluster.create()
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


if __name__ == "__main__":
    with running_postgres() as postgres:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": postgres.url})
    sys.exit(status)
