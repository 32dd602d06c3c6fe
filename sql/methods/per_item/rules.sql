{% from "methods/per_item/macros.sql" import scale, smoothing %}
{% from "rules/across/macros.sql" import item_groups %}
-- One row per frequent and confident rule of two items{{ ", among its antecedent's best" if top }}.
WITH {% include "search/neighbours/directed.sql" %},

{% if groups %}
{{ item_groups(itemsets.items, groups) }},

sharing AS (
    SELECT DISTINCT pair.item_id, pair.partner_id, 1 AS is_sharing
    FROM both_ways AS pair
    JOIN item_groups AS one ON one.item_id = pair.item_id
    JOIN item_groups AS other ON other.item_id = pair.partner_id AND other.group_id = one.group_id
),

{% endif %}
allowed AS (
    SELECT pair.*
    FROM directed AS pair
    JOIN {{ itemsets.items }} AS item ON item.item_id = pair.item_id
{% if groups %}
    LEFT JOIN sharing ON sharing.item_id = pair.item_id AND sharing.partner_id = pair.partner_id
{% endif %}
    WHERE pair.support_count >= item.min_count
        AND {{ confident("pair.support_count", "pair.item_count", min_confidence) }}
{% if positive %}
        AND CAST(pair.support_count AS DOUBLE) * item.transactions > CAST(pair.item_count AS DOUBLE) * pair.partner_count
{% endif %}
{% if groups %}
        AND coalesce(sharing.is_sharing, 0) = 0
{% endif %}
),

placed AS (
    SELECT
        allowed.*,
        {{ "row_number() OVER (PARTITION BY item_id ORDER BY damped_count DESC, partner_count DESC, partner_id ASC)" if top else 1 }} AS place
    FROM allowed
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
WHERE place <= {{ top or 1 }}
