"""The workloads in workloads.toml, and how each becomes a table. The tests use them too."""

import math
import os
import tomllib
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

import duckdb

JOBS = ("itemsets", "single_rules", "all_rules")

_HERE = Path(__file__).resolve().parent
DATA_FOLDER = Path(os.environ.get("SQLMINE_DATA") or _HERE.parent.parent / "shared" / "data")

# Lines are ragged, so each is read whole, under a delimiter that no file holds, and split here.
_READ_BASKETS = """
CREATE OR REPLACE TABLE baskets AS
WITH lines AS (
    SELECT row_number() OVER () AS tid, line
    FROM read_csv(
        $path, columns = {'line': 'VARCHAR'}, delim = chr(1), quote = '',
        header = false, auto_detect = false
    )
),
cells AS (
    SELECT tid, trim(unnest(string_split(line, $separator))) AS item FROM lines
)
SELECT tid, item FROM cells WHERE item <> ''
"""


@dataclass(frozen=True)
class Workload:
    """A data set, its thresholds and the counts that a correct miner gives."""

    name: str
    published: str
    credit: str
    min_support: float
    min_confidence: float
    transactions: int
    itemsets: int
    single_rules: int
    all_rules: int | None = None
    baskets: str | None = None
    query: str | None = None
    quest: dict[str, Any] | None = None

    @property
    def generated(self) -> bool:
        """Whether the rows are made on the spot. Those workloads are large, and need NumPy."""
        return self.quest is not None

    @property
    def thresholds(self) -> dict[str, float]:
        return {"min_support": self.min_support, "min_confidence": self.min_confidence}

    def expected(self, job: str) -> int | None:
        """The number of rows in the job's result, or None if this workload has no such job."""
        count: int | None = getattr(self, job)
        return count

    def min_count(self, transactions: int) -> int:
        """The least frequent count, free of the rounding in a product of floats."""
        return math.ceil(Fraction(str(self.min_support)) * transactions)

    def load(self, connection: duckdb.DuckDBPyConnection, data_folder: Path | str) -> None:
        """Create the table baskets(tid, item), keeping repeated rows."""
        if self.quest is not None:
            from benchmarks import quest

            quest.generate(connection, **self.quest)
        elif self.baskets is not None:
            path = Path(data_folder) / self.baskets
            separator = " " if ".dat" in path.suffixes else ","
            connection.execute(_READ_BASKETS, {"path": str(path), "separator": separator})
        else:
            before = connection.sql("SELECT current_setting('file_search_path')").fetchall()[0]
            connection.execute("SET file_search_path = ?", [str(data_folder)])
            try:
                connection.execute(f"CREATE OR REPLACE TABLE baskets AS {self.query}")
            finally:
                connection.execute("SET file_search_path = ?", before)


WORKLOADS: dict[str, Workload] = {
    name: Workload(name=name, **entry)
    for name, entry in tomllib.loads((_HERE / "workloads.toml").read_text("utf-8")).items()
}
