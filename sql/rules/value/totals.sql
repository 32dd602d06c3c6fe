-- One row per itemset and item: that item's total in the transactions that hold the itemset.
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank FROM {{ sought }} WHERE array_length(ranks) = {{ depth }}
)

SELECT members.node, members.name_rank, sum(line.line_total) AS item_total
FROM {{ covers }} AS cover
JOIN members ON members.node = cover.whole
JOIN {{ amounts }} AS line
    ON line.name_rank = members.name_rank AND line.word = cover.word AND (cover.bits & line.own_bit) <> 0
GROUP BY members.node, members.name_rank
