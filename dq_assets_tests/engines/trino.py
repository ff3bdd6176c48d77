"""conda-forge's Trino server on loopback, with tables in memory and in Iceberg files."""

import json
import shutil
from contextlib import contextmanager
from functools import partial

from trino.dbapi import connect

from dq_assets_tests.conformance.engines import Engine, runner
from dq_assets_tests.engines.servers import CACHE, serving
from dq_assets_tests.support.processes import free_port

HOME = CACHE / "trino/opt/trino-server"
TYPES = {"zoned": "TIMESTAMP(6) WITH TIME ZONE", "naive": "TIMESTAMP(6)"}
# They are read as the server starts, so they name the columns that test_privileges.py withholds.
HIDDEN = [{"name": name, "allow": False} for name in ("secret", "loaded_at")]
RULES = {
    "tables": [
        {"user": "reader", "privileges": ["SELECT"], "columns": HIDDEN},
        {"privileges": ["SELECT", "INSERT", "DELETE", "UPDATE", "OWNERSHIP", "GRANT_SELECT"]},
    ]
}


def _write(path, settings):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{name}={value}\n" for name, value in settings.items()))


@contextmanager
def start(folder):
    port = free_port()
    server = {
        "node.environment": "test",
        "node.bind-ip": "127.0.0.1",
        "node.internal-address": "127.0.0.1",
        "http-server.http.port": port,
        "http-server.log.enabled": "false",
        "discovery.uri": f"http://127.0.0.1:{port}",
        "task.concurrency": 1,
        "task.max-worker-threads": 2,
        "query.max-history": 10,
        "query.min-expire-age": "10s",
    }
    iceberg = {
        "connector.name": "iceberg",
        "iceberg.catalog.type": "TESTING_FILE_METASTORE",
        "hive.metastore.catalog.dir": (folder / "lake").as_uri(),
    }
    _write(folder / "etc/config.properties", server)
    _write(folder / "etc/catalog/memory.properties", {"connector.name": "memory"})
    _write(folder / "etc/catalog/iceberg.properties", iceberg)
    rules = folder / "etc/rules.json"
    rules.write_text(json.dumps(RULES))
    access = {"access-control.name": "file", "security.config-file": rules}
    _write(folder / "etc/access-control.properties", access)
    (folder / "plugin").mkdir()
    for plugin in ("memory", "iceberg"):
        (folder / "plugin" / plugin).symlink_to(HOME / "plugin" / plugin)
    command = [
        shutil.which("java", path=CACHE / "trino/bin"),
        *("-Xmx3g", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m"),
        *("-Djdk.attach.allowAttachSelf=true", "-Dconfig=etc/config.properties"),
        *("-Duser.timezone=Pacific/Auckland", "-cp", HOME / "lib/*", "io.trino.server.TrinoServer"),
    ]
    execute = runner(partial(connect, "127.0.0.1", port, "dq", catalog="memory", schema="default"))
    with serving(command, folder, lambda: execute(["CREATE TABLE IF NOT EXISTS up AS SELECT 1 x"])):
        url = f"trino://dq@127.0.0.1:{port}/memory/default"
        yield Engine(url, execute, TYPES, reader_of=lambda *_: url.replace("dq@", "reader@"))
