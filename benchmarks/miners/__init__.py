"""The miners. Each has a module here whose `run(connection, task)` writes `task.table`."""

from dataclasses import dataclass

from benchmarks.workloads import JOBS


@dataclass(frozen=True)
class Peer:
    """A rival, with the methods to race on each job that it can do, the likeliest winner first."""

    package: str
    methods: dict[str, tuple[str, ...]]
    module: str | None = None
    """Its module here, if that is not named like it."""


# A function and its `algo`: occurrence deliver, a single tree, bit vectors.
_PYFIM_ITEMSETS = ("eclat-o", "fpgrowth-d", "eclat-b")
# Its rule generator gains nothing from the single tree, and loses rules with bit vectors.
_PYFIM_RULES = ("eclat-o", "fpgrowth-s")

PEERS = {
    # PyFIM cannot make a consequent of several items.
    "pyfim": Peer("fim", {"itemsets": _PYFIM_ITEMSETS, "single_rules": _PYFIM_RULES}),
    "pyfim_numpy": Peer("fim", {"single_rules": _PYFIM_ITEMSETS}),
    # Its dense-input variants measured no faster, and lcm gives closed sets only.
    "rusket": Peer("rusket", dict.fromkeys(JOBS, ("fpgrowth", "eclat"))),
    # The peers of `nodeset`. They are no faster than its other methods.
    "rusket_fin": Peer("rusket", {"itemsets": ("fin",)}, "rusket"),
    "rusket_negfin": Peer("rusket", {"itemsets": ("negfin",)}, "rusket"),
    # Its apriori was the slowest of its methods on every job.
    "mlxtend": Peer("mlxtend", dict.fromkeys(JOBS, ("fpgrowth", "hmine"))),
}
MINERS = ("sqlmine", *PEERS)
