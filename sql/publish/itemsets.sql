{% from "publish/macros.sql" import segment_columns, with_segments %}
{% from "measures/macros.sql" import ratio %}
{% set n = "itemset.transactions" if segments else transactions %}
-- One row per itemset that is listed.
SELECT
    itemset.items,
    CAST(array_length(itemset.items) AS INTEGER) AS size,
    itemset.support_count,
    CAST(itemset.support_count AS DOUBLE) / {{ n }} AS support,
    CAST(itemset.support_count AS DOUBLE) / itemset.top_count AS all_confidence{{ segment_columns(by) }}
{%- if strengths %},
    {% set agreeing = "CAST(itemset.support_count + strength.none_count AS DOUBLE)" %}
    CASE WHEN itemset.size > 1 THEN
        {{ ratio(agreeing ~ " * (1 - strength.agreement)", "(%s - %s) * strength.agreement" % (n, agreeing)) }}
    END AS collective_strength
{%- endif %}

FROM {{ itemsets }} AS itemset
{% if strengths %}
JOIN {{ strengths }} AS strength ON strength.node = itemset.node
{% endif %}
{{ with_segments(segments, "itemset") }}

{% if listed %}
WHERE itemset.node IN (SELECT node FROM {{ listed }})
{% endif %}
