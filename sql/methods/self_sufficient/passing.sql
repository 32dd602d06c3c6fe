-- One row per itemset whose every split passes at the critical value for its size.
SELECT itemset AS node
FROM {{ tests }}
GROUP BY itemset, itemset_size
HAVING max(fisher) <= {{ chosen_by("itemset_size", critical) }}
