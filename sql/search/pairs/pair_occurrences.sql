{# CTEs that end in `occurrences`: one row per pair in a class and basket that holds it. #}
{% if members %}
seconds AS (
    SELECT members.position, members.row_start, members.last_partner, unnest(basket.items) AS item
    FROM {{ members }} AS members
    JOIN {{ baskets }} AS basket ON basket.transaction_id = members.transaction_id
    {{ engine.expect_many_rows }}
    WHERE basket.chunk = {{ chunk }}
),
{% else %}
{% include "search/pairs/firsts.sql" %},

seconds AS (
    SELECT transaction_id, weight, row_start, last_partner, unnest(items) AS item FROM firsts
),
{% endif %}

occurrences AS (
    SELECT pair.itemset_id, pair.parent, pair.item, pair.mask_bit, {{ "seconds.position" if members else "seconds.transaction_id, seconds.weight" }}
    FROM seconds
    JOIN {{ classes }} AS pair ON pair.cell = seconds.row_start + seconds.item
    WHERE seconds.item <= seconds.last_partner
)
