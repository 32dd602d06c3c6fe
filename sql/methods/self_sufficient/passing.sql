-- One row per itemset whose every split passes at the critical value for its size.
SELECT itemset AS itemset_id
FROM {{ tests }}
GROUP BY itemset, size
HAVING max(fisher) <= {{ chosen_by("size", critical) }}
