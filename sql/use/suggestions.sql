{# CTEs that end in `suggestions`: one row per antecedent and item that it leads to. #}
-- A rule is tried only on the baskets that hold its antecedent's rarest item. A word with a bit
-- for each item then rules out most of those, before any list is searched.
antecedents AS (
    SELECT
        priority,
        max(id) AS rarest,
        {{ signature }} AS signature,
{% for i in range(2, usual_length + 1) %}
        max(CASE WHEN rarity = {{ i }} THEN id ELSE 0 END) AS id_{{ i }},
{% endfor %}
        count(*) AS item_count,
        list(id ORDER BY id ASC) AS ids
    FROM (SELECT priority, id, row_number() OVER (PARTITION BY priority ORDER BY id DESC) AS rarity FROM sides WHERE is_right = 0) AS ordered
    GROUP BY priority
),

-- Of the rules that lead from one antecedent to one item, only the first can ever be chosen.
claims AS (
    SELECT
        antecedents.*,
        sides.id AS suggested,
        sides.{{ slot }} AS own_slot,
        row_number() OVER (PARTITION BY {{ engine.sortable("antecedents.ids") }}, sides.id ORDER BY sides.priority ASC) AS claim
    FROM antecedents
    JOIN sides ON sides.priority = antecedents.priority AND sides.is_right = 1
),

suggestions AS (
    SELECT
        priority, rarest, signature, item_count, suggested, own_slot, id_{{ range(2, usual_length + 1) | join(", id_") }},
        CASE WHEN item_count > {{ usual_length }} THEN ids END AS long_ids
    FROM claims
    WHERE claim = 1
)
