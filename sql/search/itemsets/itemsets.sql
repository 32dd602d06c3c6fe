-- One row per frequent itemset of any size. Every table of itemsets has these columns, in this order.
{% for level in levels %}
SELECT itemset_id, CAST({{ level.size }} AS INTEGER) AS size, support_count, max_item_count, segment, transactions, {{ item_ids(level) }} AS item_ids
FROM {{ level }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
