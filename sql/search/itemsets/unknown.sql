-- One row per itemset among these that is not among those known.
SELECT itemset.*
FROM {{ others }} AS itemset
LEFT JOIN {{ known }} AS known
    ON known.node = itemset.node AND {{ engine.sortable("known.ranks") }} = {{ engine.sortable("itemset.ranks") }}
WHERE coalesce(known.max_item_count, 0) = 0
