-- One row per pair within the listed itemsets, as level 2 would have it.
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank FROM {{ itemsets }} WHERE {{ is_among("node", listed) }}
),

used AS (
    SELECT DISTINCT one.name_rank AS rank_1, other.name_rank AS rank_2
    FROM members AS one
    JOIN members AS other ON other.node = one.node AND other.name_rank > one.name_rank
)

SELECT used.rank_1, used.rank_2, itemset.support_count, itemset.segment
FROM used
JOIN {{ itemsets }} AS itemset ON itemset.node = xor({{ key("used.rank_1") }}, {{ key("used.rank_2") }})
