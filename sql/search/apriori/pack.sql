-- One row per frequent pair and transaction that holds it.
WITH {% include holdings ~ ".sql" %}


SELECT node, parent, item, transaction_id{{ ", weight" if lines.is_weighted }} FROM holdings
