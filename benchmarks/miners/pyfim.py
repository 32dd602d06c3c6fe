"""PyFIM, Christian Borgelt's miners in C."""

from itertools import pairwise

import duckdb
import fim
import numpy as np
import pyarrow as pa

from benchmarks.miners.encode import Array, Encoded, encode
from benchmarks.miners.sets import CODE_LIST, Sets
from benchmarks.miners.store import Rules, store_itemsets, store_rules
from benchmarks.task import Task

# Arrow reads PyFIM's tuples as structs, which spares a transpose in Python.
_ITEMSET = pa.struct({"items": CODE_LIST, "a": pa.int64()})
_RULE = pa.struct({"head": pa.int32(), "body": CODE_LIST, "a": pa.int64(), "b": pa.int64()})


def run(connection: duckdb.DuckDBPyConnection, task: Task) -> None:
    data = encode(connection, task.workload)
    if task.job == "itemsets":
        store_itemsets(connection, data, *itemsets(data, task.method))
    else:
        store_rules(connection, data, _rules(data, task.method))


def itemsets(data: Encoded, method: str, target: str = "s") -> tuple[Sets, Array]:
    """`target` is s for all frequent sets, c for closed and m for maximal."""
    items, counts = pa.array(_mine(data, method, target=target, report="a"), _ITEMSET).flatten()
    return Sets.from_arrow(items), counts.to_numpy()


def _rules(data: Encoded, method: str) -> Rules:
    # Mode "o" applies the support to the whole rule, and zmin bars an empty antecedent.
    confidence = 100 * data.min_confidence
    found = _mine(data, method, target="r", report="ab", conf=confidence, mode="o", zmin=2)
    heads, bodies, counts, body_counts = pa.array(found, _RULE).flatten()
    return Rules(
        antecedents=Sets.from_arrow(bodies),
        consequents=Sets.singletons(heads.to_numpy()),
        support_counts=counts.to_numpy(),
        antecedent_counts=body_counts.to_numpy(),
        consequent_counts=data.item_counts[heads.to_numpy()],
    )


def _mine(data: Encoded, method: str, **options: object) -> object:
    function, variant = method.split("-")
    # To PyFIM, a negative support is a number of transactions.
    support = -data.min_count
    return getattr(fim, function)(_transactions(data), supp=support, algo=variant, **options)


def _transactions(data: Encoded) -> list[tuple[int, ...]]:
    # One int object for each item, shared by all its rows, is much cheaper than one for each row.
    objects = np.arange(len(data.names)).astype(object)
    codes = tuple(objects[data.matrix.indices].tolist())
    transactions = [codes[start:end] for start, end in pairwise(data.matrix.indptr.tolist())]
    # PyFIM omits sets that every transaction holds. With an empty one added, there are none.
    transactions.append(())
    return transactions
