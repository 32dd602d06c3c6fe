-- One row per size of itemset.
SELECT size, count(*) AS itemsets FROM {{ itemsets }} GROUP BY size
