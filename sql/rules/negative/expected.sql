-- One row per itemset X and item y that independence would make frequent together.
WITH singles AS (
    SELECT single.*, thresholds.stated_count
    FROM {{ itemsets.singles }} AS single
    JOIN {{ itemsets.thresholds }} AS thresholds ON thresholds.segment = single.segment
),

likely AS (
    SELECT itemset.*
    FROM {{ itemsets }} AS itemset
    WHERE itemset.size <= {{ longest }} AND {{ is_among("itemset.node", antecedents) }}
        -- Most itemsets are too rare to be expected with even the commonest item.
        AND CAST(itemset.support_count AS DOUBLE) * (1 + 1e-9)
            * (SELECT max(CAST(support_count AS DOUBLE) / transactions) FROM singles) >= {{ itemsets.thresholds.lowest }}
)

SELECT itemset.node AS antecedent, single.node AS consequent, single.rank_1 AS added_rank, itemset.ranks AS left_ranks
FROM likely AS itemset
JOIN singles AS single ON single.segment = itemset.segment
WHERE {{ product("itemset.support_count", "single.support_count") }} >= {{ product("single.stated_count", "itemset.transactions") }}
    AND NOT list_contains(itemset.ranks, single.rank_1)
    AND {{ is_among("single.node", consequents) }}
    AND ({{ is_among("itemset.node", required) }} OR {{ is_among("single.node", required) }})
LIMIT {{ limit }}
