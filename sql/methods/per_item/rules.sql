{% from "methods/per_item/macros.sql" import scale, smoothing %}
-- One row per frequent and confident rule of two items{{ ", among its antecedent's best" if floors }}.
WITH {% include "methods/per_item/allowed.sql" %},

placed AS (
    SELECT
        {{ ["item_id", "partner_id", "support_count", "item_count", "partner_count", "damped_count", "damped_item_count"] | of("allowed") }},
{% if floors %}
        row_number() OVER (PARTITION BY allowed.item_id ORDER BY damped_count DESC, partner_count DESC, partner_id ASC) AS place
    FROM allowed
    LEFT JOIN {{ floors }} AS floors ON floors.own_id = allowed.item_id
    WHERE damped_count >= coalesce(floors.least_damped, 0)
{% else %}
        1 AS place
    FROM allowed
{% endif %}
)

SELECT
    xor({{ item_hash("item_id") }}, {{ item_hash("partner_id") }}) AS itemset,
    {{ item_hash("item_id") }} AS antecedent,
    1 AS antecedent_size,
    support_count,
    item_count AS antecedent_count,
    greatest(item_count, partner_count) AS max_item_count,
    least(item_id, partner_id) AS item_id_1,
    greatest(item_id, partner_id) AS item_id_2,
    damped_count / (damped_item_count + {{ smoothing * scale }}) AS smoothed
FROM placed
WHERE place <= {{ top }}
