"""Counts every pair of items that ever meet, to find each item's closest partners."""

from sqlmine.db import Table, Workspace
from sqlmine.encode.lines import Lines
from sqlmine.errors import LimitError

FOLDER = "search/neighbours"


def count_neighbours(
    work: Workspace, held: Table, lines: Lines, most_occurrences: int
) -> dict[str, Table]:
    """What sql/search/neighbours/directed.sql reads.

    `held` has a row per transaction and `item_id`, with its `weight`, and that weight `damped`.
    """
    work.fail_if_any(
        lambda row: LimitError(
            f"Transactions of up to {row['widest']:,} items hold {int(row['occurrences']):,} "
            f"pairs, and the limit is {most_occurrences:,}. Set max_transaction_size or min_count."
        ),
        f"{FOLDER}/too_many",
        held=held,
        most=most_occurrences,
    )
    return {
        name: work.create(f"{FOLDER}/{name}", held=held, lines=lines)
        for name in ("singles", "pairs")
    }
