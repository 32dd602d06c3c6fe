-- One row per itemset X and item y that independence would make frequent together.
WITH singles AS (
    SELECT single.*, thresholds.stated_count
    FROM {{ itemsets.singles }} AS single
    JOIN {{ itemsets.thresholds }} AS thresholds ON thresholds.segment = single.segment
),

likely AS (
    SELECT itemset.*
    FROM {{ itemsets }} AS itemset
    WHERE itemset.size <= {{ longest }} AND {{ is_among("itemset.itemset_id", antecedents) }}
        -- Most itemsets are too rare to be expected with even the commonest item.
        AND CAST(itemset.support_count AS DOUBLE) * (1 + 1e-9)
            * (SELECT max(CAST(support_count AS DOUBLE) / transactions) FROM singles) >= {{ itemsets.thresholds.lowest }}
)

SELECT itemset.itemset_id AS antecedent, single.itemset_id AS consequent, single.item_id_1 AS added_item_id, itemset.item_ids AS left_item_ids
FROM likely AS itemset
JOIN singles AS single ON single.segment = itemset.segment
WHERE {{ product("itemset.support_count", "single.support_count") }} >= {{ product("single.stated_count", "itemset.transactions") }}
    AND NOT list_contains(itemset.item_ids, single.item_id_1)
    AND {{ is_among("single.itemset_id", consequents) }}
    AND ({{ is_among("itemset.itemset_id", required) }} OR {{ is_among("single.itemset_id", required) }})
LIMIT {{ limit }}
