{% from "encode/macros.sql" import is_item_of %}
{% from "search/positions.sql" import numbered %}
{# CTEs that end in `holdings`: one row per source row whose item may be frequent. #}
{% if needs_positions %}
{{ numbered(lines, words * word_bits, planes, engine) }},

holdings AS (
    SELECT item.node, numbered.position
    FROM {{ lines }} AS line
    JOIN {{ items }} AS item ON {{ is_item_of("item", "line", lines) }}
    JOIN numbered ON numbered.transaction_id = line.transaction_id
)
{%- else %}
holdings AS (
    SELECT item.parent, item.slot, line.transaction_id{{ ", line.weight" if lines.is_weighted }}
    FROM {{ lines }} AS line
    JOIN {{ items }} AS item ON {{ is_item_of("item", "line", lines) }}
    WHERE line.transaction_id IS NOT NULL
)
{%- endif %}
