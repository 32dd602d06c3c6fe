"""The engines that CI runs. Each is started in a temporary folder."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import duckdb

from tests.support.engines.warehouse import AbsentError, Warehouse


def require(module, extra):
    if not find_spec(module):
        raise AbsentError(f"{module} is not installed: add the [{extra}] extra")


@contextmanager
def start_duckdb():
    with duckdb.connect() as connection:
        yield Warehouse(connection, "duckdb")


def postgres_user():
    """The server refuses to run as root."""
    return "postgres" if os.geteuid() == 0 else None


@contextmanager
def start_postgres(**settings):
    require("psycopg", "postgres")
    import psycopg

    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = installed[-1] if installed else shutil.which("initdb")
    if not initdb:
        raise AbsentError("PostgreSQL's initdb is not installed")
    user = postgres_user()
    with tempfile.TemporaryDirectory() as folder:

        def call(program, *arguments):
            command = [Path(initdb).with_name(program), "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        call("initdb", "--username=owner", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N")
        flags = " ".join(f"-c {name}={value}" for name, value in settings.items())
        call("pg_ctl", "-l", f"{folder}/log", "-o", f"-k {folder} -h '' {flags}", "start")
        try:
            url = f"postgresql://owner@/postgres?host={folder}"
            with psycopg.connect(url, autocommit=True) as connection:
                yield Warehouse(connection, "postgres", url)
        finally:
            call("pg_ctl", "-m", "immediate", "stop")


@contextmanager
def start_spark(master="local[2]", **settings):
    require("pyspark", "spark")
    if not (shutil.which("java") or os.environ.get("JAVA_HOME")):
        raise AbsentError("Spark needs Java 17 or later")
    os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
    from pyspark.sql import SparkSession

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        defaults = {
            "spark.plugins": "org.apache.spark.sql.connect.SparkConnectPlugin",
            "spark.connect.grpc.binding.address": "127.0.0.1",
            "spark.connect.grpc.binding.port": str(port),
            "spark.driver.host": "127.0.0.1",
            "spark.driver.memory": "4g",
            "spark.sql.warehouse.dir": folder,
            "spark.sql.shuffle.partitions": "2",
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
        }
        spark = SparkSession.builder.master(master).config(map=defaults | settings).getOrCreate()
        spark.sparkContext.setLogLevel("OFF")
        try:
            yield Warehouse(spark, "spark", f"sc://127.0.0.1:{port}")
        finally:
            spark.stop()


@contextmanager
def start_clickhouse():
    require("chdb", "clickhouse")
    from chdb.session import Session

    with tempfile.TemporaryDirectory() as folder, Session(folder) as session:
        yield Warehouse(session, "clickhouse", f"chdb:{folder}")
