{% macro left(side) -%}
{{ side }}.support_count{{ " - coalesce(%s_lost.lost_count, 0)" % side if lost }}
{%- endmacro %}
-- One row per split of an itemset in two, as a table to test{{ ", without what supersets explain" if lost }}.
{% if lost %}
WITH lost AS (
    SELECT itemset, part, CAST(sum(own.lost) AS BIGINT) AS lost_count FROM {{ lost }} AS own GROUP BY itemset, part
)

{% endif %}
SELECT
    split.itemset,
    split.part AS antecedent,
    split.itemset_size AS size,
    xor(split.itemset, split.itemset) AS given,
    {{ left("whole") }} AS support_count,
    {{ left("one") }} AS antecedent_count,
    {{ left("other") }} AS consequent_count,
    whole.transactions{{ " - coalesce(all_lost.lost_count, 0)" if lost }} AS transactions
FROM {{ parts }} AS split
{% for side, itemset_id in {"whole": "split.itemset", "one": "split.part", "other": "xor(split.itemset, split.part)"}.items() %}
JOIN {{ itemsets }} AS {{ side }} ON {{ side }}.itemset_id = {{ itemset_id }}
    {% if lost %}
LEFT JOIN lost AS {{ side }}_lost ON {{ side }}_lost.itemset = split.itemset AND {{ side }}_lost.part = {{ itemset_id }}
    {% endif %}
{% endfor %}
{% if lost %}
LEFT JOIN lost AS all_lost ON all_lost.itemset = split.itemset AND all_lost.part = 0
WHERE split.itemset_size = {{ size }}
{% endif %}
