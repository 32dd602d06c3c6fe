-- One row per itemset of size {{ level.size }} and transaction that holds it. This trims: what can
-- support no candidate is left behind, and so in time is the whole transaction.
WITH in_play AS (
    SELECT itemset_id, parent, item
    FROM {{ level }}
    WHERE itemset_id IN (
        SELECT parent FROM {{ candidates }}
        UNION ALL
        SELECT sibling FROM {{ candidates }}
    )
)

SELECT in_play.itemset_id, in_play.parent, in_play.item, itemset.transaction_id, itemset.weight
FROM {{ state }} AS itemset
JOIN {{ state }} AS sibling
    ON sibling.transaction_id = itemset.transaction_id
    AND sibling.parent = itemset.parent
    AND sibling.item < itemset.item
JOIN in_play ON in_play.parent = itemset.itemset_id AND in_play.item = sibling.item
