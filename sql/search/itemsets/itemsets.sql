-- One row per frequent itemset of any size. Every table of itemsets has these columns, in this order.
{% for level in levels %}
SELECT node, CAST({{ level.size }} AS INTEGER) AS size, support_count, max_item_count, segment, transactions, {{ ranks(level) }} AS ranks
FROM {{ level }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
