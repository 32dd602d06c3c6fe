{% set n, least = ("transactions", "min_count") if is_segmented else (transactions, min_count) %}
-- One row: how many cells a table of transactions by likely items would have, how many of them are
-- filled, and how long an itemset of the most popular would stay frequent if items were independent.
WITH chained AS (
    SELECT
        line_count,
        slot,
        CAST({{ n }} AS DOUBLE) AS n,
        sum(ln(least(CAST(line_count AS DOUBLE) / {{ n }}, 1)))
            OVER (PARTITION BY parent ORDER BY item ASC NULLS FIRST) AS log_support,
        ln(CAST({{ least }} AS DOUBLE) / {{ n }}) AS log_threshold
    FROM {{ items }}
)

SELECT
    sum(n) AS cells,
    sum(CAST(line_count AS DOUBLE)) AS filled,
    max(slot) + 1 AS most_items,
    sum(CAST(slot AS BIGINT)) AS pairs,
    max(CASE WHEN log_support >= log_threshold THEN slot + 1 ELSE 0 END) AS depth
FROM chained
