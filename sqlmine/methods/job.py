"""What every method is given."""

from dataclasses import dataclass

from sqlmine.db import Table, Workspace
from sqlmine.encode import Transactions
from sqlmine.options import Options
from sqlmine.rules import Criteria
from sqlmine.search import Itemsets, Search, Thresholds

Found = tuple[Itemsets, Table]
"""The itemsets, and the rules after their passes."""


@dataclass(frozen=True)
class Job:
    work: Workspace
    options: Options
    transactions: Transactions
    thresholds: Thresholds
    search: Search
    criteria: Criteria
