"""Times one task in a process of its own, and writes the outcome as JSON."""

import gc
import importlib
import json
import os
import signal
import sys
import time
from pathlib import Path

import duckdb

from benchmarks import memory
from benchmarks.miners import PEERS
from benchmarks.task import Limits, Task
from benchmarks.timing import SLOW_SECONDS

WARM_UP_SECONDS = 60


def measure(task: Task, limits: Limits, source: str, report: Path) -> None:
    module = PEERS[task.miner].module if task.miner in PEERS else None
    miner = importlib.import_module(f"benchmarks.miners.{module or task.miner}")
    # Libraries put off some imports until first use. A four-row run keeps those out of the figures.
    with duckdb.connect() as connection:
        connection.execute("CREATE TABLE baskets AS FROM range(2) a (tid), range(2) b (item)")
        signal.alarm(WARM_UP_SECONDS)
        miner.run(connection, task)
        signal.alarm(0)
    runs: list[float] = []
    peak = None
    # Collections during the making of millions of tuples would slow the peers for nothing.
    gc.disable()
    while len(runs) < limits.repeats and min(runs, default=0) < SLOW_SECONDS:
        # A new database each time, so that no run finds or drops another's tables.
        with _load(source, limits.threads) as connection:
            gc.collect()
            memory.reset_peak()
            baseline = memory.resident_bytes(os.getpid())
            # SIGALRM ends the process even while it is inside a peer's native code.
            signal.setitimer(signal.ITIMER_REAL, limits.timeout_seconds)
            start = time.perf_counter()
            miner.run(connection, task)
            runs.append(time.perf_counter() - start)
            signal.setitimer(signal.ITIMER_REAL, 0)
            # Later runs reuse memory that the first one freed, and would look smaller.
            if peak is None and baseline and (highest := memory.peak_bytes(os.getpid())):
                peak = highest - baseline
            [(count,)] = connection.sql(f"SELECT count(*) FROM {task.table}").fetchall()
        # Written after every run, so that a repeat that is cut off does not undo the earlier ones.
        report.write_text(json.dumps({"runs": runs, "count": count, "peak_bytes": peak}))


def _load(source: str, threads: int) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(config={"threads": threads})
    quoted = source.replace("'", "''")
    connection.execute(f"ATTACH '{quoted}' AS source (READ_ONLY)")
    connection.execute("CREATE TABLE baskets AS FROM source.baskets")
    connection.execute("DETACH source")
    return connection


if __name__ == "__main__":
    order = json.loads(sys.argv[1])
    measure(Task(**order["task"]), Limits(**order["limits"]), order["source"], Path(sys.argv[2]))
