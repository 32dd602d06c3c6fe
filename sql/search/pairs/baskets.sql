{% from "encode/macros.sql" import is_item_of %}
-- One row per transaction: the distinct ids of its items that may be frequent.
SELECT
    {{ piece }} AS piece,
    line.transaction_id,
{% if lines.is_weighted %}
    max(line.weight) AS weight,
{% endif %}
{% if lines.is_segmented %}
    max(item.min_count) AS min_count,
{% endif %}
    list_distinct(list(item.item)) AS items
FROM {{ lines }} AS line
JOIN {{ items }} AS item ON {{ is_item_of("item", "line", lines) }}
WHERE line.transaction_id IS NOT NULL{{ " AND line.weight > 0" if lines.is_weighted }}
{% if piece > 0 %}
    AND line.transaction_id >= (SELECT transaction_id FROM {{ cuts }} WHERE cut = {{ piece }})
{% endif %}
{% if cuts and piece < cuts.rows %}
    AND line.transaction_id < (SELECT transaction_id FROM {{ cuts }} WHERE cut = {{ piece + 1 }})
{% endif %}
GROUP BY line.transaction_id
