-- One row per item within the listed itemsets, as level 1 would have it.
WITH members AS (
    SELECT unnest(ranks) AS name_rank FROM {{ itemsets }} WHERE {{ is_among("node", listed) }}
)

SELECT used.name_rank AS rank_1, itemset.support_count, itemset.segment, itemset.transactions
FROM (SELECT DISTINCT name_rank FROM members) AS used
JOIN {{ itemsets }} AS itemset ON itemset.node = {{ key("used.name_rank") }}
