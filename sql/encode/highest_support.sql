{% from "encode/macros.sql" import counted, is_item_of %}
{% macro exact_counts(items) -%}
SELECT held.parent, {{ counted(lines) }} AS support_count
    FROM (
        SELECT item.parent, item.name{{ ", line.weight" if lines.is_weighted }}
        FROM {{ lines }} AS line
        JOIN {{ items }} AS item ON {{ is_item_of("item", "line", lines) }}
        WHERE line.transaction_id IS NOT NULL
        GROUP BY item.parent, item.name, line.transaction_id{{ ", line.weight" if lines.is_weighted }}
    ) AS held
    GROUP BY held.parent, held.name
{%- endmacro %}
-- One row per item that may be the commonest of its segment, with its count. Only those with more
-- lines than the leader has transactions can overtake it.
WITH ranked AS (
    SELECT name, parent, row_number() OVER (PARTITION BY parent ORDER BY line_count DESC, name ASC) AS place
    FROM {{ line_counts }}
),

leaders AS (
    {{ exact_counts("(SELECT name, parent FROM ranked WHERE place = 1)") }}
),

rivals AS (
    SELECT item.name, item.parent
    FROM {{ line_counts }} AS item
    JOIN leaders ON leaders.parent = item.parent
    WHERE item.line_count >= leaders.support_count
),

counted AS (
    {{ exact_counts("rivals") }}
)

SELECT counted.support_count, {{ "segments.transactions" if segments else transactions }} AS parent_count
FROM counted
{% if segments %}
JOIN {{ segments }} AS segments ON segments.segment = counted.parent AND segments.is_mined = 1
{% endif %}
