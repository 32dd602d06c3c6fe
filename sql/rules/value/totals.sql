-- One row per itemset and item: that item's total in the transactions that hold the itemset.
{# The rarest item's lines turn a word back into transactions, as the word has few bits besides. #}
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank FROM {{ sought }} WHERE array_length(ranks) = {{ depth }}
),

rarest AS (
    SELECT node, item_1 AS item FROM {{ paths }} WHERE path_length = {{ depth }}
)

SELECT members.node, members.name_rank, sum(line.line_total) AS item_total
FROM {{ holders }} AS holders
JOIN rarest ON rarest.node = holders.whole
JOIN {{ amounts }} AS held
    ON held.item = rarest.item AND held.word = holders.word AND (holders.bits & held.own_bit) <> 0
JOIN members ON members.node = holders.whole
JOIN {{ amounts }} AS line ON line.name_rank = members.name_rank AND line.position = held.position
GROUP BY members.node, members.name_rank
