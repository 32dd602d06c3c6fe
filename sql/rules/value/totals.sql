-- One row per itemset and item: that item's total in the transactions that hold the itemset.
WITH members AS (
    SELECT itemset_id, unnest(item_ids) AS item_id FROM {{ sought }} WHERE array_length(item_ids) = {{ depth }}
)

SELECT members.itemset_id, members.item_id, sum(line.line_total) AS item_total
FROM {{ covers }} AS cover
JOIN members ON members.itemset_id = cover.whole
JOIN {{ amounts }} AS line
    ON line.item_id = members.item_id AND line.word = cover.word AND (cover.bits & line.own_bit) <> 0
GROUP BY members.itemset_id, members.item_id
