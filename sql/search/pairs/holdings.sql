{# CTEs that end in `holdings`: one row per pair in a class and basket that holds it. #}
{% if members %}
seconds AS (
    SELECT members.position, members.row_start, members.last_partner, unnest(basket.items) AS item
    FROM {{ members }} AS members
    JOIN {{ baskets }} AS basket ON basket.transaction_id = members.transaction_id
    {{ engine.expect_many_rows }}
    WHERE basket.piece = {{ piece }}
),
{% else %}
{% include "search/pairs/firsts.sql" %},

seconds AS (
    SELECT transaction_id, {{ "weight, " if lines.is_weighted }}row_start, last_partner, unnest(items) AS item FROM firsts
),
{% endif %}

holdings AS (
    SELECT
        pair.node,
        pair.parent,
        pair.item,
        pair.slot,
{% if lines.is_weighted and not members %}
        seconds.weight,
{% endif %}
        seconds.{{ "position" if members else "transaction_id" }}
    FROM seconds
    JOIN {{ classes }} AS pair ON pair.cell = seconds.row_start + seconds.item
    WHERE seconds.item <= seconds.last_partner
)
