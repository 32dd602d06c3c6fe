-- One row per itemset, with its count, its items' counts and its segment's N in other transactions.
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank FROM {{ itemsets }}
),

commonest AS (
    SELECT members.node, max(single.transaction_count) AS highest
    FROM members
    JOIN {{ counts }} AS single ON single.node = {{ key("members.name_rank") }}
    GROUP BY members.node
)

SELECT
    itemset.node, itemset.size, counts.transaction_count AS support_count,
    commonest.highest AS max_item_count, itemset.segment, thresholds.transactions, itemset.ranks
FROM {{ itemsets }} AS itemset
JOIN commonest ON commonest.node = itemset.node
JOIN {{ counts }} AS counts ON counts.node = itemset.node
JOIN {{ thresholds }} AS thresholds ON thresholds.segment = itemset.segment AND thresholds.is_mined = 1
