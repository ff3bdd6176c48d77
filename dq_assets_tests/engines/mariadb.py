"""The installed MariaDB server, on loopback."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from datetime import UTC
from functools import partial

import pymysql

from dq_assets_tests.conformance.engines import Engine, runner
from dq_assets_tests.engines.servers import serving
from dq_assets_tests.support.processes import free_port

TYPES = {"zoned": "TIMESTAMP(6) NULL", "naive": "DATETIME(6)"}


def options(folder):
    as_root = ["--user=root"] if os.geteuid() == 0 else []
    return ["--no-defaults", f"--datadir={folder / 'data'}", *as_root]


def _moment(value, kind):
    return f"'{value.astimezone(UTC).replace(tzinfo=None) if kind == 'zoned' else value}'"


@contextmanager
def serve(command, folder, scheme):
    port = free_port()
    command += [
        *("--bind-address=127.0.0.1", f"--port={port}", "--socket=socket", "--skip-log-bin"),
        *("--innodb-flush-log-at-trx-commit=0", "--character-set-server=utf8mb4"),
        # Settings of its own, which must not show in any result.
        *("--default-time-zone=+12:00", "--sql-mode=NO_BACKSLASH_ESCAPES,ONLY_FULL_GROUP_BY"),
    ]
    settings = "SET time_zone = '+00:00', sql_mode = 'STRICT_ALL_TABLES'"
    connect = partial(
        pymysql.connect, host="127.0.0.1", port=port, user="root", init_command=settings
    )

    def reader_of(table, columns):
        user = f"{table}@'127.0.0.1'"
        grant = f"GRANT SELECT ({', '.join(columns)}) ON db.{table} TO {user}"
        runner(connect)([f"CREATE USER {user}", grant])
        return f"{scheme}://{table}@127.0.0.1:{port}/db"

    with serving(command, folder, lambda: runner(connect)(["CREATE DATABASE db"])):
        yield Engine(
            f"{scheme}://root@127.0.0.1:{port}/db",
            runner(partial(connect, database="db")),
            TYPES,
            frozenset({"nan", "infinity"}),
            indexes=True,
            moment=_moment,
            reader_of=reader_of,
        )


def start(folder, settings=()):
    server = shutil.which("mariadbd", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    install = ["mariadb-install-db", *options(folder), "--auth-root-authentication-method=normal"]
    subprocess.run(install, check=True, capture_output=True)
    return serve([server, *options(folder), *settings], folder, "mariadb")
