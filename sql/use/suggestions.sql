{# CTEs: `conditions` has a row per different antecedent, and `suggestions` one per item that it
   leads to. #}
-- A rule is tried only on the baskets that hold its antecedent's rarest item. A word with a bit
-- for each item then rules out most of those, before any list is searched.
antecedents AS (
    SELECT
        priority,
        max(id) AS rarest,
        {{ signature }} AS signature,
        bit_or({{ low_bit("id") }}) AS low_ids,
{% for i in range(2, usual_length + 1) %}
        max(CASE WHEN rarity = {{ i }} THEN id ELSE 0 END) AS id_{{ i }},
{% endfor %}
        count(*) AS item_count,
        list(id ORDER BY id ASC) AS ids
    FROM (SELECT priority, id, row_number() OVER (PARTITION BY priority ORDER BY id DESC) AS rarity FROM sides WHERE is_right = 0) AS ordered
    GROUP BY priority
),

-- An antecedent goes by the first rule that has it, and is tried once for them all.
grouped AS (
    SELECT antecedents.*, min(priority) OVER (PARTITION BY {{ engine.sortable("ids") }}) AS first_rule FROM antecedents
),

conditions AS (
    SELECT
        first_rule, rarest, signature, low_ids, item_count, {{ series("id_", 2, usual_length + 1) | join(", ") }},
        CASE WHEN item_count > {{ usual_length }} THEN ids END AS long_ids
    FROM grouped
    WHERE priority = first_rule
),

suggestions AS (
    SELECT
        grouped.first_rule,
        sides.id AS suggested,
        max(sides.{{ slot }}) AS own_slot,
        max({{ low_bit("sides." ~ slot) }}) AS own_bit,
        min(sides.priority) AS first_priority
    FROM grouped
    JOIN sides ON sides.priority = grouped.priority AND sides.is_right = 1
    GROUP BY grouped.first_rule, sides.id
)
