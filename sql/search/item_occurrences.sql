{% from "search/positions.sql" import numbered %}
{# CTEs that end in `occurrences`: one row per source row whose item may be frequent. #}
{% if needs_positions %}
{{ numbered(lines, words * word_bits, weight_bits, engine) }},

occurrences AS (
    SELECT item.itemset_id, numbered.position
    FROM {{ lines }} AS line
    JOIN {{ items }} AS item ON {{ is_item_of("item", "line", lines) }}
    JOIN numbered ON numbered.transaction_id = line.transaction_id
)
{%- else %}
occurrences AS (
    SELECT item.parent, item.mask_bit, line.transaction_id, line.weight
    FROM {{ lines }} AS line
    JOIN {{ items }} AS item ON {{ is_item_of("item", "line", lines) }}
    WHERE line.transaction_id IS NOT NULL
)
{%- endif %}
