-- One row per item that may be frequent: the candidates of level 1. `item` numbers them from the
-- most popular on, and `name_rank` by name. Each segment has items of its own, and so a lattice.
WITH likely AS (
    SELECT counted.name, counted.segment, counted.line_count, thresholds.transactions, thresholds.min_count
    FROM {{ line_counts }} AS counted
    JOIN {{ thresholds }} AS thresholds ON thresholds.segment = counted.segment
    WHERE thresholds.is_mined = 1 AND counted.line_count >= thresholds.min_count
),

numbered AS (
    SELECT
        likely.*,
        CAST(row_number() OVER (ORDER BY segment ASC, line_count DESC, name ASC) - 1 AS INTEGER) AS item,
        -- Another salt gives every item another key.
        CAST(row_number() OVER (ORDER BY segment ASC, name ASC) + {{ salt }} AS INTEGER) AS name_rank
    FROM likely
)

SELECT
    numbered.*,
    {{ key("name_rank") }} AS node,
    segment AS parent,
    item - min(item) OVER (PARTITION BY segment) AS mask_bit
FROM numbered
