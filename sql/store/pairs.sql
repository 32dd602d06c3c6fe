{% from "store/macros.sql" import segment_columns, with_segments %}
-- One row per frequent pair in each order, and per frequent item paired with itself.
WITH cells AS (
    SELECT item_id_1 AS item_id_a, item_id_1 AS item_id_b, support_count, segment FROM {{ itemsets.singles }}
{% for level in itemsets.pairs %}
    UNION ALL
    SELECT item_id_1 AS item_id_a, item_id_2 AS item_id_b, support_count, segment FROM {{ level }}
    UNION ALL
    SELECT item_id_2 AS item_id_a, item_id_1 AS item_id_b, support_count, segment FROM {{ level }}
{% endfor %}
)

SELECT a.name AS item_a, b.name AS item_b, cells.support_count{{ segment_columns(by) }}
FROM cells
JOIN {{ itemsets.items }} AS a ON a.item_id = cells.item_id_a
JOIN {{ itemsets.items }} AS b ON b.item_id = cells.item_id_b
{{ with_segments(by, segments, "cells") }}
