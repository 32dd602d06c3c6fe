-- One row per itemset among these that is not among those known.
SELECT itemset.*
FROM {{ others }} AS itemset
LEFT JOIN {{ known }} AS known
    ON known.itemset_id = itemset.itemset_id AND {{ engine.sortable("known.item_ids") }} = {{ engine.sortable("itemset.item_ids") }}
WHERE coalesce(known.max_item_count, 0) = 0
