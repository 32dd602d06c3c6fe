{% from "methods/per_item/macros.sql" import scale %}
-- One row per transaction and frequent item. A large transaction says less about each of its pairs.
WITH held AS (
    SELECT line.transaction_id, item.item_id
    FROM {{ lines }} AS line
    JOIN {{ itemsets.items }} AS item ON {{ is_item_of("item", "line", lines) }}
    WHERE item.itemset_id IN (SELECT itemset_id FROM {{ itemsets }})
    GROUP BY line.transaction_id, item.item_id
)

SELECT held.transaction_id, held.item_id, sized.weight, floor({{ scale }} / sqrt(CAST(sized.size AS DOUBLE))) * sized.weight AS damped
FROM held
JOIN {{ sizes }} AS sized ON sized.transaction_id = held.transaction_id
