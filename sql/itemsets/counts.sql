{% from "search/positions.sql" import weight_of %}
-- One row per sought itemset of {{ depth }} items that any transaction holds.
SELECT
    whole AS node,
    CAST(sum(CAST(bit_count(bits) AS BIGINT){{ " * " ~ weight_of("word") if lines.is_weighted }}) AS BIGINT) AS held_by
FROM {{ holders }}
WHERE whole IS NOT NULL
GROUP BY whole
