{% macro exact_counts(items) -%}
SELECT held.segment, {{ counted(lines) }} AS support_count
    FROM (
        SELECT item.segment, item.name, max(line.weight) AS weight
        FROM {{ lines }} AS line
        JOIN {{ items }} AS item ON {{ is_item_of("item", "line", lines) }}
        WHERE line.transaction_id IS NOT NULL
        GROUP BY item.segment, item.name, line.transaction_id
    ) AS held
    GROUP BY held.segment, held.name
{%- endmacro %}
-- One row per item that may be the commonest of its segment, with its count. Only those with more
-- lines than the leader has transactions can overtake it.
WITH ranked AS (
    SELECT name, segment, row_number() OVER (PARTITION BY segment ORDER BY line_count DESC, name ASC) AS place
    FROM {{ line_counts }}
),

leaders AS (
    {{ exact_counts("(SELECT name, segment FROM ranked WHERE place = 1)") }}
),

rivals AS (
    SELECT item.name, item.segment
    FROM {{ line_counts }} AS item
    JOIN leaders ON leaders.segment = item.segment
    WHERE item.line_count >= leaders.support_count
)

{{ exact_counts("rivals") }}
