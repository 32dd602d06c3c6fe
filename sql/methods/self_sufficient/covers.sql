-- One row per sought itemset and word of the transactions that hold it.
SELECT whole AS node, word, bits FROM {{ covers }} WHERE whole IS NOT NULL
