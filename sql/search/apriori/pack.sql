-- One row per frequent pair and transaction that holds it.
WITH {% include occurrences ~ ".sql" %}


SELECT node, parent, item, transaction_id, weight FROM occurrences
