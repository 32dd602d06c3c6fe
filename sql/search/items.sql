-- One row per item that may be frequent: the candidates of level 1. `item` numbers them from the
-- most popular on, and `item_id` by name. Each segment has items of its own, and so a lattice.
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
        -- Another salt gives every item another hash.
        CAST(row_number() OVER (ORDER BY segment ASC, name ASC) + {{ salt }} AS INTEGER) AS item_id
    FROM likely
)

SELECT
    numbered.*,
    {{ item_hash("item_id") }} AS itemset_id,
    segment AS parent,
    item - min(item) OVER (PARTITION BY segment) AS mask_bit
FROM numbered
