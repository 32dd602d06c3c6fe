{% from "store/macros.sql" import segment_columns, with_segments %}
-- One row per frequent item.
SELECT
    known.name AS item,
    level.support_count,
    CAST(level.support_count AS DOUBLE) / level.transactions AS support
    {{- segment_columns(by) }}{{ ", labels.code" if names.codes }}
FROM {{ itemsets.singles }} AS level
JOIN {{ itemsets.items }} AS known ON known.item_id = level.item_id_1
{% if names.codes %}
JOIN {{ names.codes }} AS labels ON labels.shown = known.name
{% endif %}
{{ with_segments(by, segments, "level") }}
