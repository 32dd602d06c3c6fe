{% import "search/pairs/cells.sql" as cells %}
-- The cells of the co-occurrence table, as each first item's children.
WITH cooccurrences AS (
    SELECT cell, support_count, {{ cells.row_of("cell") }} AS first_item FROM {{ counts }} AS counted_cell
)

SELECT
    first_item.itemset_id AS parent,
    CAST(pair.cell - {{ cells.row_start("pair.first_item") }} AS INTEGER) AS item,
    CAST(row_number() OVER (PARTITION BY pair.first_item ORDER BY pair.cell ASC) - 1 AS INTEGER) AS mask_bit,
    pair.support_count
FROM cooccurrences AS pair
JOIN {{ items }} AS first_item ON first_item.item = pair.first_item
