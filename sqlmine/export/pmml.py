"""Rules or itemsets as PMML 4.4: an AssociationModel for each segment."""

import re
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from pathlib import Path

from sqlmine.db import Row
from sqlmine.errors import Error
from sqlmine.formatting import segment_name, text

KINDS = ("rules", "itemsets")
_SIDES = ("antecedent", "consequent")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# A parser turns these into spaces unless they are written as references.
_WHITESPACE = {ord(char): f"&#{ord(char)};" for char in "\t\n\r"}
_OPENING = """\
<?xml version="1.0" encoding="UTF-8"?>
<PMML xmlns="http://www.dmg.org/PMML-4_4" version="4.4">
<Header><Application name="sqlmine"/></Header>
<DataDictionary numberOfFields="2">
  <DataField name="transaction" optype="categorical" dataType="string"/>
  <DataField name="item" optype="categorical" dataType="string"/>
</DataDictionary>
"""
_MINING_SCHEMA = """\
  <MiningSchema>
    <MiningField name="transaction" usageType="group"/>
    <MiningField name="item" usageType="active"/>
  </MiningSchema>"""


def write(
    kind: str,
    rows: list[Row],
    segments: list[Row],
    by: list[str],
    min_confidence: float,
    path: Path,
) -> None:
    """A run without segments has one, with only its `transactions` and `min_count`."""
    members = defaultdict(list)
    for row in rows:
        members[_key(row, by)].append(row)
    with path.open("w", encoding="utf-8") as file:
        file.write(_OPENING)
        for part in segments:
            name = segment_name(by, map(part.get, by)) if "status" in part else "sqlmine"
            model = _model(kind, name, part, members[_key(part, by)], min_confidence)
            file.writelines(f"{line}\n" for line in model)
        file.write("</PMML>\n")


def _key(row: Row, by: list[str]) -> str:
    """Text, as NaN equals no value and a list has no hash."""
    return repr([row.get(column) for column in by])


def _model(
    kind: str, name: str, part: Row, rows: list[Row], min_confidence: float
) -> Iterator[str]:
    n = int(part["transactions"])
    sides = {side: f"{side}_count" for side in _SIDES}
    counts = {
        tuple(map(text, row[side])): int(row[count])
        for row in rows
        for side, count in (sides if kind == "rules" else {"items": "support_count"}).items()
    }
    rules = rows if kind == "rules" else []
    item_ids = {item: i for i, item in enumerate(sorted({x for xs in counts for x in xs}), 1)}
    set_ids = {items: i for i, items in enumerate(counts, 1)}
    yield (
        f'<AssociationModel modelName={_quoted(name)} functionName="associationRules" '
        f'numberOfTransactions="{n}" minimumSupport="{min(part["min_count"] / max(n, 1), 1)}" '
        f'minimumConfidence="{float(min_confidence)}" '
        f'numberOfItems="{len(item_ids)}" numberOfItemsets="{len(set_ids)}" '
        f'numberOfRules="{len(rules)}">'
    )
    yield _MINING_SCHEMA
    for item, i in item_ids.items():
        yield f'  <Item id="{i}" value={_quoted(item)}/>'
    for items, i in set_ids.items():
        references = "".join(f'<ItemRef itemRef="{item_ids[item]}"/>' for item in items)
        yield (
            f'  <Itemset id="{i}" support="{counts[items] / n}" numberOfItems="{len(items)}">'
            f"{references}</Itemset>"
        )
    for rule in rules:
        left, right = (set_ids[tuple(map(text, rule[side]))] for side in _SIDES)
        either = rule["antecedent_count"] + rule["consequent_count"] - rule["support_count"]
        yield (
            f'  <AssociationRule antecedent="{left}" consequent="{right}" '
            f'support="{rule["support"]}" confidence="{rule["confidence"]}" lift="{rule["lift"]}" '
            f'leverage="{rule["leverage"]}" affinity="{rule["support_count"] / either}"/>'
        )
    yield "</AssociationModel>"


def _quoted(value: str) -> str:
    if found := _NOT_IN_XML.search(value):
        raise Error(
            f"XML cannot hold the character {found[0]!r} in {value!r}. "
            "Remove it from the source, or save the table as .parquet or .json."
        )
    return f'"{escape(value).translate(_WHITESPACE)}"'
