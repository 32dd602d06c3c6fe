{% from "store/macros.sql" import segment_columns, with_segments %}
-- One row per frequent pair in each order, and per frequent item paired with itself.
WITH cells AS (
    SELECT rank_1 AS rank_a, rank_1 AS rank_b, support_count, segment FROM {{ itemsets.singles }}
{% for level in itemsets.pairs %}
    UNION ALL
    SELECT rank_1 AS rank_a, rank_2 AS rank_b, support_count, segment FROM {{ level }}
    UNION ALL
    SELECT rank_2 AS rank_a, rank_1 AS rank_b, support_count, segment FROM {{ level }}
{% endfor %}
)

SELECT a.name AS item_a, b.name AS item_b, cells.support_count{{ segment_columns(by) }}
FROM cells
JOIN {{ itemsets.items }} AS a ON a.name_rank = cells.rank_a
JOIN {{ itemsets.items }} AS b ON b.name_rank = cells.rank_b
{{ with_segments(by, segments, "cells") }}
