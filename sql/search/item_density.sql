-- One row: how many cells a table of transactions by likely items would have, how many of them are
-- filled, and how long an itemset of the most popular would stay frequent if items were independent.
WITH chained AS (
    SELECT
        line_count,
        mask_bit,
        CAST(transactions AS DOUBLE) AS n,
        sum(ln(least(CAST(line_count AS DOUBLE) / transactions, 1)))
            OVER (PARTITION BY parent ORDER BY item ASC NULLS FIRST) AS log_support,
        ln(CAST(min_count AS DOUBLE) / transactions) AS log_threshold
    FROM {{ items }}
)

SELECT
    sum(n) AS cells,
    sum(CAST(line_count AS DOUBLE)) AS filled,
    max(mask_bit) + 1 AS most_items,
    sum(CAST(mask_bit AS BIGINT)) AS pairs,
    max(CASE WHEN log_support >= log_threshold THEN mask_bit + 1 ELSE 0 END) AS depth
FROM chained
