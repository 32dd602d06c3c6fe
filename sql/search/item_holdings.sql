{% from "encode/macros.sql" import is_item_of %}
{% from "search/positions.sql" import in_planes, position %}
{% set segment = ["segment"] * lines.is_segmented %}
{% set identity = (["transaction_id"] + segment + ["weight"] * lines.is_weighted) | join(", ") %}
{# CTEs that end in `holdings`: one row per source row whose item may be frequent. #}
{% if needs_positions %}
transactions AS (
    SELECT {{ identity }} FROM {{ lines }} WHERE transaction_id IS NOT NULL GROUP BY {{ identity }}
),

numbered AS (
    SELECT transaction_id, {{ position(segment, words * word_bits, lines, engine) }} AS position
    FROM transactions
    {{ in_planes("weight", planes) if lines.is_weighted }}
),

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
