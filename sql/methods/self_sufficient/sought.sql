-- One row per itemset in question, and per subset of one.
SELECT node, ranks
FROM {{ itemsets }}
WHERE node IN (SELECT itemset FROM {{ parts }} UNION ALL SELECT part FROM {{ parts }})
