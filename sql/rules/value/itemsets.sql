-- One row per itemset that some rule splits.
SELECT node, ranks FROM {{ itemsets }} WHERE node IN (SELECT itemset FROM {{ rules }})
