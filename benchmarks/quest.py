"""Seeded synthetic transactions in the style of IBM's Quest generator.

Each transaction is noise with Zipf item frequencies, plus a few planted patterns that have
each lost some items. `python -m benchmarks.quest FILE --rows N` writes them to a DuckDB file.
"""

import itertools
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import duckdb
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from benchmarks.commands import command

Integers = NDArray[np.int64]
Chunks = Iterator[tuple[Integers, Integers]]

# Transactions made at a time. It bounds memory, and changing it changes the data.
CHUNK = 50_000


def _zipf(size: int, exponent: float, offset: float = 1) -> NDArray[np.float64]:
    """Probabilities that fall with rank. A larger offset flattens the head."""
    weights = (np.arange(size, dtype=np.float64) + offset) ** -exponent
    return weights / float(weights.sum())


def _sparse(rng: np.random.Generator) -> Chunks:
    """Shop-like baskets: about ten of 50,000 items, with 2,000 patterns of 2 to 10 items."""
    items, patterns, longest = 50_000, 2_000, 10
    popularity = _zipf(items, 1.0, offset=10)
    # Shuffled, so that an item's number says nothing of its frequency.
    names = rng.permutation(items)
    members = rng.choice(items, (patterns, longest), p=popularity)
    lengths = np.minimum(2 + rng.poisson(2.5, patterns), longest)
    survival = rng.uniform(0.6, 0.95, (patterns, 1)) * (np.arange(longest) < lengths[:, None])
    pattern_popularity = _zipf(patterns, 0.8, offset=10)
    while True:
        noise_tids = np.repeat(np.arange(CHUNK), 1 + rng.poisson(4, CHUNK))
        noise = rng.choice(items, len(noise_tids), p=popularity)
        hosts = np.repeat(np.arange(CHUNK), rng.poisson(1.5, CHUNK))
        chosen = rng.choice(patterns, len(hosts), p=pattern_popularity)
        row, slot = np.nonzero(rng.random((len(hosts), longest)) < survival[chosen])
        tids = np.concatenate([noise_tids, hosts[row]])
        ranks = np.concatenate([noise, members[chosen[row], slot]])
        cells = np.sort(tids * items + names[ranks])
        cells = cells[np.diff(cells, prepend=-1) > 0]
        yield cells // items, cells % items


def _dense(rng: np.random.Generator) -> Chunks:
    """Census-like records: a value for each of 40 attributes, with 30 patterns of about ten."""
    attributes, values, patterns = 40, 8, 30
    popularity = np.zeros((attributes, values))
    for shares in popularity:
        size = int(rng.integers(2, values + 1))
        shares[:size] = _zipf(size, rng.uniform(0.8, 2.5))

    def records(count: int) -> Integers:
        return np.column_stack([rng.choice(values, count, p=shares) for shares in popularity])

    members = records(patterns)
    survival = 0.9 * (rng.random((patterns, attributes)) < 0.25)
    pattern_popularity = _zipf(patterns, 1.0)
    while True:
        table = records(CHUNK)
        for _ in range(2):
            chosen = rng.choice(patterns, CHUNK, p=pattern_popularity)
            table = np.where(rng.random(table.shape) < survival[chosen], members[chosen], table)
        table += np.arange(attributes) * values
        yield np.repeat(np.arange(CHUNK), attributes), table.ravel()


SHAPES: dict[str, Callable[[np.random.Generator], Chunks]] = {"sparse": _sparse, "dense": _dense}


def generate(connection: duckdb.DuckDBPyConnection, shape: str, rows: int, seed: int) -> None:
    """Create baskets(tid, item) with exactly `rows` rows. Fewer rows give a prefix of more."""
    connection.execute("CREATE OR REPLACE TABLE baskets (tid BIGINT, item INTEGER)")
    chunks = SHAPES[shape](np.random.default_rng(seed))
    for first_tid, (tids, items) in zip(itertools.count(0, CHUNK), chunks):
        chunk = pa.table({"tid": first_tid + tids[:rows], "item": items[:rows]})
        connection.from_arrow(chunk).insert_into("baskets")
        rows -= len(chunk)
        if rows == 0:
            return


@command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--shape", type=click.Choice(list(SHAPES)), default="sparse")
@click.option("--rows", type=click.IntRange(min=1), default=20_000_000)
@click.option("--seed", type=click.IntRange(min=0), default=1)
def main(file: Path, shape: str, rows: int, seed: int) -> None:
    """Write a synthetic table baskets(tid, item) to a new DuckDB FILE."""
    if file.exists():
        raise click.UsageError(f"{file} already exists; name a new file.")
    with duckdb.connect(file, config={"memory_limit": "1GB"}) as connection:
        generate(connection, shape, rows, seed)


if __name__ == "__main__":
    main()
