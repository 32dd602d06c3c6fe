"""A Trino server on loopback, with only the memory connector."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from tests.support.engines.warehouse import AbsentError, Warehouse

SECONDS_TO_START = 120


class Trino(Warehouse):
    def empty(self):
        # The memory connector has no CASCADE.
        for view in self.sql("SELECT table_schema, table_name FROM information_schema.views"):
            self.sql("DROP VIEW {table_schema}.{table_name}".format(**view))
        for schema in ("default", "marts"):
            for table in self.tables(schema):
                self.sql(f'DROP TABLE {schema}."{table}"')
        self.sql("DROP SCHEMA IF EXISTS marts")

    def _send(self, statement):
        self.sql(statement)


def find_prefix():
    """The conda environment that holds the server, and the Java that it needs."""
    prefix = os.environ.get("SQLMINE_TRINO")
    launcher = shutil.which("trino-server", path=prefix and f"{prefix}/bin")
    if not launcher:
        raise AbsentError(
            "Trino is not installed: micromamba create -p DIR -c conda-forge trino-server, "
            "and set SQLMINE_TRINO to DIR"
        )
    return Path(launcher).resolve().parent.parent


def configure(folder, home, port):
    settings = {
        "node.environment": "test",
        "node.bind-ip": "127.0.0.1",
        "node.internal-address": "127.0.0.1",
        "http-server.http.port": port,
        "http-server.log.enabled": "false",
        "discovery.uri": f"http://127.0.0.1:{port}",
    }
    (folder / "etc/catalog").mkdir(parents=True)
    (folder / "etc/catalog/memory.properties").write_text("connector.name=memory\n")
    (folder / "etc/config.properties").write_text(
        "".join(f"{name}={value}\n" for name, value in settings.items())
    )
    (folder / "plugin").mkdir()
    (folder / "plugin/memory").symlink_to(home / "plugin/memory")


def wait_until_ready(warehouse, server, log):
    deadline = time.monotonic() + SECONDS_TO_START
    while server.poll() is None and time.monotonic() < deadline:
        # It answers queries a little before it has a node that can store and scan tables.
        with suppress(Exception):
            warehouse.empty()
            warehouse.create("ready", "SELECT 1 AS n")
            return warehouse.create("scanned", "SELECT n, count(*) AS times FROM ready GROUP BY n")
        time.sleep(1)
    raise RuntimeError(f"Trino did not start:\n{log.read_text()[-3000:]}")


@contextmanager
def start_trino():
    if not find_spec("trino"):
        raise AbsentError("Trino's client is not installed: pip install trino")
    from trino.dbapi import connect

    prefix = find_prefix()
    home = prefix / "opt/trino-server"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [
        *(prefix / "bin/java", "-Xmx3g", "-XX:+UseG1GC", "-Djdk.attach.allowAttachSelf=true"),
        # The queries are tiny, and the optimising compiler would cost more than it saves.
        "-XX:TieredStopAtLevel=1",
        "-XX:ReservedCodeCacheSize=256m",
        *("-Dconfig=etc/config.properties", "-cp", home / "lib/*", "io.trino.server.TrinoServer"),
    ]
    with tempfile.TemporaryDirectory() as folder:
        configure(Path(folder), home, port)
        log = Path(folder, "log")
        with log.open("w") as output:
            server = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        try:
            place = {"catalog": "memory", "schema": "default"}
            with closing(connect(host="127.0.0.1", port=port, user="test", **place)) as connection:
                warehouse = Trino(connection, "trino")
                wait_until_ready(warehouse, server, log)
                yield warehouse
        finally:
            server.kill()
            server.wait()
