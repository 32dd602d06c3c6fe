"""Infers a layout and its columns, but only where one reading makes sense."""

import re
from collections.abc import Sequence
from typing import Any

from sqlmine.errors import Error, list_names
from sqlmine.options import ReadOptions
from sqlmine.read.reader import Reader, matching, plain

TRUE_WORDS = ("1", "true", "t", "yes", "y")
FALSE_WORDS = ("0", "false", "f", "no", "n")

_ID = r"(id|no|nr|num|number|key|code)"
_TRANSACTION = re.compile(
    rf"(transaction|trans|txn?|order|invoice|basket|receipt|ticket|bill|cart){_ID}?|tid"
)
_ITEM = re.compile(rf"(item|product|article|sku|stock)s?({_ID}|name|description)?|description")
_CUSTOMER = re.compile(rf"(customer|cust|client|household|member|shopper|buyer|user){_ID}?")
_INDEX = re.compile(r"|unnamed:?\d+|column0+|index|indexlevel\d+|id|row(id|number)?")


def is_index(column: str) -> bool:
    """Whether the name says that the column only tells rows apart."""
    name = plain(column)
    is_id = bool(_TRANSACTION.fullmatch(name) and re.search(rf"{_ID}$|transaction", name))
    return is_id or bool(_INDEX.fullmatch(name))


def is_customer(column: str) -> bool:
    return bool(_CUSTOMER.fullmatch(plain(column)))


def infer_layout(reader: Reader, options: ReadOptions, taken: Sequence[str]) -> str:
    """`taken` are the columns that other options have a use for."""
    if options.bins:
        return "attributes"
    is_named = options.item and options.transaction
    if options.label or options.value or (is_named and not reader.is_cheap_to_sample):
        return "long"
    sample = sampled(reader)
    free = {column: values for column, values in sample.items() if column not in taken}
    is_wide = bool(options.columns or options.ignore)
    if not is_wide and any(map(_is_list, free.values())):
        rivals = [
            c for c, values in free.items() if _ITEM.fullmatch(plain(c)) and not _is_list(values)
        ]
        if rivals:
            raise Error(
                f"The items may be in {rivals[0]!r} or in a column of lists. "
                f"Say which with --item. Columns: {list_names(reader.columns)}."
            )
        return "list"
    cells = {column: values for column, values in free.items() if not is_index(column)}
    others = [column for column, values in cells.items() if not all(map(_is_flag, values))]
    if len(cells) > 1 and any(cells.values()) and not others:
        return "onehot"
    if is_wide:
        raise Error("Say how to read the columns, with --layout onehot or --layout attributes.")
    items = [column for column in free if options.item or _ITEM.fullmatch(plain(column))]
    if not items and len(others) == 1 and len(cells) > 2:
        value = next(value for value in cells[others[0]] if not _is_flag(value))
        raise Error(
            f"This looks one-hot, but the column {others[0]!r} holds {value!r}. Correct it, skip "
            "it with --ignore, or give --layout onehot or --layout attributes."
        )
    keys = options.transaction or [c for c in sample if _TRANSACTION.fullmatch(plain(c))]
    if len(items) == 1 and len(keys) == 1:
        for key in matching(reader.columns, keys[0]):
            _refuse_bare_lists(items[0], sample[items[0]], sample[key])
    return "long"


def infer_transaction(reader: Reader, taken: Sequence[str]) -> str:
    return _only(reader, [c for c in reader.columns if _TRANSACTION.fullmatch(plain(c))], taken)


def infer_item(reader: Reader, taken: Sequence[str]) -> str:
    return _only(reader, [c for c in reader.columns if _ITEM.fullmatch(plain(c))], taken)


def infer_list(reader: Reader, taken: Sequence[str]) -> str:
    lists = [column for column, values in sampled(reader).items() if _is_list(values)]
    others = [column for column in reader.columns if column not in taken]
    named = [column for column in others if _ITEM.fullmatch(plain(column))]
    if len(found := lists or named or others) != 1:
        raise Error(f"Name the column of lists with --item. Columns: {list_names(reader.columns)}.")
    return found[0]


def sampled(reader: Reader) -> dict[str, list[Any]]:
    """Each column's first values, without the missing ones."""
    rows = reader.sample()
    return {
        column: [row[at] for row in rows if row[at] is not None]
        for at, column in enumerate(reader.columns)
    }


def _only(reader: Reader, likely: list[str], taken: Sequence[str]) -> str:
    likely = [column for column in likely if column not in taken]
    if len(likely) != 1:
        raise Error(
            "Name the columns to mine with --transaction and --item. For a row per transaction, "
            "give --layout attributes, onehot or list, and for a file with one transaction a "
            f"line, --layout basket. Columns: {list_names(reader.columns)}."
        )
    return likely[0]


def _is_list(values: list[Any]) -> bool:
    return bool(values) and all(isinstance(value, list | tuple) for value in values)


def _is_flag(value: object) -> bool:
    return str(value).lower().removesuffix(".0") in (*TRUE_WORDS, *FALSE_WORDS)


def _refuse_bare_lists(column: str, items: list[Any], ids: list[Any]) -> None:
    """Where no transaction has a second row, `a,b` is as likely to be two items as one."""
    parted = [item for item in items if isinstance(item, str) and re.search(r"[,;|]", item)]
    if len(parted) > max(1, len(items) // 4) and len(set(map(str, ids))) == len(ids):
        raise Error(
            f"The column {column!r} holds values such as {parted[0][:60]!r}. Give --layout list "
            "if those are lists of items, or --layout long if each is one item."
        )
