-- One row per frequent pair and transaction that holds it.
WITH {% include occurrences ~ ".sql" %}


SELECT itemset_id, parent, item, transaction_id, weight FROM occurrences
