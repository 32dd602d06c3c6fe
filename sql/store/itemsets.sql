{% from "store/macros.sql" import segment_columns, with_segments %}
{% from "rules/measures/macros.sql" import ratio %}
-- One row per itemset that is listed.
SELECT
    itemset.items,
    CAST(array_length(itemset.items) AS INTEGER) AS size,
    itemset.support_count,
    CAST(itemset.support_count AS DOUBLE) / itemset.transactions AS support,
    CAST(itemset.support_count AS DOUBLE) / itemset.max_item_count AS all_confidence{{ segment_columns(by) }}
{%- if strengths %},
    {% set agreeing = "CAST(itemset.support_count + strength.none_count AS DOUBLE)" %}
    CASE WHEN array_length(itemset.items) > 1 THEN
        {{ ratio(agreeing ~ " * (1 - strength.agreement)", "(itemset.transactions - %s) * strength.agreement" % agreeing) }}
    END AS collective_strength
{%- endif %}

FROM {{ named }} AS itemset
{% if strengths %}
JOIN {{ strengths }} AS strength ON strength.itemset_id = itemset.itemset_id
{% endif %}
{{ with_segments(by, segments, "itemset") }}
WHERE {{ is_among("itemset.itemset_id", itemsets.listed) }}
