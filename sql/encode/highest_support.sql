{% from "encode/macros.sql" import counted %}
{% set extras = (", segment" if segments else "") ~ (", weight" if lines.is_weighted else "") %}
-- One row per item, with its count whether or not it is frequent.
WITH held AS (
    SELECT name{{ extras }}
    FROM {{ lines }}
    WHERE transaction_id IS NOT NULL AND name IS NOT NULL
    GROUP BY transaction_id, name{{ extras }}
)

{% if segments %}
SELECT {{ counted(lines) }} AS support_count, segments.transactions AS parent_count
FROM held
JOIN {{ segments }} AS segments ON segments.segment = held.segment
WHERE segments.is_mined = 1
GROUP BY held.name, held.segment, segments.transactions
{% else %}
SELECT {{ counted(lines) }} AS support_count, {{ transactions }} AS parent_count FROM held GROUP BY name
{% endif %}
