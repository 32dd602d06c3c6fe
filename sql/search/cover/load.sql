-- One row: about how many words a walk will pass through. No itemset has more than its rarest item.
WITH sizes AS (
    SELECT item, count(*) AS word_count FROM {{ words }} GROUP BY item
)

SELECT coalesce(sum(sizes.word_count), 0) AS word_count, coalesce(max(path.path_length), 1) AS longest
FROM {{ paths }} AS path
JOIN sizes ON sizes.item = path.item_1
