{% from "rules/across/macros.sql" import item_groups %}
{# CTEs that end in `allowed`: a row per item and partner that meet the thresholds, and more often than by chance. #}
{% include "search/neighbours/directed.sql" %},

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
    SELECT {{ ["item_id", "partner_id", "support_count", "damped_count", "item_count", "damped_item_count", "partner_count"] | of("pair") }}
    FROM directed AS pair
    JOIN {{ itemsets.items }} AS item ON item.item_id = pair.item_id
{% if groups %}
    LEFT JOIN sharing ON sharing.item_id = pair.item_id AND sharing.partner_id = pair.partner_id
{% endif %}
    WHERE pair.support_count >= item.min_count
        AND {{ confident("pair.support_count", "pair.item_count", min_confidence) }}
        AND CAST(pair.support_count AS DOUBLE) * item.transactions > CAST(pair.item_count AS DOUBLE) * pair.partner_count
{% if groups %}
        AND coalesce(sharing.is_sharing, 0) = 0
{% endif %}
)
