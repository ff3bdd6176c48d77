"""A throwaway PostgreSQL server on loopback, started from the installed binaries."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import psycopg2

from dq_assets_tests.support.processes import free_port


def find_binaries():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda p: float(p.parent.name))
    search = os.pathsep.join([*map(str, reversed(debian)), os.environ["PATH"]])
    initdb = shutil.which("initdb", path=search)
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    """Use as a context manager. Keyword arguments are server settings."""

    def __init__(self, **settings):
        self.binaries = find_binaries()
        self.port = free_port()
        self.settings = {"fsync": "off", "jit": "off", "max_connections": 200, **settings}
        self.names = count()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dq-pg-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": self.folder,
            **self.settings,
        }
        options = " ".join(f"-c {name}={value}" for name, value in settings.items())
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def url(self, database="postgres"):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """Create an empty database and return its URL."""
        name = f"db{next(self.names)}"
        connection = psycopg2.connect(self.url())
        connection.autocommit = True
        connection.cursor().execute(f"CREATE DATABASE {name}")
        connection.close()
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self.binaries / program, "-D", self.folder, *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, capture_output=True)


def await_counters(url):
    """Wait until a database's other sessions have ended, and so have added their counts."""
    others = (
        "SELECT FROM pg_stat_activity WHERE datname = current_database() "
        "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
    )
    # Under this name, the session that lingers from here is not taken for a writer.
    with closing(psycopg2.connect(url, application_name="dq-assets")) as connection:
        connection.autocommit = True
        cursor = connection.cursor()
        for _ in range(2000):
            cursor.execute(others)
            if not cursor.rowcount:
                return
            time.sleep(0.005)
    raise TimeoutError("A session is still open.")


def rows_read(url, table):
    """Return how many scans of a table the server has counted, and the rows that they read."""
    await_counters(url)
    indexes = "FROM pg_stat_user_indexes i WHERE i.relid = t.relid"
    with closing(psycopg2.connect(url, application_name="dq-assets")) as connection:
        cursor = connection.cursor()
        cursor.execute(
            "SELECT seq_scan + coalesce(idx_scan, 0), "
            f"seq_tup_read + (SELECT coalesce(sum(idx_tup_read), 0) {indexes}) "
            "FROM pg_stat_user_tables t WHERE relname = %s",
            [table],
        )
        return tuple(map(int, cursor.fetchone()))
