-- One row per generator of size {{ level.size }}: every subset is one too, and has a higher count.
SELECT {{ level_columns("itemset", level) }}, itemset.min_count
FROM {{ level }} AS itemset
{% for i in range(1, level.size + 1) %}
JOIN {{ level.parents }} AS subset_{{ i }}
    ON subset_{{ i }}.itemset_id = xor(itemset.itemset_id, {{ item_hash("itemset.item_id_%d" % i) }})
    AND subset_{{ i }}.support_count > itemset.support_count
{% endfor %}
