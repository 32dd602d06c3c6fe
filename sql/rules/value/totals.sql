-- One row per itemset and item: that item's total in the transactions that hold the itemset.
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank FROM {{ sought }} WHERE array_length(ranks) = {{ depth }}
)

SELECT members.node, members.name_rank, sum(line.line_total) AS item_total
FROM {{ holders }} AS holders
JOIN members ON members.node = holders.whole
JOIN {{ amounts }} AS line
    ON line.name_rank = members.name_rank AND line.word = holders.word AND (holders.bits & line.own_bit) <> 0
GROUP BY members.node, members.name_rank
